#pragma once

#include "core/model/Listing.h"

#include <vector>

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace gcnscope {

/// Follows a machine function from pass to pass. Most passes change few instructions, so a listing can take
/// the other lines from the one before it. The instructions must have their ids.
class MirHistory
{
public:
    /// Whether the function's listing may differ from the latest. If so, it must be listed next.
    bool advance(const llvm::MachineFunction &function);

    const Listing &latest() const { return m_latest; }
    /// The row of `latest` that is the same as the function's nth instruction, or -1.
    int sameRow(size_t nth) const;
    /// Takes the listing of the function as `advance` saw it.
    void keep(const Listing &listing);
    /// For each row of `latest`, the same one of the listing before it, or -1.
    const std::vector<int> &earlierRows() const { return m_earlierRows; }

private:
    struct Seen {
        InstructionId id = InstructionId::None;
        size_t fingerprint = 0;
    };
    struct Listed {
        size_t fingerprint = 0;
        int row = -1;
    };

    std::vector<Seen> m_instructions;
    size_t m_fingerprint = 0;
    Listing m_latest;
    std::vector<Listed> m_listed; ///< By id.
    std::vector<int> m_earlierRows;
};

} // namespace gcnscope
