#include "app/cli/Command.h"
#include "app/cli/Arguments.h"
#include "app/cli/Blocking.h"
#include "core/jobs/Compiler.h"
#include "core/protocol/Json.h"
#include "core/toolchain/CompilerCommands.h"

namespace gcnscope {
namespace {

class CommandsCommand : public Command
{
public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command =
            program.add_subcommand("commands", "Print the clang and llc commands that give the same code");
        addFileArgument(*command, m_path);
        return command;
    }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        Compiler compiler;
        const Compilation result = compileAndWait(compiler, requestFor(m_path, options));
        console.report(result);
        console.set(json::header(result, compiler.catalog()));
        // The commands are wanted most where the back end fails.
        if (result.unit) {
            const QString commands = compilerCommands(result);
            if (console.wantsJson())
                console.set({{"commands", commands}});
            else
                console.print(commands);
        }
        return exitStatusOf(result.outcome);
    }

private:
    std::string m_path;
};

} // namespace

std::unique_ptr<Command> makeCommandsCommand()
{
    return std::make_unique<CommandsCommand>();
}

} // namespace gcnscope
