#pragma once

#include "app/cli/Console.h"
#include "app/options/CommonOptions.h"

namespace gcnscope {

/// One of gcnscope-cli's commands.
class Command
{
public:
    virtual ~Command() = default;

    /// Adds the command to `program`, with its own options, and returns it.
    virtual CLI::App *declare(CLI::App &program) = 0;
    /// Requires or excludes some of the common options, which `command` has by now.
    virtual void constrain(CLI::App & /*command*/) {}
    /// Throws a Rejection for a bad input or setting.
    virtual ExitStatus run(const CommonOptions &options, Console &console) = 0;
};

std::unique_ptr<Command> makeTargetsCommand();
std::unique_ptr<Command> makeCompileCommand();
std::unique_ptr<Command> makeOccupancyCommand();
std::unique_ptr<Command> makePressureCommand();
std::unique_ptr<Command> makePassesCommand();
std::unique_ptr<Command> makeTraceCommand();
std::unique_ptr<Command> makeScheduleCommand();
std::unique_ptr<Command> makeLegalityCommand();
std::unique_ptr<Command> makeLegalizationCommand();
std::unique_ptr<Command> makeAnnotateCommand();
std::unique_ptr<Command> makeSweepCommand();
std::unique_ptr<Command> makeCompareCommand();
std::unique_ptr<Command> makeCheckCommand();
std::unique_ptr<Command> makeReportCommand();
std::unique_ptr<Command> makeCommandsCommand();
std::unique_ptr<Command> makeMemoryModelCommand();
std::unique_ptr<Command> makeInstructionCommand();
std::unique_ptr<Command> makeCourseCommand();

} // namespace gcnscope
