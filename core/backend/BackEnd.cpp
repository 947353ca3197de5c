#include "core/backend/BackEnd.h"

#include "core/analysis/TargetChoice.h"
#include "core/backend/CodeGenerator.h"
#include "core/backend/CompiledCode.h"
#include "core/backend/IrListing.h"
#include "core/backend/ProbingPassManager.h"

#include <llvm/CodeGen/CommandFlags.h>
#include <llvm/IR/Module.h>
#include <llvm/InitializePasses.h>
#include <llvm/PassRegistry.h>
#include <llvm/Support/BuryPointer.h>
#include <llvm/Support/TargetSelect.h>

namespace gcnscope {
namespace {

void generateCode(const BackEndJob &job, const ResultSink &sink)
{
    // Never destroyed: the job's process is about to end, and its client waits for that.
    CodeGenerator &generator = *new CodeGenerator(job, sink, /*followsOrigins=*/!job.stages.isEmpty());
    llvm::BuryPointer(&generator);
    if (job.moduleText == Stage::Ir) {
        generator.dropOtherFunctions();
        sink(ModuleText{generator.moduleIr()});
    }
    for (const QString &name : job.stages.contains(Stage::Ir) ? job.detailed : QStringList()) {
        if (const llvm::Function *function = generator.module().getFunction(name.toStdString());
            !function->isDeclaration())
            sink(StageListing{name, Stage::Ir, listIr(*function)});
    }
    if (!job.figures)
        generator.passes().stopAfter("legalizer");
    generator.tagOrigins();
    generator.buildPipeline();
    generator.run();
    if (job.moduleText == Stage::Isa)
        sink(ModuleText{generator.assembly()});
}

} // namespace

void initializeBackEnd()
{
    static const llvm::codegen::RegisterCodeGenFlags llcOptions;
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmPrinter();
    LLVMInitializeAMDGPUAsmParser();
    LLVMInitializeAMDGPUDisassembler();

    llvm::PassRegistry &registry = *llvm::PassRegistry::getPassRegistry();
    llvm::initializeCore(registry);
    llvm::initializeCodeGen(registry);
    llvm::initializeScalarOpts(registry);
    llvm::initializeVectorization(registry);
    llvm::initializeTransformUtils(registry);
}

void runBackEnd(const BackEndJob &job, const ResultSink &sink)
{
    checkBackEndSettings(job.settings, job.target);
    if (job.format == Format::Assembly || job.format == Format::Binary)
        readCompiledCode(job, sink);
    else
        generateCode(job, sink);
}

} // namespace gcnscope
