#pragma once

#include "core/model/Target.h"

#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/TargetParser/Triple.h>

#include <memory>
#include <optional>

namespace llvm {
class MCAsmInfo;
class MCContext;
class MCInstPrinter;
class MCInstrInfo;
class MCRegisterInfo;
class MCSubtargetInfo;
class SourceMgr;
class Target;
} // namespace llvm

namespace gcnscope {

/// An instruction that was read from assembly or from bytes, and not made by the code generator.
struct McInstruction {
    llvm::MCInst inst{}; ///< Opcode 0 for a word that does not decode.
    int bytes = 0;
    std::string label{}; ///< That stands before it.
    std::string target{}; ///< The label that it branches to.
    int sourceLine = 0;
};

using McCode = std::vector<McInstruction>;

/// The tables that LLVM's assembler, disassembler and printer need for one GPU.
class McTarget
{
public:
    explicit McTarget(const Target &target, const llvm::Triple &triple = llvm::Triple(hsaTriple));
    ~McTarget();

    int waveSize() const { return m_waveSize; }
    const llvm::Target &factory() const { return *m_factory; }
    const llvm::Triple &triple() const { return m_triple; }
    const llvm::MCTargetOptions &options() const { return m_options; }
    const llvm::MCRegisterInfo &registers() const { return *m_registers; }
    const llvm::MCAsmInfo &syntax() const { return *m_syntax; }
    const llvm::MCInstrInfo &instructions() const { return *m_instructions; }
    const llvm::MCSubtargetInfo &subtarget() const { return *m_subtarget; }

    /// It lives as long as this does, since instructions point into it.
    llvm::MCContext &newContext(const llvm::SourceMgr *sources = nullptr);
    llvm::StringRef nameOf(const llvm::MCInst &instruction) const;
    std::string print(const llvm::MCInst &instruction) const;

private:
    struct Context;

    int m_waveSize;
    llvm::Triple m_triple;
    const llvm::Target *m_factory;
    llvm::MCTargetOptions m_options;
    std::unique_ptr<llvm::MCRegisterInfo> m_registers;
    std::unique_ptr<llvm::MCAsmInfo> m_syntax;
    std::unique_ptr<llvm::MCInstrInfo> m_instructions;
    std::unique_ptr<llvm::MCSubtargetInfo> m_subtarget;
    std::unique_ptr<llvm::MCInstPrinter> m_printer;
    std::vector<std::unique_ptr<Context>> m_contexts;
};

/// Makes the `s_setpc` of each long branch name the label that the `s_add` before it has.
void resolveLongBranches(McCode &code, const McTarget &target);

} // namespace gcnscope
