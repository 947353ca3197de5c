#include "core/backend/inspection/PipelineRecorder.h"

#include "core/analysis/PassGuide.h"
#include "core/backend/CodeGenerator.h"
#include "core/backend/DiagnosticRelay.h"
#include "core/backend/IrListing.h"
#include "core/backend/MachineCode.h"
#include "core/backend/MirHistory.h"
#include "core/backend/Observer.h"
#include "core/backend/inspection/DagHook.h"
#include "core/backend/inspection/LinePool.h"
#include "core/backend/inspection/SchedulerHook.h"
#include "core/backend/inspection/Uniformity.h"

#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ValueHandle.h>
#include <llvm/IR/ValueMap.h>
#include <llvm/Support/BuryPointer.h>

#include <ctime>

namespace gcnscope {
namespace {

/// Ids for IR instructions, apart from those of machine instructions. LLVM recycles addresses, so
/// an entry goes when its instruction does.
class IrIds
{
public:
    InstructionId of(const llvm::Instruction &instruction)
    {
        InstructionId &id = m_ids[&instruction];
        if (id == InstructionId::None)
            id = InstructionId(++m_last);
        return id;
    }

private:
    struct Config : llvm::ValueMapConfig<const llvm::Value *> {
        enum { FollowRAUW = false };
    };
    llvm::ValueMap<const llvm::Value *, InstructionId, Config> m_ids;
    quint32 m_last = 1U << 31;
};

Counted countedIn(const llvm::MachineFunction &function)
{
    const llvm::MachineFunctionProperties &properties = function.getProperties();
    const auto isGeneric = [](const llvm::MachineBasicBlock &block) {
        return llvm::any_of(
            block, [](const llvm::MachineInstr &instruction) { return instruction.isPreISelOpcode(); });
    };
    if (properties.hasNoVRegs())
        return Counted::PhysicalRegisters;
    return llvm::any_of(function, isGeneric) ? Counted::Nothing : Counted::VirtualRegisters;
}

class PipelineRecorder : private PassWatcher
{
public:
    PipelineRecorder(const InspectionJob &job, const ResultSink &sink)
        : m_sink(sink),
          m_generator(job.backEnd, sink, /*followsOrigins=*/true),
          m_name(job.backEnd.detailed.first()),
          m_isTextOnly(job.isTextOnly)
    {}

    void run()
    {
        llvm::Function &function = *m_generator.module().getFunction(m_name.toStdString());
        m_generator.passes().watch(*this);
        m_generator.observer().relay().collectRemarks(
            m_name, [this](Remark remark) { m_part.remarks << std::move(remark); });
        if (!m_isTextOnly) {
            watchSelectedDags(function, [this](Dag dag) { m_part.dags << std::move(dag); });
            watchSchedulingRegions(m_name,
                                   [this](DependenceGraph region) { m_part.regions << std::move(region); });
        }
        m_generator.tagOrigins();
        if (llvm::MachineFunction *code = m_generator.parsedCodeOf(function)) {
            identifyInstructions(*code);
            snapshotMachineCode(*code);
        } else {
            m_part.divergence = analyseDivergence(function, m_generator.machine());
            snapshotIr(function);
        }
        m_generator.buildPipeline();
        m_start = std::clock();
        m_generator.run();
    }

private:
    bool isOurs(const llvm::Function &function) const
    {
        return !function.isDeclaration() && QString::fromUtf8(function.getName()) == m_name;
    }

    void afterModulePass(const PassName &pass, llvm::Module &module) override
    {
        // By name, since some passes replace a function with a copy.
        if (llvm::Function *function = module.getFunction(m_name.toStdString()))
            afterFunctionPass(pass, *function);
    }

    void afterFunctionPass(const PassName &pass, llvm::Function &function) override
    {
        // GlobalISel's pipeline has IR passes after selection too, which no longer touch the code.
        if (isOurs(function) && !m_hasMachineCode)
            record(pass, [&] { return !pass.isInterleaved && snapshotIr(function); });
        if (!pass.isInterleaved)
            m_start = std::clock();
    }

    void afterMachinePass(const PassName &pass, llvm::MachineFunction &function) override
    {
        // After a failure of GlobalISel, what follows is SelectionDAG's work.
        if (isOurs(function.getFunction()) && !m_generator.observer().relay().hasFailed(m_name)) {
            const bool isIdleFallback = pass.argument == "amdgpu-isel" && m_hasMachineCode;
            if (!isIdleFallback)
                record(pass, [&] { return snapshotMachineCode(function); });
        }
        m_start = std::clock();
    }

    void record(const PassName &pass, const std::function<bool()> &snapshot)
    {
        // Processor time, so that other jobs on the same core do not show as a slow pass. That of
        // interleaved passes goes to the last of them, as their changes do.
        const double milliseconds =
            pass.isInterleaved ? 0 : 1e3 * double(std::clock() - m_start) / CLOCKS_PER_SEC;
        const QString argument = QString::fromStdString(pass.argument);
        m_phase = std::max(m_phase, earliestPhaseOf(argument));
        const bool changed = snapshot();
        m_part.passes << PassRun{QString::fromStdString(pass.title),
                                 argument,
                                 pass.instance,
                                 m_phase,
                                 changed,
                                 milliseconds,
                                 m_snapshotCount - 1};
        m_part.sharedLines = m_pool.takeNewLines();
        m_sink(PipelinePart{std::exchange(m_part, {})});
    }

    /// These return whether the text has changed.
    bool snapshotIr(const llvm::Function &function)
    {
        const size_t fingerprint = fingerprintOf(function);
        if (std::exchange(m_fingerprint, fingerprint) == fingerprint)
            return false;
        PrintedIr printed(function);
        if (printed.text == m_irText)
            return false;
        const Listing listing = listIr(function, printed, [this](const llvm::Instruction &instruction) {
            return m_irIds.of(instruction);
        });
        m_irText = std::move(printed.text);
        return addSnapshot(listing);
    }

    bool snapshotMachineCode(llvm::MachineFunction &function)
    {
        if (!m_history.advance(function))
            return false;
        m_hasMachineCode = true;
        const Counted counted = m_isTextOnly ? Counted::Nothing : countedIn(function);
        return addSnapshot(m_generator.observer().list(function, counted, &m_history));
    }

    bool addSnapshot(const Listing &listing)
    {
        const std::optional<int> peak = listing.peakRow();
        m_part.snapshots << Snapshot{m_pool.share(listing, m_history.earlierRows()),
                                     listing.blocks,
                                     listing.counted,
                                     m_hasMachineCode,
                                     int(listing.instructionRows().size()),
                                     peak ? std::optional(listing.lines[*peak].pressure.vgprs)
                                          : std::nullopt};
        ++m_snapshotCount;
        return std::exchange(m_text, listing.utf8) != listing.utf8;
    }

    const ResultSink &m_sink;
    CodeGenerator m_generator;
    QString m_name;
    bool m_isTextOnly;
    std::clock_t m_start = 0;
    Pipeline m_part;
    LinePool m_pool;
    Phase m_phase = Phase::IrLowering;
    int m_snapshotCount = 0;
    bool m_hasMachineCode = false;
    QByteArray m_text;
    IrIds m_irIds;
    std::string m_irText;
    size_t m_fingerprint = 0;
    MirHistory m_history;
};

} // namespace

void recordPipeline(const InspectionJob &job, const ResultSink &sink)
{
    auto recorder = std::make_unique<PipelineRecorder>(job, sink);
    recorder->run();
    llvm::BuryPointer(std::move(recorder));
}

} // namespace gcnscope
