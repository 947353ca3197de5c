#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "app/options/Translations.h"

#include <QCoreApplication>

#include <CLI/CLI.hpp>

#include <csignal>

using namespace gcnscope;

namespace {

ExitStatus run(Command &command, const std::string &path, const CommonOptions &options, Console console)
{
    ExitStatus status = ExitStatus::Rejected;
    try {
        status = command.run(withWorkspace(path, options, console), console);
    } catch (const Rejection &rejection) {
        console.report(rejection.diagnostic());
    }
    return console.finish() ? status : std::max(status, ExitStatus::Rejected);
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): CLI11 throws only for options that are declared wrongly.
int main(int argc, char **argv)
{
    signal(SIGPIPE, SIG_IGN);
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("gcnscope");
    ignoreSystemLocale();

    CLI::App program("Shows what LLVM's AMDGPU back end makes of a kernel.", "gcnscope-cli");
    addProgramOptions(program);
    program.require_subcommand(1);
    program.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);

    CommonOptions options;
    bool wantsJson = false;
    std::string reproducerFolder;
    Command *chosen = nullptr;
    std::string path;
    const std::array commands{makeTargetsCommand(),     makeCompileCommand(),     makeOccupancyCommand(),
                              makePressureCommand(),    makePassesCommand(),      makeTraceCommand(),
                              makeScheduleCommand(),    makeLegalityCommand(),    makeLegalizationCommand(),
                              makeAnnotateCommand(),    makeSweepCommand(),       makeCompareCommand(),
                              makeCheckCommand(),       makeReportCommand(),      makeCommandsCommand(),
                              makeMemoryModelCommand(), makeInstructionCommand(), makeCourseCommand()};
    for (const std::unique_ptr<Command> &command : commands) {
        CLI::App *declared = command->declare(program);
        options.addTo(*declared);
        declared->add_flag("--json", wantsJson, "Print one JSON object");
        declared
            ->add_option("--save-reproducer", reproducerFolder, "Where to save the input of a crash, for llc")
            ->type_name("FOLDER");
        command->constrain(*declared);
        declared->callback([&chosen, &command, &path, file = declared->get_option_no_throw("FILE")] {
            chosen = command.get();
            path = file ? file->as<std::string>() : "";
        });
    }

    try {
        parseArguments(program, argc, argv);
    } catch (const CLI::ParseError &error) {
        return int(program.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage);
    }
    return int(run(*chosen, path, options, Console(wantsJson, QString::fromStdString(reproducerFolder))));
}
