#include "views/stage/HoverCard.h"

#include "core/analysis/Advice.h"
#include "core/reference/InstructionWords.h"
#include "core/reference/MemoryNotes.h"
#include "core/reference/Mnemonic.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QRegularExpression>

namespace gcnscope {
namespace {

constexpr int maxLineLength = 130;

QString escaped(const QString &text)
{
    return (text.size() > maxLineLength ? text.left(maxLineLength) + u'…' : text).toHtmlEscaped();
}

QString muted(const QString &text)
{
    return QString("<span style='color:%1'>%2</span>").arg(colors().mutedText.name(), escaped(text));
}

/// Broken by hand, because the card's other lines must not wrap.
QStringList wrapped(const QString &text)
{
    static const QRegularExpression line(R"(\S.{0,95}(?=\s|$)|\S{1,96})");
    QStringList lines;
    for (const QRegularExpressionMatch &match : line.globalMatch(text))
        lines << match.captured().toHtmlEscaped();
    return lines;
}

QStringList explanationOf(const QString &instruction, const Processor &processor)
{
    const QList<MemoryNote> notes = explainMemory(instruction, processor);
    QStringList lines;
    // The notes on a wait or an invalidation say all that its description would, and more exactly.
    if (notes.isEmpty() || cachePolicyOf(instruction).contains(notes.first().term)) {
        for (const QString &mnemonic : mnemonicsOf(instruction))
            lines += wrapped(describeInstruction(mnemonic));
    }
    for (const MemoryNote &note : notes)
        lines += wrapped(note.sentence());
    return lines;
}

} // namespace

QString HoverCard::html(const Unit &unit, const Kernel &kernel, Stage stage, int row)
{
    const Listing &listing = *kernel.stage(stage).listing;
    const Line &line = listing.lines[row];
    if (line.kind == LineKind::Label || line.kind == LineKind::Comment)
        return {};

    QStringList facts{QString()};
    if (line.instructionClass != InstructionClass::Other)
        facts << Wording::title(line.instructionClass);
    if (line.encodedBytes > 0)
        facts << formatBytes(line.encodedBytes);
    if (const int depth = listing.blocks.value(line.block).loopDepth; depth > 0)
        facts << tr("loop depth %1").arg(depth);

    QStringList lines{"<b>" + escaped(listing.opcode(row)) + "</b>" + muted(facts.join(" · "))};
    if (stage == Stage::Isa && !unit.target.processor.isR600())
        lines += explanationOf(listing.text(row), unit.target.processor);
    lines << escaped(Wording::origin(unit, kernel, stage, row));
    if (listing.hasPressure() && line.isInstruction())
        lines << muted(
            tr("Live here: %1").arg(Wording::registers(line.pressure, unit.target.processor.isR600())));
    return "<p style='white-space:pre; line-height:120%'>" + lines.join("<br>") + "</p>";
}

} // namespace gcnscope
