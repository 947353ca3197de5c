#pragma once

#include "core/backend/PhysicalRegisters.h"
#include "core/backend/ProbingPassManager.h"
#include "core/model/Job.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringMap.h>

#include <memory>

namespace llvm {
class Function;
class Instruction;
class MachineFunction;
class Module;
class ModuleSlotTracker;
} // namespace llvm

namespace gcnscope {

class DiagnosticRelay;
class MirHistory;
class PrintedFunction;

/// Knows where in the pipeline each stage is, and sends a function's listings, figures and
/// diagnostics as it passes them. Functions go through the machine passes one at a time.
class Observer : private PassWatcher
{
    Q_DECLARE_TR_FUNCTIONS(Observer)

public:
    Observer(const BackEndJob &job, llvm::Module &module, const llvm::SmallVectorImpl<char> &assembly,
             const ResultSink &sink);
    ~Observer() override;

    void attachTo(ProbingPassManager &passes, bool followsOrigins);

    DiagnosticRelay &relay() { return *m_relay; }
    /// The function as it is now. Its instructions have their ids, if it is one of the job's detailed ones.
    Listing list(llvm::MachineFunction &function, Counted counted, MirHistory *history = nullptr);

private:
    void afterMachinePass(const PassName &, llvm::MachineFunction &function) override;
    void enter(const llvm::Function &function);
    bool wants(Stage stage) const;
    void snapshot(llvm::MachineFunction &function, Stage stage, Counted counted);
    void finish(llvm::MachineFunction &function);
    PhysicalRegisters &registersOf(const llvm::MachineFunction &function);

    const BackEndJob &m_job;
    const llvm::SmallVectorImpl<char> &m_assembly;
    const ResultSink &m_sink;
    DiagnosticRelay *m_relay; ///< Owned by the LLVM context.
    PrintedFunction *m_printed = nullptr; ///< Owned by the printer.
    llvm::StringMap<int> m_functionNumbers;
    std::optional<PhysicalRegisters> m_registers;
    llvm::Instruction *m_argumentLoadsEnd = nullptr;

    const llvm::Function *m_function = nullptr;
    QString m_name;
    bool m_isDetailed = false;
    Stages m_stagesToCome;
    std::unique_ptr<llvm::ModuleSlotTracker> m_slots;
};

} // namespace gcnscope
