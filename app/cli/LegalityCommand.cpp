#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "core/analysis/LegalityFacts.h"
#include "core/analysis/PassGuide.h"
#include "core/analysis/TargetChoice.h"
#include "core/jobs/Compiler.h"
#include "core/jobs/Failures.h"
#include "core/protocol/Json.h"

#include <CLI/App.hpp>

namespace gcnscope {
namespace {

class LegalityCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(LegalityCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command =
            program.add_subcommand("legality", "Say what the legalizer does with an operation on a GPU");
        command->add_option("OPCODE", m_opcode, "A generic opcode, such as G_ADD")->required();
        command->add_option("TYPE", m_types, "Its types, such as s16, p1 or v2s16")
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        return command;
    }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        Compiler compiler;
        const Target target = chooseTarget(waitForCatalog(compiler), options.settings);
        LegalityJob job{options.settings, QString::fromStdString(m_opcode)};
        for (const std::string &type : m_types)
            job.types << QString::fromStdString(type);

        for (const JobResult &result : runAndWait(compiler, job, options.limits)) {
            if (const auto *diagnostic = std::get_if<Diagnostic>(&result))
                throw Rejection(diagnostic->message);
            if (const auto *legality = std::get_if<Legality>(&result))
                print(*legality, target, console);
            if (const auto *end = std::get_if<JobEnd>(&result); end && end->cause != JobEnd::Cause::Done) {
                console.report(Diagnostic{Severity::Error, describe(*end, options.limits)});
                return ExitStatus::Crashed;
            }
        }
        return ExitStatus::Done;
    }

private:
    static void print(const Legality &legality, const Target &target, Console &console)
    {
        if (console.wantsJson()) {
            console.set(json::legality(legality));
            console.set({{"target", target.processor.name}});
            return;
        }
        console.print(
            tr("%1 %2 on %3\nGlobalISel: %4\n")
                .arg(legality.opcode, legality.types.join(' '), target.id(), describeSteps(legality.steps)));
        if (legality.dag)
            console.print(tr("SelectionDAG: %1\n").arg(describeDagLegality(*legality.dag)));
    }

    std::string m_opcode;
    std::vector<std::string> m_types;
};

} // namespace

std::unique_ptr<Command> makeLegalityCommand()
{
    return std::make_unique<LegalityCommand>();
}

} // namespace gcnscope
