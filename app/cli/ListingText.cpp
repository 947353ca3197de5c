#include "app/cli/ListingText.h"

#include "app/cli/Console.h"

#include <ranges>

namespace gcnscope {
namespace {

struct ListingText {
    Q_DECLARE_TR_FUNCTIONS(ListingText)
};

QByteArrayView indentOf(const Line &line)
{
    return line.kind == LineKind::Label ? "" : line.kind == LineKind::BundleMember ? "    " : "  ";
}

QByteArray textOfRows(const Listing &listing, const auto &rows)
{
    qsizetype size = 0;
    for (const int row : rows)
        size += indentOf(listing.lines[row]).size() + listing.lines[row].textBytes + 1;
    QByteArray text(size, Qt::Uninitialized);
    char *end = text.data();
    for (const int row : rows) {
        end = std::ranges::copy(indentOf(listing.lines[row]), end).out;
        end = std::ranges::copy(listing.utf8Text(row), end).out;
        *end++ = '\n';
    }
    return text;
}

} // namespace

QByteArray plainText(const Listing &listing)
{
    return textOfRows(listing, std::views::iota(0, listing.rowCount()));
}

QByteArray plainText(const Pipeline &pipeline, int snapshot)
{
    return textOfRows(pipeline.sharedLines, pipeline.snapshots[snapshot].lines);
}

QString annotatedText(const Listing &listing, const Function &function)
{
    const auto columns = [&](const QString &line, const QStringList &pressure) {
        QString text = line.rightJustified(5);
        for (int index = 0; listing.hasPressure() && index < 3; ++index)
            text += pressure.value(index).rightJustified(7);
        return text + "  ";
    };
    QString text = columns(ListingText::tr("line"), {"VGPRs", "AGPRs", "SGPRs"}).chopped(2) + '\n';
    for (int row = 0; row < listing.rowCount(); ++row) {
        const Line &line = listing.lines[row];
        const Origin origin = function.origin(line.origin);
        const int number = origin.line > 0 ? origin.line : origin.otherLine;
        const QStringList pressure{QString::number(line.pressure.vgprs), QString::number(line.pressure.agprs),
                                   QString::number(line.pressure.sgprs)};
        text += columns(number > 0 ? QString::number(number) : QString(),
                        line.isInstruction() ? pressure : QStringList())
                + QString::fromUtf8(indentOf(line)) + listing.compactText(row) + '\n';
    }
    return printable(text);
}

} // namespace gcnscope
