#include "core/backend/Observer.h"

#include "core/backend/DiagnosticRelay.h"
#include "core/backend/IsaListing.h"
#include "core/backend/MachineCode.h"
#include "core/backend/MirListing.h"
#include "core/backend/OriginTags.h"
#include "core/backend/PrintedFunction.h"
#include "core/backend/R600Output.h"
#include "core/backend/ResourceReport.h"

#include <llvm/CodeGen/AsmPrinter.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/TargetRegisterInfo.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/Support/CommandLine.h>

namespace gcnscope {
namespace {

/// An instruction that two were merged into gets the origin of one of them, in place of none. This is for
/// these passes only, since others merge an instruction's location with its new neighbour's when they move
/// it.
void keepOriginsInMerges(ProbingPassManager &passes)
{
    auto *picksOne = static_cast<llvm::cl::opt<bool> *>(
        llvm::cl::getRegisteredOptions().lookup("pick-merged-source-locations"));
    for (const char *pass : {"si-load-store-opt", "branch-folder"}) {
        passes.before(pass, [picksOne](llvm::MachineFunction &) { *picksOne = true; });
        passes.after(pass, [picksOne](llvm::MachineFunction &) { *picksOne = false; });
    }
}

} // namespace

Observer::Observer(const BackEndJob &job, llvm::Module &module, const llvm::SmallVectorImpl<char> &assembly,
                   const ResultSink &sink)
    : m_job(job), m_assembly(assembly), m_sink(sink), m_relay(new DiagnosticRelay(sink))
{
    module.getContext().setDiagnosticHandler(std::unique_ptr<llvm::DiagnosticHandler>(m_relay));
    for (const llvm::Function &function : module) {
        if (!function.isDeclaration())
            m_functionNumbers.try_emplace(function.getName(), int(m_functionNumbers.size()));
    }
}

Observer::~Observer() = default;

void Observer::attachTo(ProbingPassManager &passes, bool followsOrigins)
{
    passes.before("amdgpu-lower-kernel-arguments",
                  [this](llvm::Function &function) { m_argumentLoadsEnd = argumentLoadsEnd(function); });
    passes.after("amdgpu-lower-kernel-arguments",
                 [this](llvm::Function &) { tagArgumentLoads(*m_argumentLoadsEnd); });
    for (const char *selector : {"irtranslator", "amdgpu-isel"})
        passes.after(selector, [](llvm::MachineFunction &function) { tagArgumentLoads(function); });
    keepOriginsInMerges(passes);
    // The last IR pass, so that errors in instruction selection have a function.
    passes.after("safe-stack", [this](llvm::Function &function) { enter(function); });

    const auto snapshotAfter = [&](const char *pass, Stage stage, Counted counted) {
        passes.after(pass, [this, stage, counted](llvm::MachineFunction &function) {
            snapshot(function, stage, counted);
        });
    };
    snapshotAfter("legalizer", Stage::Legalized, Counted::Nothing);
    snapshotAfter("finalize-isel", Stage::Selected, Counted::VirtualRegisters);
    // At every -O level this changes no instruction and is the last pass before allocation.
    snapshotAfter("amdgpu-pre-ra-long-branch-reg", Stage::Scheduled, Counted::VirtualRegisters);
    if (m_job.target.processor.isR600())
        snapshotAfter(m_job.settings.optLevel > 0 ? "machine-scheduler" : "twoaddressinstruction",
                      Stage::Scheduled, Counted::VirtualRegisters);
    snapshotAfter("virtregrewriter", Stage::Allocated, Counted::PhysicalRegisters);
    snapshotAfter("regallocfast", Stage::Allocated, Counted::PhysicalRegisters);
    if (followsOrigins)
        passes.watch(*this);

    passes.withPrinter([this](llvm::AsmPrinter &printer) {
        m_printed = new PrintedFunction(m_assembly);
        printer.addAsmPrinterHandler(std::unique_ptr<llvm::AsmPrinterHandler>(m_printed));
    });
    passes.after(ProbingPassManager::printer, [this](llvm::MachineFunction &function) { finish(function); });
}

/// After every pass and not only at the stages, so that all jobs give an instruction the same id.
void Observer::afterMachinePass(const PassName &, llvm::MachineFunction &function)
{
    enter(function.getFunction());
    if (m_isDetailed)
        identifyInstructions(function);
}

void Observer::enter(const llvm::Function &function)
{
    if (std::exchange(m_function, &function) == &function)
        return;
    m_name = QString::fromUtf8(function.getName());
    m_relay->setCurrentFunction(m_name);
    m_isDetailed = m_job.detailed.contains(m_name);
    m_stagesToCome = m_isDetailed ? m_job.stages : Stages();
    m_slots.reset();
}

bool Observer::wants(Stage stage) const
{
    return m_stagesToCome.contains(stage) && !m_relay->hasFailed(m_name);
}

void Observer::snapshot(llvm::MachineFunction &function, Stage stage, Counted counted)
{
    enter(function.getFunction());
    if (m_stagesToCome.isEmpty())
        return;
    identifyInstructions(function);
    // Allocation runs three times: for SGPRs, for whole-wave registers and for VGPRs.
    const llvm::MachineFunctionProperties &properties = function.getProperties();
    if (!wants(stage) || properties.hasFailedISel()
        || (stage == Stage::Allocated && !properties.hasNoVRegs()))
        return;

    m_stagesToCome.removeOne(stage);
    m_sink(StageListing{m_name, stage, list(function, counted)});
}

Listing Observer::list(llvm::MachineFunction &function, Counted counted, MirHistory *history)
{
    enter(function.getFunction());
    if (!m_slots) {
        m_slots = std::make_unique<llvm::ModuleSlotTracker>(m_function->getParent(),
                                                            /*ShouldInitializeAllMetadata=*/false);
        m_slots->incorporateFunction(*m_function);
    }
    return listMir(function, *m_slots, registersOf(function), counted, history);
}

void Observer::finish(llvm::MachineFunction &function)
{
    enter(function.getFunction());
    m_relay->setCurrentFunction({});
    if (m_relay->hasFailed(m_name) || !m_job.figures)
        return;
    if (m_job.target.processor.isR600()) {
        if (wants(Stage::Isa))
            m_sink(
                StageListing{m_name, Stage::Isa, listR600Isa(function, *m_printed, registersOf(function))});
        m_sink(Figures{m_name, readR600Resources(function, *m_printed)});
        return;
    }
    Resources resources = readResources(function, *m_printed, m_job.target, [this](const QString &complaint) {
        m_sink(Finding{{Severity::Warning,
                        tr("The assembler would reject the inline assembly: %1").arg(complaint),
                        {},
                        m_name}});
    });
    if (wants(Stage::Isa)) {
        const int number = m_functionNumbers.lookup(function.getName());
        m_sink(StageListing{m_name, Stage::Isa,
                            listIsa(function, *m_printed, registersOf(function), resources, number)});
    }

    resources.vgprSpills = m_relay->remarked(m_name, "VGPRSpill");
    resources.sgprSpills = m_relay->remarked(m_name, "SGPRSpill");
    if (resources.dynamicStack && resources.scratchBytes
        && !llvm::isCallableCC(m_function->getCallingConv())) {
        const QString message = tr("'%1' has a dynamic stack, from an alloca of variable size or a callee "
                                   "that may be recursive, so its scratch size is only a lower bound.");
        m_sink(Finding{{Severity::Warning,
                        message.arg(QString::fromStdString(llvm::demangle(function.getName()))),
                        {},
                        m_name}});
    }
    m_sink(Figures{m_name, resources});
}

PhysicalRegisters &Observer::registersOf(const llvm::MachineFunction &function)
{
    return m_registers ? *m_registers : m_registers.emplace(*function.getSubtarget().getRegisterInfo());
}

} // namespace gcnscope
