#include "views/lineage/LineageModel.h"

#include "core/analysis/Advice.h"
#include "core/workspace/LifeTracer.h"
#include "core/workspace/Workspace.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"

namespace gcnscope {
namespace {

constexpr qsizetype maxCodeLength = 1000;

QString lineOf(const QByteArray &text, int number)
{
    qsizetype start = 0;
    for (int line = 1; line < number; ++line) {
        start = text.indexOf('\n', start) + 1;
        if (start == 0)
            return {};
    }
    return QString::fromUtf8(text.mid(start, maxCodeLength)).section('\n', 0, 0).simplified();
}

} // namespace

void LineageModel::follow(const Workspace &workspace)
{
    const QList<LineageStep> steps = stepsOf(workspace);
    if (steps == m_steps)
        return;
    beginResetModel();
    m_steps = steps;
    endResetModel();
}

int LineageModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_steps.size());
}

QVariant LineageModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != valueRole))
        return {};
    const LineageStep &step = m_steps[index.row()];
    if (role == Qt::ToolTipRole)
        return Wording::toolTip(tr("%1: %2").arg(step.action, step.agent) + '\n' + step.code);
    const QStringList parts{step.action, step.agent, step.code};
    return role == valueRole ? QVariant(parts) : parts.join('\t');
}

QVariant LineageModel::headerData(int, Qt::Orientation, int role) const
{
    return role == valueRole ? QStringList{tr("Step"), tr("Pass or place"), tr("Code")} : QVariant();
}

/// The source line, and the instruction that the back end received.
QList<LineageStep> LineageModel::originSteps(const Workspace &workspace)
{
    const Life &life = workspace.life();
    const Kernel &kernel = *workspace.kernel();
    const Compilation &result = workspace.variant().result();
    const Origin origin = kernel.function.origin(life.origin);
    const auto mark = life.isOriginInferred ? LineageStep::Mark::Inferred : LineageStep::Mark::Known;
    const Source &source = result.request.source;

    QList<LineageStep> steps;
    // A line of IR or MIR is the input itself, which the next step shows.
    const bool isInput = source.format == Format::Ir || source.format == Format::Mir;
    const QString place = Wording::place({.sourceLine = origin.line});
    if (origin.line > 0 && !isInput) {
        // The compiled text, which the editor's may have left behind.
        steps.append({mark, tr("source"), place, lineOf(source.content, origin.line), Grammar::Kernel});
    }
    if (origin.otherFile >= 0) {
        steps.append({mark, tr("source"),
                      Wording::place({.otherFile = result.unit->files[origin.otherFile],
                                      .otherLine = origin.otherLine})});
    }
    const LineageEvent &first = life.events.constFirst();
    const QString input =
        first.kind == LineageEvent::Kind::Received ? first.text : irTextOf(kernel, life.origin);
    if (!input.isEmpty()) {
        const bool isMir = source.format == Format::Mir;
        steps.append({mark, isMir ? tr("MIR") : tr("IR"),
                      life.isOriginInferred        ? tr("inferred from its user")
                      : isInput && origin.line > 0 ? place
                                                   : tr("the back end's input"),
                      input.left(maxCodeLength), isMir ? Grammar::Mir : Grammar::Ir});
    }
    return steps;
}

LineageStep LineageModel::stepOf(const LineageEvent &event, const Pipeline &pipeline)
{
    using Kind = LineageEvent::Kind;
    using Mark = LineageStep::Mark;
    const PassRun &pass = pipeline.passes[event.pass];
    const int snapshot = event.kind == Kind::Removed ? pipeline.snapshotBefore(event.pass) : pass.snapshot;
    LineageStep step{.mark = Mark::Rewritten,
                     .agent = pass.name,
                     .code = event.text.left(maxCodeLength),
                     .grammar = pipeline.snapshots[snapshot].isMachineCode ? Grammar::Mir : Grammar::Ir,
                     .passId = pass.id()};
    const Milestone milestone = milestoneOf(pass.argument);
    switch (event.kind) {
    case Kind::Received:
    case Kind::Created:
    case Kind::Replaced:
        step.mark = Mark::Known;
        step.action = event.kind == Kind::Replaced ? tr("replaced") : tr("created");
        break;
    case Kind::Expanded:
        step.mark = Mark::Known;
        step.action = tr("expanded");
        break;
    case Kind::Rewritten:
        step.action = tr("rewritten");
        break;
    case Kind::Removed:
        step.mark = Mark::Removed;
        step.action = tr("removed");
        return step;
    case Kind::Moved:
        step.agent = tr("from line %L1 to %L2").arg(event.formerRow + 1).arg(event.row + 1);
        break;
    case Kind::Kept:
        step.agent = milestone == Milestone::Legalized ? tr("legal as it is") : tr("left in its place");
        break;
    }
    // What a scheduler or an allocator adds of its own accord has not been through that step.
    step.isMilestone =
        milestone != Milestone::None && (event.kind != Kind::Created || milestone < Milestone::Scheduled);
    if (step.isMilestone) {
        step.action = QStringList{{},
                                  tr("generic"),
                                  tr("legalized"),
                                  tr("bank"),
                                  tr("selected"),
                                  tr("scheduled"),
                                  tr("allocated")}
                          .at(int(milestone));
    }
    return step;
}

QList<LineageStep> LineageModel::stepsOf(const Workspace &workspace)
{
    const Life &life = workspace.life();
    if (life.events.isEmpty())
        return {};
    const Kernel &kernel = *workspace.kernel();

    QList<LineageStep> steps = originSteps(workspace);
    for (const LineageEvent &event : life.events) {
        if (event.pass >= 0)
            steps << stepOf(event, *kernel.pipeline.value);
    }
    if (life.outputRow >= 0) {
        const Listing &output = *kernel.stage(Stage::Isa).listing;
        const int bytes = output.lines[life.outputRow].encodedBytes;
        steps.append({LineageStep::Mark::Encoded, tr("encoded"), bytes > 0 ? formatBytes(bytes) : QString(),
                      output.compactText(life.outputRow).simplified(), Grammar::Isa});
    }
    return steps;
}

} // namespace gcnscope
