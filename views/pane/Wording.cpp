#include "views/pane/Wording.h"

#include <QFileInfo>
#include <QLocale>

namespace gcnscope {

QString Wording::title(Stage stage)
{
    switch (stage) {
    case Stage::Ir:
        return tr("LLVM IR");
    case Stage::Legalized:
        return tr("Legalized MIR");
    case Stage::Selected:
        return tr("Selected MIR");
    case Stage::Scheduled:
        return tr("Scheduled MIR");
    case Stage::Allocated:
        return tr("Allocated MIR");
    case Stage::Isa:
        return tr("Scheduled output");
    }
    return {};
}

QString Wording::description(Stage stage, Selector selector, bool countsGprs)
{
    const QString file = countsGprs ? tr("GPRs") : tr("VGPRs");
    switch (stage) {
    case Stage::Ir:
        return tr("as the back end receives it");
    case Stage::Legalized:
        return isSideRun(stage, selector) ? tr("from a GlobalISel run; the output is SelectionDAG's")
                                          : tr("after GlobalISel's legalizer");
    case Stage::Selected:
        return tr("as %1 selected it").arg(title(selector));
    case Stage::Scheduled:
        return tr("before allocation, with live %1").arg(file);
    case Stage::Allocated:
        return tr("after allocation, with live %1").arg(file);
    case Stage::Isa:
        return tr("final ISA, with live %1").arg(file);
    }
    return {};
}

QString Wording::shortDescription(Stage stage, Selector selector)
{
    if (isSideRun(stage, selector))
        return tr("from a GlobalISel run");
    if (stage == Stage::Ir)
        return tr("back end's input");
    if (stage == Stage::Isa)
        return tr("final ISA");
    return stage >= Stage::Scheduled ? tr("with live registers") : QString();
}

QString Wording::title(Selector selector)
{
    return selector == Selector::GlobalIsel ? "GlobalISel" : "SelectionDAG";
}

QString Wording::title(Severity severity)
{
    return std::array{tr("note"), tr("warning"), tr("error")}[size_t(severity)];
}

QString Wording::title(InstructionClass instructionClass)
{
    switch (instructionClass) {
    case InstructionClass::Valu:
        return tr("vector ALU");
    case InstructionClass::Salu:
        return tr("scalar ALU");
    case InstructionClass::VectorMemory:
        return tr("vector memory");
    case InstructionClass::ScalarMemory:
        return tr("scalar memory");
    case InstructionClass::Lds:
        return tr("LDS");
    case InstructionClass::Matrix:
        return tr("matrix");
    case InstructionClass::Branch:
        return tr("control flow");
    case InstructionClass::Wait:
        return tr("wait or hint");
    case InstructionClass::Spill:
        return tr("spill or reload");
    case InstructionClass::Other:
        break;
    }
    return {};
}

QString Wording::vgprs(int count, bool countsGprs)
{
    if (countsGprs)
        return count == 1 ? tr("1 GPR") : tr("%1 GPRs").arg(count);
    return count == 1 ? tr("1 VGPR") : tr("%1 VGPRs").arg(count);
}

QString Wording::agprs(int count)
{
    return count == 1 ? tr("1 AGPR") : tr("%1 AGPRs").arg(count);
}

QString Wording::sgprs(int count)
{
    return count == 1 ? tr("1 SGPR") : tr("%1 SGPRs").arg(count);
}

QString Wording::waves(double count)
{
    return count == 1 ? tr("1 wave") : tr("%1 waves").arg(QLocale().toString(count));
}

QString Wording::instructions(int count)
{
    return count == 1 ? tr("1 instruction") : tr("%L1 instructions").arg(count);
}

QString Wording::registers(Pressure pressure, bool countsGprs)
{
    if (countsGprs)
        return vgprs(pressure.vgprs, countsGprs);
    QStringList parts{vgprs(pressure.vgprs), sgprs(pressure.sgprs)};
    if (pressure.agprs > 0)
        parts.insert(1, agprs(pressure.agprs));
    return QLocale().createSeparatedList(parts);
}

QString Wording::origin(const Unit &unit, const Kernel &kernel, Stage stage, int row)
{
    const Line &line = kernel.stage(stage).listing->lines[row];
    if (line.origin == OriginId::None) {
        if (!unit.availableTargets.isEmpty())
            return tr("No origin: compiled code has no source to lead back to.");
        if (line.kind == LineKind::Label || line.kind == LineKind::Comment)
            return tr("No origin: this line is no instruction.");
        return tr("No origin: no IR instruction is known to have led to this one.");
    }

    const Origin origin = kernel.function.origin(line.origin);
    QString place = origin.line > 0 ? tr("line %1").arg(origin.line) : tr("no source line");
    if (origin.otherFile >= 0) {
        const QString other =
            Wording::place({.otherFile = unit.files[origin.otherFile], .otherLine = origin.otherLine});
        place = origin.line > 0 ? tr("%1 (in %2)").arg(place, other) : other;
    }

    QString text;
    if (line.origin == OriginId::Signature)
        text = tr("From %1, the function's signature").arg(place);
    else if (stage == Stage::Ir || !kernel.stage(Stage::Ir).listing)
        text = tr("From %1").arg(place);
    else
        text = tr("From %1, through %2").arg(place, irTextOf(kernel, line.origin));
    return line.originInferred ? tr("Inferred from its use. %1").arg(text) : text;
}

QString Wording::place(const Anchor &line)
{
    if (line.sourceLine > 0)
        return tr("line %1").arg(line.sourceLine);
    return QFileInfo(line.otherFile).fileName() + ':' + QString::number(line.otherLine);
}

QString Wording::brief(const Diagnostic &diagnostic, const Anchor &line)
{
    if (line.isInSource())
        return tr("Line %1: %2").arg(QString::number(line.sourceLine), diagnostic.message);
    return line.isNull() ? diagnostic.message : tr("%1: %2").arg(place(line), diagnostic.message);
}

QString Wording::inFull(const Diagnostic &diagnostic)
{
    return toString(diagnostic, title(diagnostic.severity));
}

QString Wording::toolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace gcnscope
