#pragma once

#include "core/analysis/Lineage.h"
#include "core/analysis/Links.h"
#include "core/workspace/Derived.h"

namespace gcnscope {

/// One instruction's way from the source to its encoding.
struct Life {
    QList<LineageEvent> events{}; ///< Empty if no instruction is selected.
    OriginId origin = OriginId::None;
    bool isOriginInferred = false;
    QString purpose{}; ///< For one that has no origin of its own.
    int outputRow = -1; ///< In the `isa` stage, if it lasts that long.
    /// For a source line: how many instructions of the output it became. The life is that of one of them.
    int instructionsOfLine = 0;
    bool isPending = false; ///< The pipeline is still being read, and the rest is empty.

    bool includes(InstructionId id) const;
};

/// Works out the life of the selected line once for all panes, and not again while the user steps
/// through the passes.
class LifeTracer
{
public:
    /// `onArrival` says that a life which was pending can be had.
    explicit LifeTracer(std::function<void()> onArrival) : m_lineages(std::move(onArrival)) {}

    /// `kernel` is one of `result`, or null.
    const Life &follow(const Compilation &result, const Kernel *kernel, const Anchor &anchor);

private:
    Life trace(const Compilation &result, const Kernel &kernel, const Lineage &lineage, Anchor anchor);

    std::shared_ptr<const Pipeline> m_pipeline;
    std::shared_ptr<const Listing> m_output;
    Derived<std::shared_ptr<const Pipeline>, Lineage> m_lineages;
    Anchor m_anchor;
    Life m_life;
};

} // namespace gcnscope
