#include "app/cli/Arguments.h"
#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "core/analysis/TargetChoice.h"
#include "core/jobs/Compiler.h"
#include "core/reference/MemoryModel.h"
#include "core/reference/Probe.h"

#include <QJsonArray>

#include <CLI/CLI.hpp>

namespace gcnscope {
namespace {

void addChoice(CLI::App &command, const std::string &name, QString &value, const QStringList &choices,
               const std::string &help)
{
    command
        .add_option_function<std::string>(
            name, [&value](const std::string &text) { value = QString::fromStdString(text); }, help)
        ->transform(oneOf(choices));
}

class MemoryModelCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(MemoryModelCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command = program.add_subcommand(
            "memory-model", "Show the instructions that a load, store, atomic or fence becomes, and why");
        addChoice(*command, "--op", m_access.operation, MemoryAccess::operations(),
                  "The operation; default: load");
        addChoice(*command, "--ordering", m_access.ordering, MemoryAccess::orderings(),
                  "Its ordering, with none for a plain access; default: seq_cst");
        addChoice(*command, "--scope", m_access.scope, MemoryAccess::scopes(), "Its scope; default: system");
        addChoice(*command, "--space", m_access.space, MemoryAccess::spaces(),
                  "Its address space; default: global");
        command->add_flag("--volatile", m_access.isVolatile, "Make the access volatile");
        command->add_flag("--nontemporal", m_access.isNontemporal, "Mark the access as nontemporal");
        return command;
    }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        Compiler compiler;
        const Target target = chooseTarget(waitForCatalog(compiler), options.settings);
        if (const QString reason = m_access.whyImpossible(target.processor); !reason.isEmpty())
            throw Rejection(reason);

        const QString name = m_access.operation;
        const Source source = probeSource(name, m_access.kernel(name), target.processor);
        const Compilation compilation = compileAndWait(compiler, {.source = source,
                                                                  .settings = options.settings,
                                                                  .limits = options.limits,
                                                                  .stages = {Stage::Isa}});
        console.report(compilation);
        if (compilation.outcome != Outcome::Compiled)
            return exitStatusOf(compilation.outcome);

        const Detail detail =
            MemoryModel::explain(m_access, memorySequenceOf(compilation, name), target.processor);
        if (console.wantsJson())
            console.set(toJson(detail, target, source));
        else
            console.print(toText(detail, target));
        return ExitStatus::Done;
    }

private:
    static QJsonObject toJson(const Detail &detail, const Target &target, const Source &source)
    {
        QJsonArray instructions;
        QJsonArray explanations;
        for (const CodeLine &line : detail.code) {
            instructions << line.text;
            explanations.append(QJsonArray::fromStringList(line.notes));
        }
        return {{"target", target.processor.name},        {"operation", detail.title},
                {"summary", detail.paragraphs.join(' ')}, {"instructions", instructions},
                {"explanations", explanations},           {"ir", QString::fromUtf8(source.content)}};
    }

    static QString toText(const Detail &detail, const Target &target)
    {
        QStringList lines{tr("%1 on %2").arg(detail.title, target.id())};
        lines << detail.paragraphs << QString();
        for (const CodeLine &line : detail.code) {
            lines << "  " + line.text;
            for (const QString &note : line.notes)
                lines << "      " + note;
        }
        lines << QString() << detail.footnotes;
        return lines.join('\n') + '\n';
    }

    MemoryAccess m_access{.ordering = "seq_cst", .scope = "system"};
};

} // namespace

std::unique_ptr<Command> makeMemoryModelCommand()
{
    return std::make_unique<MemoryModelCommand>();
}

} // namespace gcnscope
