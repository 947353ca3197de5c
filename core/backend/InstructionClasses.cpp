#include "core/backend/InstructionClasses.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/MC/MCInstrDesc.h>
#include <llvm/MC/MCSubtargetInfo.h>

namespace gcnscope {
namespace {

// Bits of MCInstrDesc::TSFlags. They are private to the target, so a test pins them.
constexpr uint64_t salu = 1 << 0;
constexpr uint64_t valu = 1 << 1;
constexpr uint64_t scalarMemory = 1 << 19;
constexpr uint64_t lds = 1 << 25;
constexpr uint64_t r600Alu = 1 << 14;

bool startsWithAny(llvm::StringRef name, const auto &...prefixes)
{
    return (name.starts_with(prefixes) || ...);
}

} // namespace

InstructionClass classOf(const llvm::MCInstrDesc &description, llvm::StringRef name)
{
    if (startsWithAny(name, "S_WAIT", "S_NOP", "V_NOP", "S_DELAY_ALU", "S_CLAUSE"))
        return InstructionClass::Wait;
    if (name.starts_with("SI_SPILL_") || name.starts_with("SI_RESTORE_"))
        return InstructionClass::Spill;
    if (description.isBranch() || description.isCall() || description.isReturn()
        || startsWithAny(name, "S_ENDPGM", "S_SETPC_", "S_SWAPPC_"))
        return InstructionClass::Branch;
    if (startsWithAny(name, "V_MFMA_", "V_SMFMAC_", "V_WMMA_", "V_SWMMAC_"))
        return InstructionClass::Matrix;
    if (description.TSFlags & lds)
        return InstructionClass::Lds;
    if (description.TSFlags & scalarMemory)
        return InstructionClass::ScalarMemory;
    if (startsWithAny(name, "GLOBAL_", "FLAT_", "SCRATCH_", "BUFFER_", "TBUFFER_", "IMAGE_", "CLUSTER_",
                      "TENSOR_"))
        return InstructionClass::VectorMemory;
    if (description.TSFlags & valu)
        return InstructionClass::Valu;
    return description.TSFlags & salu ? InstructionClass::Salu : InstructionClass::Other;
}

quint16 latencyOf(const llvm::MCInstrDesc &description, const llvm::MCSubtargetInfo &subtarget)
{
    const llvm::MCSchedModel &model = subtarget.getSchedModel();
    if (!model.hasInstrSchedModel())
        return 0;
    const llvm::MCSchedClassDesc &schedClass = *model.getSchedClassDesc(description.getSchedClass());
    if (!schedClass.isValid() || schedClass.isVariant())
        return 0;
    return quint16(std::max(llvm::MCSchedModel::computeInstrLatency(subtarget, schedClass), 0));
}

InstructionClass r600ClassOf(const llvm::MCInstrDesc &description, llvm::StringRef name)
{
    if (name.starts_with("LDS_"))
        return InstructionClass::Lds;
    if (startsWithAny(name, "VTX_", "TEX_", "TXD", "RAT_", "EG_Export", "R600_Export"))
        return InstructionClass::VectorMemory;
    if (description.isBranch() || description.isReturn()
        || startsWithAny(name, "CF_JUMP", "CF_ELSE", "CF_CONTINUE", "CF_END", "WHILE", "END_LOOP",
                         "LOOP_BREAK", "CF_PUSH", "POP_"))
        return InstructionClass::Branch;
    if (name == "PAD")
        return InstructionClass::Wait;
    return description.TSFlags & r600Alu ? InstructionClass::Valu : InstructionClass::Other;
}

bool movesValue(const llvm::MCInstrDesc &description, llvm::StringRef name)
{
    return name == "MOV" || description.isMoveImmediate() || description.isMoveReg()
           || startsWithAny(name, "COPY", "REG_SEQUENCE", "IMPLICIT_DEF", "G_CONSTANT", "G_FCONSTANT",
                            "G_IMPLICIT_DEF", "S_MOV_", "S_MOVK_", "S_BREV_", "V_MOV_", "V_BFREV_",
                            "V_PK_MOV_", "AV_MOV_", "V_ACCVGPR_", "V_DUAL_MOV_");
}

} // namespace gcnscope
