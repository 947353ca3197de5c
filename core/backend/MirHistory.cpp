#include "core/backend/MirHistory.h"

#include "core/backend/ListingBuilder.h"

#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineRegisterInfo.h>

namespace gcnscope {
namespace {

/// Differs whenever the line may. LLVM's own hashes miss flags, register classes and memory operands.
size_t lineFingerprintOf(const llvm::MachineInstr &instruction, const std::vector<int> &blockIndices)
{
    const llvm::MachineRegisterInfo &info = instruction.getMF()->getRegInfo();
    size_t hash = size_t(instruction.getOpcode()) << 32 | instruction.getFlags();
    const auto mix = [&hash](auto... values) { mixInto(hash, values...); };
    mix(instruction.getDebugLoc().get());
    for (const llvm::MachineOperand &operand : instruction.operands()) {
        if (operand.isImm()) {
            mix(1, operand.getImm());
        } else if (operand.isMBB()) {
            mix(2, operand.getMBB()->getNumber(), blockIndices[operand.getMBB()->getNumber()]);
        } else if (!operand.isReg()) {
            mix(3, hash_value(operand));
        } else {
            const llvm::Register number = operand.getReg();
            mix(number.id(), operand.getSubReg() << 9 | operand.isDef() << 8 | operand.isImplicit() << 7
                                 | operand.isKill() << 6 | operand.isDead() << 5 | operand.isUndef() << 4
                                 | operand.isTied() << 3 | operand.isEarlyClobber() << 2
                                 | operand.isInternalRead() << 1
                                 | (number.isPhysical() && operand.isRenamable()));
            if (number.isVirtual())
                mix(info.getRegClassOrRegBank(number).getOpaqueValue(),
                    info.getType(number).getUniqueRAWLLTData(), info.def_empty(number));
        }
    }
    for (const llvm::MachineMemOperand *access : instruction.memoperands())
        mix(access, access->getFlags(), access->getOffset(), access->getBaseAlign().value(),
            access->getMemoryType().getUniqueRAWLLTData());
    return hash;
}

} // namespace

bool MirHistory::advance(const llvm::MachineFunction &function)
{
    std::vector<int> blockIndices(function.getNumBlockIDs());
    for (int index = 0; const llvm::MachineBasicBlock &block : function)
        blockIndices[block.getNumber()] = index++;

    m_instructions.clear();
    size_t whole = 0;
    for (const llvm::MachineBasicBlock &block : function) {
        mixInto(whole, block.getNumber(), block.succ_size());
        for (const llvm::MachineBasicBlock *successor : block.successors())
            mixInto(whole, successor->getNumber());
        for (const llvm::MachineInstr &instruction : block.instrs()) {
            if (instruction.isDebugInstr())
                continue;
            const Seen seen{InstructionId(instruction.peekDebugInstrNum()),
                            lineFingerprintOf(instruction, blockIndices)};
            m_instructions.push_back(seen);
            mixInto(whole, seen.id, seen.fingerprint);
        }
    }
    return std::exchange(m_fingerprint, whole) != whole;
}

int MirHistory::sameRow(size_t nth) const
{
    const auto [id, fingerprint] = m_instructions[nth];
    const bool isSame = size_t(id) < m_listed.size() && m_listed[size_t(id)].fingerprint == fingerprint;
    return isSame ? m_listed[size_t(id)].row : -1;
}

void MirHistory::keep(const Listing &listing)
{
    std::vector<Listed> listed(m_listed.size());
    m_earlierRows.assign(listing.rowCount(), -1);
    size_t nth = 0;
    for (int row = 0; row < listing.rowCount(); ++row) {
        if (listing.lines[row].kind == LineKind::Label)
            continue;
        m_earlierRows[row] = sameRow(nth);
        const auto [id, fingerprint] = m_instructions[nth++];
        listed.resize(std::max(listed.size(), size_t(id) + 1));
        listed[size_t(id)] = {fingerprint, row};
    }
    m_listed = std::move(listed);
    m_latest = listing;
}

} // namespace gcnscope
