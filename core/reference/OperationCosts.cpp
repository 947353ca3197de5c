#include "core/reference/OperationCosts.h"

#include "core/analysis/PassGuide.h"
#include "core/reference/Mnemonic.h"
#include "core/reference/Probe.h"

#include <QRegularExpression>

namespace gcnscope {
namespace {

struct Type {
    QString name; ///< As SelectionDAG spells it.
    QString ir;
    int elementBits;
    int count = 1;

    bool isFloat() const { return name.contains('f'); }
    QString generic() const { return QString(count > 1 ? "v2s%1" : "s%1").arg(elementBits); }
    /// How a value crosses a call without the calling convention converting or splitting it.
    QString carrier() const { return 'i' + QString::number(elementBits * count); }
};

struct Operation {
    QString name;
    QString opcode; ///< With T for the type.
    QString ir; ///< The same, with the sources %a, %b and %c.

    bool isFloat() const { return opcode.startsWith("G_F"); }
};

struct Case {
    Operation operation;
    Type type;

    QString key() const { return operation.name + '_' + type.name; }
    QString instruction() const { return QString(operation.ir).replace("T", type.ir); }
};

const QList<Case> &cases()
{
    static const QList<Case> all = [] {
        const QList<Type> types{{"i8", "i8", 8},
                                {"i16", "i16", 16},
                                {"v2i16", "<2 x i16>", 16, 2},
                                {"i32", "i32", 32},
                                {"i64", "i64", 64},
                                {"f16", "half", 16},
                                {"v2f16", "<2 x half>", 16, 2},
                                {"bf16", "bfloat", 16},
                                {"v2bf16", "<2 x bfloat>", 16, 2},
                                {"f32", "float", 32},
                                {"v2f32", "<2 x float>", 32, 2},
                                {"f64", "double", 64}};
        const QList<Operation> operations{{"add", "G_ADD T", "add T %a, %b"},
                                          {"fadd", "G_FADD T", "fadd T %a, %b"},
                                          {"mul", "G_MUL T", "mul T %a, %b"},
                                          {"fmul", "G_FMUL T", "fmul T %a, %b"},
                                          {"fma", "G_FMA T", "call T @llvm.fma(T %a, T %b, T %c)"},
                                          {"udiv", "G_UDIV T", "udiv T %a, %b"},
                                          {"fdiv", "G_FDIV T", "fdiv T %a, %b"},
                                          {"sqrt", "G_FSQRT T", "call T @llvm.sqrt(T %a)"},
                                          {"shl", "G_SHL T T", "shl T %a, %b"},
                                          {"smin", "G_SMIN T", "call T @llvm.smin(T %a, T %b)"},
                                          {"minnum", "G_FMINNUM T", "call nnan T @llvm.minnum(T %a, T %b)"},
                                          {"uadd_sat", "G_UADDSAT T", "call T @llvm.uadd.sat(T %a, T %b)"}};
        QList<Case> cases;
        for (const Operation &operation : operations) {
            for (const Type &type : types) {
                if (type.isFloat() == operation.isFloat())
                    cases << Case{operation, type};
            }
        }
        return cases;
    }();
    return all;
}

qsizetype indexOf(const QString &key)
{
    return std::ranges::find(cases(), key, &Case::key) - cases().begin();
}

QStringList sourcesOf(const Case &which)
{
    QStringList sources{"%a", "%b", "%c"};
    sources.removeIf([&](const QString &source) { return !which.operation.ir.contains(source); });
    return sources;
}

/// Its arguments are in VGPRs, so all of its code but the entry's waits and the return is the operation.
QString functionFor(const Case &which)
{
    const QString carrier = which.type.carrier();
    QStringList parameters;
    QString body;
    for (const QString &source : sourcesOf(which)) {
        parameters << carrier + ' ' + source + ".bits";
        body += "  " + source + " = bitcast " + parameters.last() + " to " + which.type.ir + '\n';
    }
    return "define " + carrier + " @" + which.key() + '(' + parameters.join(", ") + ") {\n" + body
           + "  %result = " + which.instruction() + "\n  %result.bits = bitcast " + which.type.ir
           + " %result to " + carrier + "\n  ret " + carrier + " %result.bits\n}\n";
}

/// GlobalISel's types do not tell bfloat from half, so it has no answer of its own for bfloat.
bool hasLegality(const Case &which)
{
    return !which.type.name.contains("bf");
}

QStringList workIn(const ProbeResult &result)
{
    static const QRegularExpression idle(R"(^(s_wait|s_nop|v_nop|s_delay_alu|s_set_?pc))");
    QStringList work = result.instructions;
    work.removeIf([](const QString &line) { return line.contains(idle); });
    return work;
}

struct Verdict {
    QString word{};
    Tone tone = Tone::Plain;
    QString sentence{};
};

/// `isElementary` says that the operation is one instruction at 32 bits.
Verdict judge(const Type &type, const QStringList &work, bool isElementary)
{
    static const QRegularExpression narrowArithmetic(R"(^v_(?!cvt|mov|pack|cndmask)\w*16)");
    static const QRegularExpression halfRegister(R"(\bv\d+\.[lh]\b)");
    const bool isPromoted =
        type.elementBits == 8 || (type.elementBits == 16 && work.filter(narrowArithmetic).isEmpty());
    const bool isSingle = work.size() == 1;

    if (!isSingle && !isElementary) {
        return {OperationCosts::tr("expanded"), Tone::Costly,
                OperationCosts::tr("No instruction does this, so LLVM builds it from others.")};
    }
    if (isPromoted) {
        return {OperationCosts::tr("promoted"), Tone::Indirect,
                OperationCosts::tr("No instruction does this at %1 bits, so it is done in a wider type.")
                    .arg(type.elementBits)};
    }
    if (work.value(0).startsWith("v_pk_") && isSingle) {
        return {OperationCosts::tr("packed"), Tone::Better,
                OperationCosts::tr("One instruction works on two values at once.")};
    }
    if (work.value(0).startsWith("v_dual_") && isSingle) {
        return {OperationCosts::tr("dual"), Tone::Better,
                OperationCosts::tr("The two halves issue together, as one VOPD pair.")};
    }
    if (isSingle && work[0].contains(halfRegister)) {
        return {OperationCosts::tr("True16"), Tone::Better,
                OperationCosts::tr("The instruction names halves of VGPRs, so two 16-bit values share one.")};
    }
    if (isSingle)
        return {OperationCosts::tr("native"), Tone::Native, OperationCosts::tr("One instruction does it.")};
    if (type.count > 1 || type.elementBits == 64) {
        return {OperationCosts::tr("split"), Tone::Indirect,
                OperationCosts::tr("The value is worked on in parts, one after the other.")};
    }
    return {OperationCosts::tr("expanded"), Tone::Costly,
            OperationCosts::tr("It takes more than the one instruction at this width.")};
}

Tone toneOf(const QString &action)
{
    if (action == "legal")
        return Tone::Native;
    return action == "custom" || action == "lower" || action == "expand" || action == "libcall"
               ? Tone::Costly
               : Tone::Indirect;
}

} // namespace

struct OperationCosts::Outcome {
    QStringList work{};
    Verdict verdict{};
    std::optional<Legality> legality{};
    QString failure{};
};

void OperationCosts::setView(View view)
{
    m_view = view;
    m_columns.clear();
    forgetRows();
    emit changed();
}

std::optional<QList<OperationCosts::Outcome>> OperationCosts::outcomesOn(const Target &target)
{
    static const auto [ir, queries] = [] {
        std::pair<QString, QStringList> all;
        for (const Case &which : cases()) {
            all.first += functionFor(which);
            QStringList words = which.operation.opcode.split(' ');
            std::ranges::replace(words, QString("T"), which.type.generic());
            all.second << words.join(' ');
        }
        return all;
    }();
    const Compilation *compilation = findings().compiled(probeRequest(ir, target));
    const Findings::Answers *answers = findings().answered({ReferenceJob::Kind::Legality, {target}, queries});
    if (!compilation || !answers)
        return std::nullopt;

    QList<Outcome> outcomes;
    for (const Case &which : cases()) {
        const ProbeResult result = resultOf(*compilation, which.key());
        const QString plainest = which.operation.name + (which.type.isFloat() ? "_f32" : "_i32");
        Outcome outcome{.work = workIn(result), .failure = result.failure};
        outcome.verdict =
            judge(which.type, outcome.work, workIn(resultOf(*compilation, plainest)).size() == 1);
        if (hasLegality(which) && answers->failure.isEmpty())
            outcome.legality = answers->byTarget[0].legalities[outcomes.size()];
        outcomes << outcome;
    }
    return outcomes;
}

QList<Row> OperationCosts::allRows(const QList<Target> &columns)
{
    QList<Row> rows;
    for (const Case &which : cases()) {
        rows << Row{.key = which.key(),
                    .section = which.operation.name,
                    .title = which.operation.name + ' ' + which.type.name,
                    .help = which.instruction(),
                    .isCode = true,
                    .holdsCode = m_view == View::Instructions};
    }
    for (const Target &target : columns) {
        QList<Cell> &cells = m_columns[target.key()];
        if (const auto outcomes = cells.isEmpty() ? outcomesOn(target) : std::nullopt) {
            for (const Outcome &outcome : *outcomes)
                cells << cellOf(outcome);
        }
        for (int row = 0; row < rows.size(); ++row)
            rows[row].cells << cells.value(row, Cell::pending());
    }
    return rows;
}

Cell OperationCosts::cellOf(const Outcome &outcome) const
{
    if (!outcome.failure.isEmpty())
        return Cell::failed(outcome.failure);
    QStringList mnemonics;
    for (const QString &line : outcome.work)
        mnemonics << mnemonicsOf(line).join(" :: ");
    constexpr int mostShown = 4;
    if (mnemonics.size() > mostShown) {
        const qsizetype rest = mnemonics.size() - (mostShown - 1);
        mnemonics = mnemonics.first(mostShown - 1) << tr("and %1 more").arg(rest);
    }

    const Verdict &verdict = outcome.verdict;
    if (m_view == View::Cost) {
        const QString count =
            outcome.work.size() == 1 ? QString() : ' ' + QString::number(outcome.work.size());
        return {verdict.word + count, verdict.tone, mnemonics.join('\n')};
    }
    if (m_view == View::Instructions)
        return {mnemonics.join('\n'), verdict.tone, verdict.sentence};
    if (!outcome.legality)
        return {tr("unknown"), Tone::Absent, tr("The legalizer's types do not tell bfloat from half.")};
    if (m_view == View::GlobalIsel) {
        const LegalizerStep &step = outcome.legality->steps.first();
        return {(step.action.section('_', 0, 0) + ' ' + step.type).trimmed(), toneOf(step.action),
                describeSteps(outcome.legality->steps)};
    }
    if (!outcome.legality->dag)
        return Cell::absent();
    const DagLegality &dag = *outcome.legality->dag;
    const bool keepsType = dag.typeAction == "legal";
    return {keepsType ? dag.operationAction : dag.typeAction + ' ' + dag.legalType,
            keepsType ? toneOf(dag.operationAction) : Tone::Indirect, describeDagLegality(dag)};
}

Detail OperationCosts::detail(const QString &rowKey, const Target &target)
{
    const qsizetype index = indexOf(rowKey);
    Detail detail{.title = cases()[index].instruction(), .kernel = kernelFor(rowKey, target.processor)};
    const std::optional<QList<Outcome>> outcomes = outcomesOn(target);
    if (!outcomes)
        return detail;
    const Outcome &outcome = outcomes->at(index);
    detail.paragraphs << (outcome.failure.isEmpty() ? outcome.verdict.sentence : outcome.failure);
    if (outcome.legality) {
        detail.paragraphs << tr("GlobalISel: %1.").arg(describeSteps(outcome.legality->steps));
        if (outcome.legality->dag)
            detail.paragraphs.last() +=
                ' ' + tr("SelectionDAG: %1.").arg(describeDagLegality(*outcome.legality->dag));
    }
    for (const QString &line : outcome.work)
        detail.code << CodeLine{line};
    detail.footnotes << tr(
        "Compiled by SelectionDAG with its sources in VGPRs. Waits and no-ops are left out, "
        "and a count of instructions is not a count of cycles.");
    return detail;
}

Source OperationCosts::kernelFor(const QString &rowKey, const Processor &processor)
{
    const Case &which = cases()[indexOf(rowKey)];
    const QString &type = which.type.ir;
    QString ir = "define amdgpu_kernel void @example(ptr addrspace(1) %data) {\n"
                 "  %id = call i32 @llvm.amdgcn.workitem.id.x()\n"
                 "  %place = getelementptr "
                 + type + ", ptr addrspace(1) %data, i32 %id\n";
    for (const QString &source : sourcesOf(which))
        ir += "  " + source + " = load volatile " + type + ", ptr addrspace(1) %place\n";
    ir += "  %result = " + which.instruction() + "\n  store " + type
          + " %result, ptr addrspace(1) %place\n  ret void\n}\n\n; The operation alone, as the table counts "
            "it.\n";
    return probeSource(rowKey, ir + functionFor(which), processor);
}

} // namespace gcnscope
