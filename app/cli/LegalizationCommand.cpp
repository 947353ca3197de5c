#include "app/cli/KernelCommand.h"
#include "core/analysis/LegalityFacts.h"
#include "core/analysis/Links.h"
#include "core/analysis/PassGuide.h"
#include "core/protocol/Json.h"

#include <CLI/App.hpp>

namespace gcnscope {
namespace {

class LegalizationCommand : public KernelCommand
{
    Q_DECLARE_TR_FUNCTIONS(LegalizationCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command = declareWithFile(
            program, "legalization", "Show what the legalizer did with each generic instruction of a kernel");
        command->add_flag("--hide-legal", m_hidesLegal, "Only the instructions that are not simply legal");
        return command;
    }

private:
    void prepare(Request &request) override { request.legalization = true; }

    void print(const Kernel &kernel, const Compilation &result, Console &console) override
    {
        if (!kernel.legalization.value)
            throw Rejection(kernel.legalization.absence);
        QJsonArray objects;
        QList<QStringList> rows{
            {tr("line"), tr("operation"), tr("action"), tr("bank"), "SelectionDAG", tr("became")}};
        for (const LegalizedInstruction &instruction : *kernel.legalization.value) {
            if (m_hidesLegal && isSimplyLegal(instruction, selectorOf(result)))
                continue;
            const int line = kernel.function.origin(instruction.origin).line;
            if (console.wantsJson())
                objects << objectOf(instruction, line);
            else
                rows << cellsOf(instruction, line);
        }
        if (console.wantsJson())
            console.set({{"instructions", objects}});
        else
            console.print(formatTable(rows));
    }

    static QJsonObject objectOf(const LegalizedInstruction &instruction, int line)
    {
        const auto orNull = [](const QString &text) {
            return text.isEmpty() ? QJsonValue() : QJsonValue(text);
        };
        QJsonObject object = json::legality(instruction.legality);
        object[u"text"] = instruction.text;
        object[u"line"] = line > 0 ? QJsonValue(line) : QJsonValue();
        object[u"became"] = QJsonArray::fromStringList(instruction.becameText);
        object[u"bank"] = orNull(instruction.bank);
        object[u"promoted_by"] = orNull(instruction.promotedBy);
        object[u"promoted_from"] = orNull(instruction.promotedFrom);
        object[u"expanded"] = instruction.wasExpanded;
        return object;
    }

    static QStringList cellsOf(const LegalizedInstruction &instruction, int line)
    {
        const Legality &legality = instruction.legality;
        QStringList actions{describePromotion(instruction), summarize(legality.steps)};
        actions.removeAll(QString());
        return {line > 0 ? QString::number(line) : QString(),
                (QStringList(legality.opcode) + legality.types).join(' '),
                actions.join("; "),
                instruction.bank,
                legality.dag ? summarize(*legality.dag) : QString(),
                summarizeOpcodes(instruction.becameText)};
    }

    bool m_hidesLegal = false;
};

} // namespace

std::unique_ptr<Command> makeLegalizationCommand()
{
    return std::make_unique<LegalizationCommand>();
}

} // namespace gcnscope
