#include "core/reference/Probe.h"

#include "core/reference/Patterns.h"
#include "core/reference/Topic.h"

#include <QCoreApplication>
#include <QFile>

namespace gcnscope {

QString storedProbe(const QString &name)
{
    QFile file(":/probes/" + name + ".ll");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The probe %s is not linked in", qPrintable(name));
    return QString::fromUtf8(file.readAll());
}

QString commentOf(const QString &probe)
{
    static const QRegularExpression comment(R"(^(;.*\n)*)");
    const QString words = comment.match(probe).captured().remove(';').simplified();
    return QCoreApplication::translate("Probe", words.toUtf8().constData());
}

Source probeSource(const QString &name, const QString &ir, const Processor &processor)
{
    const QString triple = processor.triple();
    return {name + ".ll", Format::Ir, ("target triple = \"" + triple + "\"\n\n" + ir).toUtf8()};
}

Request probeRequest(const QString &ir, const Target &target)
{
    return {.source = probeSource("probe", ir, target.processor),
            .settings = {.target = target.processor.name,
                         .waveSize = target.waveSize,
                         .features = target.features.join(',')},
            .stages = {Stage::Isa}};
}

bool ProbeResult::has(const QString &pattern) const
{
    const QRegularExpression wanted = keptPattern(pattern);
    return std::ranges::any_of(instructions, [&](const QString &line) { return line.contains(wanted); });
}

QList<CodeLine> ProbeResult::asCode() const
{
    QList<CodeLine> code;
    for (const QString &instruction : instructions)
        code << CodeLine{instruction};
    return code;
}

ProbeResult resultOf(const Compilation &compilation, const QString &function)
{
    const Kernel *kernel = compilation.kernel(function);
    if (!kernel || kernel->state != Kernel::State::Compiled || !kernel->stage(Stage::Isa).listing) {
        // Its own error first, then one that concerns the whole file.
        for (const QString &culprit : {function, QString()}) {
            for (const Diagnostic &problem : compilation.diagnostics) {
                if (problem.severity == Severity::Error && problem.function == culprit)
                    return {.failure = problem.message};
            }
        }
        return {.failure = Topic::tr("LLVM gave no code for it.")};
    }
    ProbeResult result{.resources = kernel->resources};
    const Listing &listing = *kernel->stage(Stage::Isa).listing;
    for (int row = 0; row < listing.rowCount(); ++row) {
        result.lines << listing.text(row);
        if (listing.lines[row].isInstruction())
            result.instructions << listing.text(row).section(';', 0, 0).simplified();
    }
    return result;
}

} // namespace gcnscope
