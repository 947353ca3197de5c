#include "app/cli/KernelCommand.h"
#include "app/cli/ListingText.h"
#include "core/analysis/PassGuide.h"
#include "core/protocol/Json.h"

#include <CLI/App.hpp>

namespace gcnscope {
namespace {

class PassesCommand : public KernelCommand
{
    Q_DECLARE_TR_FUNCTIONS(PassesCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command = declareWithFile(
            program, "passes", "List the passes that ran on a kernel, or print its code after them");
        CLI::Option *after =
            command->add_option("--after", m_pass, "Print the code after this pass")->type_name("PASS");
        command->add_flag("--changes", m_showsChanges, "Print the code after every pass that changed it")
            ->excludes(after);
        command
            ->add_flag("--module", m_asModule,
                       "With --after: print a whole .ll or .mir file that llc resumes from")
            ->needs(after);
        return command;
    }

    void constrain(CLI::App &command) override
    {
        command.get_option("--json")->excludes("--after", "--changes");
    }

private:
    void prepare(Request &request) override
    {
        request.pipeline = !m_asModule;
        request.pipelineIsTextOnly = m_showsChanges || !m_pass.empty();
        if (m_asModule)
            request.saveAfter = QString::fromStdString(m_pass);
    }

    void print(const Kernel &kernel, const Compilation &result, Console &console) override
    {
        if (result.savedSnapshot) {
            console.write(result.savedSnapshot->content);
            console.report(Diagnostic{Severity::Note, tr("Saved as %1, it resumes with: %2")
                                                          .arg(result.savedSnapshot->fileName,
                                                               result.savedSnapshot->commandLine())});
            return;
        }
        const Pipeline &pipeline = pipelineOf(kernel);
        if (!m_pass.empty())
            console.write(plainText(pipeline, pipeline.passes[passNamed(pipeline, m_pass)].snapshot));
        else if (m_showsChanges)
            printChanges(pipeline, console);
        else if (console.wantsJson())
            console.set({{"passes", json::passes(pipeline)}});
        else
            printTable(pipeline, console);
    }

    static void printChanges(const Pipeline &pipeline, Console &console)
    {
        for (const PassRun &pass : pipeline.passes) {
            if (pass.changed) {
                console.print(tr("; *** After %1 (%2) ***\n").arg(pass.name, pass.id()));
                console.write(plainText(pipeline, pass.snapshot));
                console.write("\n");
            }
        }
    }

    static void printTable(const Pipeline &pipeline, Console &console)
    {
        QList<QStringList> rows{
            {tr("pass"), tr("ms"), tr("instructions"), tr("peak VGPRs"), tr("what it does")}};
        std::optional<Phase> phase;
        for (const PassRun &pass : pipeline.passes) {
            if (std::exchange(phase, pass.phase) != pass.phase)
                rows << QStringList{phaseTitle(pass.phase)};
            const Snapshot &after = pipeline.snapshots[pass.snapshot];
            rows << QStringList{
                (pass.changed ? "* " : "  ") + pass.id(), QString::number(pass.milliseconds, 'f', 2),
                pass.changed ? QString::number(after.instructions) : QString(),
                pass.changed && after.peakVgprs ? QString::number(*after.peakVgprs) : QString(),
                describePass(pass.argument)};
        }
        console.print(formatTable(rows) + tr("\n* changed the code.\n"));
    }

    std::string m_pass;
    bool m_showsChanges = false;
    bool m_asModule = false;
};

} // namespace

std::unique_ptr<Command> makePassesCommand()
{
    return std::make_unique<PassesCommand>();
}

} // namespace gcnscope
