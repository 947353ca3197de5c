#include "core/backend/inspection/Inspection.h"

#include "core/analysis/TargetChoice.h"
#include "core/backend/CodeGenerator.h"
#include "core/backend/inspection/LegalityQueries.h"
#include "core/backend/inspection/LegalizationRecorder.h"
#include "core/backend/inspection/PipelineRecorder.h"
#include "core/backend/inspection/SavedSnapshot.h"

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

namespace gcnscope {

void runInspection(const InspectionJob &job, const ResultSink &sink)
{
    checkBackEndSettings(job.backEnd.settings, job.backEnd.target);
    switch (job.kind) {
    case InspectionJob::Kind::Pipeline:
        recordPipeline(job, sink);
        break;
    case InspectionJob::Kind::Legalization:
        recordLegalization(job.backEnd, sink);
        break;
    case InspectionJob::Kind::SavedSnapshot:
        sink(saveSnapshot(job.backEnd, job.lastPass, sink));
        break;
    }
}

Legality queryLegality(const LegalityJob &job, const Catalog &catalog)
{
    const Target target = chooseTarget(catalog, job.settings);
    if (target.processor.isR600())
        throw Rejection(whyNoGlobalIsel(target.processor.name));
    const auto machine =
        createTargetMachine(llvm::Triple(target.processor.triple()), target, job.settings.optLevel, false);
    // A subtarget is always some function's.
    llvm::LLVMContext context;
    llvm::Module module("", context);
    module.setDataLayout(machine->createDataLayout());
    const llvm::Function *function =
        llvm::Function::Create(llvm::FunctionType::get(llvm::Type::getVoidTy(context), false),
                               llvm::Function::ExternalLinkage, "f", module);
    return LegalityQueries(*machine->getSubtargetImpl(*function), module).ask(job.opcode, job.types);
}

} // namespace gcnscope
