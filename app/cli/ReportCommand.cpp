#include "app/cli/Arguments.h"
#include "app/cli/Batches.h"
#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "core/jobs/Compiler.h"
#include "core/report/ReportJob.h"
#include "core/workspace/SavedWorkspace.h"

#include <QEventLoop>

namespace gcnscope {
namespace {

class ReportCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(ReportCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command = program.add_subcommand(
            "report", "Write one HTML file with the linked listings and the figures; -t A,B adds variants");
        addFileArgument(*command, m_path);
        command->add_option("-o,--output", m_output, "The file to write")
            ->type_name("OUT.html")
            ->check([](const std::string &path) { return path == "-" ? "needs the name of a file" : ""; })
            ->required();
        return command;
    }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        Compiler compiler;
        report::Contents contents{.isSaved = m_path != "-" && !options.workspace};
        contents.sides = sidesOfFile(m_path, options, compiler);
        if (options.workspace) {
            contents.shown = options.workspace->selection.variant;
            contents.firstKernel =
                options.kernel.isEmpty() ? options.workspace->selection.kernel : options.kernel;
            contents.isReceived = true;
        }
        ReportJob job(compiler, contents, QString::fromStdString(m_output));
        // It may be a workspace, which is not the source that is compiled.
        job.protect({QString::fromStdString(m_path)});

        QEventLoop loop;
        QString failure;
        QObject::connect(&job, &ExportJob::finished, &loop, [&](const QString &reason) {
            failure = reason;
            loop.quit();
        });
        runWithProgress(loop, [&job] { return job.status(); });

        comparison::Sides sides = job.sides();
        for (comparison::Side &side : sides)
            side.result.diagnostics += launchWarningsOf(side.result, side.launch);
        reportSides(sides, console);
        if (!failure.isEmpty())
            throw Rejection(failure, {job.path()});
        console.set({{"report", job.path()}});
        return worstStatusOf(sides);
    }

private:
    std::string m_path;
    std::string m_output;
};

} // namespace

std::unique_ptr<Command> makeReportCommand()
{
    return std::make_unique<ReportCommand>();
}

} // namespace gcnscope
