#include "core/workspace/LifeTracer.h"

#include <algorithm>

namespace gcnscope {
namespace {

bool hasInferredOrigin(const Kernel &kernel, const Anchor &anchor)
{
    if (anchor.origin == OriginId::None)
        return false;
    if (anchor.stage)
        return kernel.stage(*anchor.stage).listing->lines[anchor.row].originInferred;
    // The shared lines have only the origins that are known.
    const Pipeline &pipeline = *kernel.pipeline.value;
    const std::optional<int> pass = pipeline.indexOf(anchor.afterPass.value_or(QString()));
    const Snapshot &snapshot = pipeline.snapshots[pass ? pipeline.passes[*pass].snapshot : 0];
    return pipeline.sharedLines.lines[snapshot.lines[anchor.row]].origin == OriginId::None;
}

} // namespace

bool Life::includes(InstructionId id) const
{
    return id != InstructionId::None && std::ranges::find(events, id, &LineageEvent::id) != events.end();
}

const Life &LifeTracer::follow(const Compilation &result, const Kernel *kernel, const Anchor &anchor)
{
    const std::shared_ptr<const Pipeline> pipeline = kernel ? kernel->pipeline.value : nullptr;
    const std::shared_ptr<const Listing> output = kernel ? kernel->stage(Stage::Isa).listing : nullptr;
    if (pipeline == m_pipeline && output == m_output && anchor == m_anchor && !m_life.isPending)
        return m_life;
    m_pipeline = pipeline;
    m_output = output;
    m_anchor = anchor;
    if (!kernel || !pipeline || anchor.isNull())
        return m_life = {};
    // Each line that any pass made is visited a few times.
    const bool isQuick = pipeline->sharedLines.rowCount() <= 4 * quickRowCount;
    const auto lineage = m_lineages.of(pipeline, isQuick, [pipeline] { return Lineage(*pipeline); });
    return m_life = lineage ? trace(result, *kernel, *lineage, anchor) : Life{.isPending = true};
}

Life LifeTracer::trace(const Compilation &result, const Kernel &kernel, const Lineage &lineage, Anchor anchor)
{
    const Selector selector = selectorOf(result);
    Life life;
    if (!anchor.isRow()) {
        QList<int> rows = relatedRows(*result.unit, kernel, selector, Stage::Isa, anchor);
        rows.removeIf([this](int row) { return !m_output->lines[row].isInstruction(); });
        if (rows.isEmpty())
            return life;
        // A line's last instruction is mostly its outermost operation, and the earlier ones only serve it.
        life.instructionsOfLine = int(rows.size());
        anchor = anchorAt(*result.unit, kernel, Stage::Isa, rows.constLast());
    }

    const InstructionId id = anchor.stage == Stage::Ir ? InstructionId::None : pipelineIdOf(anchor, selector);
    life.origin = anchor.origin;
    life.isOriginInferred = hasInferredOrigin(kernel, anchor);
    if (id != InstructionId::None) {
        life.events = lineage.of(id);
        if (anchor.origin == OriginId::None || life.isOriginInferred)
            life.purpose = lineage.purposeOf(id);
    } else if (anchor.origin != OriginId::None) {
        life.events = lineage.of(anchor.origin);
    }
    life.events = withMilestones(*m_pipeline, life.events);

    if (m_output && !life.events.isEmpty()) {
        const auto found = std::ranges::find(m_output->lines, life.events.constLast().id, &Line::id);
        if (found != m_output->lines.end() && found->isInstruction())
            life.outputRow = int(found - m_output->lines.begin());
        // Several lines of the output can share an id, where the printer expands one instruction.
        if (anchor.stage == Stage::Isa && m_output->lines[anchor.row].isInstruction())
            life.outputRow = anchor.row;
    }
    return life;
}

} // namespace gcnscope
