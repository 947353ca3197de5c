#include "core/learn/Query.h"

#include <algorithm>

namespace gcnscope::learn {
namespace {

const QString betweenSlashes = R"(/((?:[^/\\]|\\.)+)/)";
const QString onGpu = R"((?:\s+on\s+(?<gpu>\S+))?)";

QRegularExpression whole(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

QRegularExpression compiledPattern(const QString &withSlashes)
{
    const QRegularExpression expression(withSlashes.sliced(1).chopped(1));
    if (!expression.isValid()) {
        throw Rejection(
            LineQuery::tr("%1 is no regular expression: %2.").arg(withSlashes, expression.errorString()));
    }
    return expression;
}

int indexOfGpu(const QRegularExpressionMatch &match, const QStringList &gpus)
{
    const QString name = match.captured("gpu");
    const auto found = std::ranges::find_if(
        gpus, [&](const QString &gpu) { return gpu.compare(name, Qt::CaseInsensitive) == 0; });
    if (!name.isEmpty() && found == gpus.end())
        throw Rejection(LineQuery::tr("%1 is not one of this step's GPUs.").arg(name));
    return name.isEmpty() ? 0 : int(found - gpus.begin());
}

CostClass classNamed(const QString &name)
{
    QStringList names;
    for (const CostClass each : allCostClasses)
        names << comparison::className(each);
    if (!names.contains(name))
        throw Rejection(LineQuery::tr("There is no class “%1”. These are: %2.").arg(name, names.join(", ")));
    return allCostClasses[names.indexOf(name)];
}

const Kernel *compiledKernel(const Evidence &evidence, int gpu)
{
    const Kernel *kernel =
        gpu < evidence.results.size() ? evidence.results[gpu].kernelOrFirst(evidence.kernel) : nullptr;
    return kernel && kernel->state == Kernel::State::Compiled ? kernel : nullptr;
}

} // namespace

LineQuery::LineQuery(const QString &text, const QStringList &gpus) : m_text(text.trimmed())
{
    static const QRegularExpression syntax =
        whole(R"((?:(?<stage>source|ir|legalized|selected|scheduled|allocated|isa)\s+)?)"
              "(?:(?<text>"
              + betweenSlashes + R"()|class\s+(?<class>\w+)|(?<opcodes>[\w.*|]+)))"
              + R"((?<loop>\s+in loop)?(?:\s+from\s+(?<from>)" + betweenSlashes + "))?" + onGpu);
    const QRegularExpressionMatch match = syntax.match(m_text);
    if (!match.hasMatch()) {
        throw Rejection(tr("“%1” names no lines. Write an opcode such as v_add*, a /pattern/, or a class "
                           "such as “class memory”.")
                            .arg(m_text));
    }
    if (match.hasCaptured("stage"))
        m_stage = stageNamed(match.captured("stage"));
    m_gpu = indexOfGpu(match, gpus);
    m_isInLoop = match.hasCaptured("loop");
    if (match.hasCaptured("from"))
        m_sourceLine = compiledPattern(match.captured("from"));

    QString opcodes = match.captured("opcodes");
    if (match.hasCaptured("text")) {
        m_kind = Kind::Text;
        m_pattern = compiledPattern(match.captured("text"));
    } else if (match.hasCaptured("class")) {
        m_kind = Kind::Class;
        m_class = classNamed(match.captured("class"));
    } else if (opcodes == "peak" || opcodes == "bundle") {
        m_kind = opcodes == "peak" ? Kind::Peak : Kind::Bundle;
    } else {
        m_pattern.setPattern(
            QRegularExpression::anchoredPattern(opcodes.replace('.', "\\.").replace('*', ".*")));
    }
    if (!m_stage && (m_kind != Kind::Text || m_isInLoop || m_sourceLine))
        throw Rejection(tr("Lines of the source are found by a /pattern/ alone."));
}

std::optional<QList<int>> LineQuery::rowsIn(const Evidence &evidence) const
{
    const Kernel *kernel = compiledKernel(evidence, m_gpu);
    const Listing *listing = kernel && m_stage ? kernel->stage(*m_stage).listing.get() : nullptr;
    if (!kernel || (m_stage && !listing))
        return std::nullopt;
    const QStringList source = QString::fromUtf8(evidence.results[m_gpu].request.source.content).split('\n');

    QList<int> rows;
    if (!listing) {
        for (int row = 0; row < source.size(); ++row) {
            if (source[row].contains(m_pattern))
                rows << row;
        }
        return rows;
    }
    const std::optional<int> peak = m_kind == Kind::Peak ? listing->peakRow() : std::nullopt;
    for (int row = 0; row < listing->rowCount(); ++row) {
        const Line &line = listing->lines[row];
        if ((peak == row || matches(*listing, row))
            && (!m_isInLoop || listing->blocks.value(line.block).loopDepth > 0)
            && (!m_sourceLine
                || source.value(kernel->function.origin(line.origin).line - 1).contains(*m_sourceLine)))
            rows << row;
    }
    return rows;
}

bool LineQuery::matches(const Listing &listing, int row) const
{
    const Line &line = listing.lines[row];
    switch (m_kind) {
    case Kind::Opcode:
        return line.isInstruction() && listing.opcode(row).contains(m_pattern);
    case Kind::Text:
        return line.kind != LineKind::Comment && listing.text(row).contains(m_pattern);
    case Kind::Class: {
        Mix mix;
        mix.add(line.instructionClass);
        return line.isInstruction() && mix[m_class] > 0;
    }
    case Kind::Bundle:
        return line.endsVliwBundle;
    case Kind::Peak:
        break;
    }
    return false;
}

Measure::Measure(const QString &text, const QStringList &gpus) : m_text(text.trimmed())
{
    bool isNumber = false;
    m_constant = m_text.toDouble(&isNumber);
    if (isNumber)
        return;
    if (m_text.startsWith("count ")) {
        m_kind = Kind::Count;
        m_lines.emplace(m_text.section(' ', 1), gpus);
        return;
    }
    static const QRegularExpression syntax = whole(R"((\w+))" + onGpu);
    const QRegularExpressionMatch match = syntax.match(m_text);
    m_gpu = indexOfGpu(match, gpus);
    const QString name = match.captured(1);
    static const QMap<QString, Kind> others{{"wave", Kind::WaveSize},
                                            {"slots", Kind::WaveSlots},
                                            {"group", Kind::GroupSize},
                                            {"idle", Kind::IdleLanes}};
    if (const std::optional<comparison::Figure> figure = comparison::figureNamed(name)) {
        m_kind = Kind::Figure;
        m_figure = *figure;
    } else if (others.contains(name)) {
        m_kind = others[name];
    } else {
        QStringList names = others.keys();
        for (const comparison::Figure each : comparison::allFigures)
            names << comparison::figureName(each);
        throw Rejection(tr("“%1” is no measure. Write a number, “count” and some lines, or one of: %2.")
                            .arg(m_text, names.join(", ")));
    }
}

std::optional<double> Measure::valueIn(const Evidence &evidence) const
{
    if (m_kind == Kind::Constant)
        return m_constant;
    if (m_lines) {
        const std::optional<QList<int>> rows = m_lines->rowsIn(evidence);
        return rows ? std::optional(double(rows->size())) : std::nullopt;
    }
    const Kernel *kernel = compiledKernel(evidence, m_gpu);
    if (!kernel)
        return std::nullopt;
    const Compilation &result = evidence.results[m_gpu];
    const int lanes = result.unit->target.waveSize;
    const int groupSize = evidence.launch.workgroupSize.value_or(kernel->function.maxWorkgroupSize);
    if (m_kind == Kind::WaveSize)
        return lanes;
    if (m_kind == Kind::GroupSize)
        return groupSize;
    if (m_kind == Kind::IdleLanes)
        return (lanes - groupSize % lanes) % lanes;
    const comparison::Reading reading = comparison::readingOf(m_figure, *kernel, result, evidence.launch);
    if (!reading.applies)
        return std::nullopt;
    return m_kind == Kind::WaveSlots ? reading.most : reading.value;
}

QString Measure::textIn(const Evidence &evidence) const
{
    return comparison::Reading{valueIn(evidence)}.text();
}

Claim Claim::parse(const QString &text, const QStringList &gpus)
{
    static const QRegularExpression syntax =
        whole("(?<left>(?:[^/]|" + betweenSlashes + R"()+?)\s+(?<relation>[<>!]?=|[<>])\s+(?<right>.+))");
    const QRegularExpressionMatch match = syntax.match(text);
    if (!match.hasMatch())
        throw Rejection(tr("“%1” compares nothing. Write, for example, “vgprs <= 32”.").arg(text));
    return {{match.captured("left"), gpus}, match.captured("relation"), {match.captured("right"), gpus}};
}

bool Claim::holdsIn(const Evidence &evidence) const
{
    const std::optional<double> a = left.valueIn(evidence);
    const std::optional<double> b = right.valueIn(evidence);
    if (!a || !b)
        return false;
    return relation == "!=" ? *a != *b : relation.contains(*a < *b ? '<' : *a > *b ? '>' : '=');
}

} // namespace gcnscope::learn
