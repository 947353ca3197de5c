#include "core/frontend/FrontEnd.h"

#include "core/frontend/Bitcode.h"
#include "core/frontend/ClangCompiler.h"
#include "core/frontend/CompiledInput.h"
#include "core/frontend/IrReader.h"
#include "core/frontend/MirInput.h"
#include "core/frontend/ModuleChecks.h"
#include "core/frontend/ModuleContents.h"

#include <llvm/Support/BuryPointer.h>

namespace gcnscope {
namespace {

struct FrontEnd {
    Q_DECLARE_TR_FUNCTIONS(FrontEnd)
};

std::optional<Unit> unitOf(LoadedModule loaded, const FrontEndJob &job, const ResultSink &sink)
{
    if (!loaded.module)
        return std::nullopt;
    describeContents(loaded, job);
    checkModule(loaded, job.source, sink);
    loaded.unit.code = bitcodeOf(*loaded.module);
    llvm::BuryPointer(std::move(loaded.module));
    return std::move(loaded.unit);
}

std::optional<Unit> read(const FrontEndJob &job, const Catalog &catalog, llvm::LLVMContext &context,
                         const ResultSink &sink)
{
    switch (job.source.format) {
    case Format::OpenCl:
    case Format::Hip:
        return unitOf(compileWithClang(job, catalog, context, sink), job, sink);
    case Format::Ir:
    case Format::Bitcode:
        return unitOf(readIr(job, catalog, context, sink), job, sink);
    case Format::Mir:
        return readMir(job, catalog, sink);
    case Format::Assembly:
        return readAssembly(job, catalog, sink);
    case Format::Binary:
        return readBinary(job, catalog, sink);
    }
    return std::nullopt;
}

void warnOfDynamicLds(const Unit &unit, const Source &source, const ResultSink &sink)
{
    const QString message =
        FrontEnd::tr("'%1' has dynamic LDS, which is sized at launch. LLVM's figures leave it out: give its "
                     "size (--dynamic-lds) for the launch occupancy.");
    for (const Function &function : unit.functions) {
        if (function.isKernel && function.hasDynamicLds)
            sink(Diagnostic{Severity::Warning, message.arg(function.displayName),
                            unit.locate(function.origin(OriginId::Signature), source.path), function.name});
    }
}

} // namespace

void runFrontEnd(const FrontEndJob &job, const Catalog &catalog, const ResultSink &sink)
{
    if (!job.settings.startBefore.isEmpty() && job.source.format != Format::Mir)
        sink(Diagnostic{Severity::Warning,
                        FrontEnd::tr("Only MIR can start before a pass, so that setting is ignored.")});
    // Never destroyed, nor is the module: the job's process is about to end, and its client waits for that.
    llvm::LLVMContext &context = *new llvm::LLVMContext;
    llvm::BuryPointer(&context);
    if (std::optional<Unit> unit = read(job, catalog, context, sink)) {
        warnOfDynamicLds(*unit, job.source, sink);
        sink(std::move(*unit));
    }
}

} // namespace gcnscope
