#pragma once

#include "core/model/Pipeline.h"

#include <memory>

namespace gcnscope {

struct LineageEvent {
    enum class Kind : quint8 {
        Received, ///< It was in the back end's input.
        Created, ///< From nothing that can be told, or from an IR instruction.
        Replaced, ///< A new instruction took the place of the one before.
        /// Several took its place, and the next event could be of any of them. The text lists their opcodes.
        Expanded,
        Rewritten, ///< The same instruction, with another opcode or other operands.
        Removed,
        Moved, ///< By a scheduler. Only `withMilestones` gives this and the next.
        Kept, ///< The legalizer or the scheduler left it as it was.
    };

    Kind kind = Kind::Created;
    int pass = -1; ///< An index into the pipeline's passes; -1 for Received.
    int row = 0; ///< In the snapshot after that pass; for Removed, in the one before.
    InstructionId id = InstructionId::None;
    QString text{}; ///< Without metadata and implicit operands.
    int formerRow = 0; ///< For Moved.
};

/// The steps that every instruction goes through on its way to the encoding.
enum class Milestone : quint8 { None, Generic, Legalized, RegisterBank, Selected, Scheduled, Allocated };

/// The one that a pass stands for, by its argument.
Milestone milestoneOf(const QString &argument);

/// A life, with what the legalizer and the schedulers did where they left the instruction's text alone.
QList<LineageEvent> withMilestones(const Pipeline &pipeline, QList<LineageEvent> events);

/// Follows instructions through a pipeline, which must outlive it. See Replacements.h for how a new
/// instruction is linked to one that is gone.
class Lineage
{
public:
    explicit Lineage(const Pipeline &pipeline);
    Lineage(Lineage &&) noexcept;
    ~Lineage();

    /// The whole life of a line of any snapshot or stage, oldest first: the IR instruction that it
    /// came from, what it replaced, its own changes, and what replaced or removed it.
    QList<LineageEvent> of(InstructionId id) const;
    /// The same from an IR instruction of the input, through the machine instruction that gives its result.
    QList<LineageEvent> of(OriginId origin) const;
    /// The pass that made this instruction, in whichever encoding, or for a spill the one that decided on it.
    std::optional<int> birthPass(InstructionId id) const;
    /// Why an instruction without an origin is there, as a sentence. Empty if that cannot be told.
    QString purposeOf(InstructionId id) const;

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace gcnscope
