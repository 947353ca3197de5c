#include "app/cli/KernelCommand.h"

#include "app/cli/Arguments.h"
#include "app/cli/Blocking.h"
#include "core/jobs/Compiler.h"
#include "core/protocol/Json.h"
#include "core/workspace/SavedWorkspace.h"

#include <CLI/App.hpp>

namespace gcnscope {

ExitStatus KernelCommand::run(const CommonOptions &options, Console &console)
{
    Compiler compiler;
    m_compiler = &compiler;
    m_options = &options;
    Request request = requestFor(m_path, options);
    if (request.only.isEmpty() && options.workspace)
        request.only = options.workspace->selection.kernel;
    prepare(request);
    const Compilation result = compileAndWait(compiler, request);
    console.report(result);
    console.set(json::header(result, compiler.catalog()));

    const Kernel *kernel = result.kernelOrFirst(request.only);
    if (!kernel)
        return exitStatusOf(result.outcome);
    if (std::ranges::count_if(result.kernels, [](const Kernel &k) { return k.function.isKernel; }) > 1) {
        console.report(Diagnostic{Severity::Error, tr("The file has several kernels: choose one with -k.")});
        return ExitStatus::WrongUsage;
    }
    console.set({{"kernel", kernel->function.name}});
    try {
        print(*kernel, result, console);
    } catch (const Rejection &) {
        // A failed compile has given the reason already.
        if (result.outcome == Outcome::Compiled)
            throw;
    }
    return exitStatusOf(result.outcome);
}

CLI::App *KernelCommand::declareWithFile(CLI::App &program, const std::string &name,
                                         const std::string &description)
{
    CLI::App *command = program.add_subcommand(name, description);
    addFileArgument(*command, m_path);
    return command;
}

const Listing &KernelCommand::stageOf(const Kernel &kernel, Stage stage)
{
    if (!kernel.stage(stage).listing)
        throw Rejection(kernel.stage(stage).absence);
    return *kernel.stage(stage).listing;
}

const Pipeline &KernelCommand::pipelineOf(const Kernel &kernel)
{
    if (!kernel.pipeline.value)
        throw Rejection(kernel.pipeline.absence);
    return *kernel.pipeline.value;
}

int KernelCommand::passNamed(const Pipeline &pipeline, const std::string &id)
{
    const std::optional<int> index = pipeline.indexOf(QString::fromStdString(id));
    if (!index)
        throw Rejection(tr("No pass '%1' ran. `gcnscope-cli passes` lists those that did.")
                            .arg(QString::fromStdString(id)));
    return *index;
}

} // namespace gcnscope
