#include "app/cli/KernelCommand.h"
#include "core/analysis/LineNotes.h"
#include "core/analysis/Origins.h"
#include "core/analysis/Uniformity.h"
#include "core/comparison/Figures.h"

#include <CLI/App.hpp>
#include <QJsonArray>

namespace gcnscope {
namespace {

QJsonObject objectOf(const Mix &mix)
{
    QJsonObject object{{"total", mix.total()}};
    for (const CostClass costClass : allCostClasses)
        object[comparison::className(costClass)] = mix[costClass];
    return object;
}

/// Prints what the window's gutters show.
class AnnotateCommand : public KernelCommand
{
    Q_DECLARE_TR_FUNCTIONS(AnnotateCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command = declareWithFile(program, "annotate",
                                            "Show the cost, divergence and remarks of each line of a kernel");
        command->add_flag("--ir", m_showsIr, "The lines of its IR, and not those of the file");
        return command;
    }

private:
    struct NotedLine {
        int number = 0;
        QString text{};
        LineNote note{};
    };

    void prepare(Request &request) override
    {
        request.stages = {Stage::Ir, Stage::Isa};
        request.pipeline = true;
    }

    void print(const Kernel &kernel, const Compilation &result, Console &console) override
    {
        const Listing &ir = stageOf(kernel, Stage::Ir);
        const Listing &isa = stageOf(kernel, Stage::Isa);
        if (!kernel.pipeline.value)
            throw Rejection(kernel.pipeline.absence);
        const QList<NotedLine> lines =
            m_showsIr || !result.request.source.isText() ? linesOf(ir, kernel) : linesOf(result, kernel);

        const IrIndex index(kernel);
        Mix rest = comparison::wholeMixOf(isa);
        for (const NotedLine &line : lines)
            rest -= line.note.cost;
        if (console.wantsJson()) {
            QJsonArray objects;
            for (const NotedLine &line : lines)
                objects << jsonOf(line, kernel, index);
            return console.set({{"lines", objects}, {"elsewhere", objectOf(rest)}});
        }
        console.print(tr(" line  cost\n"));
        for (const NotedLine &line : lines)
            console.print(printable(textOf(line, kernel, index)));
        if (rest.total() > 0)
            console.print(tr("\nOn no line here: %1\n").arg(describe(rest)));
    }

    static QList<NotedLine> linesOf(const Listing &ir, const Kernel &kernel)
    {
        const LineNotes notes = notesOfStage(kernel, Stage::Ir, {.explanations = true});
        QList<NotedLine> lines;
        for (int row = 0; row < ir.rowCount(); ++row)
            lines.append({row + 1, (ir.lines[row].kind == LineKind::Label ? "" : "  ") + ir.compactText(row),
                          notes.value(row)});
        return lines;
    }

    /// Only those with a note, since the file may hold many kernels.
    static QList<NotedLine> linesOf(const Compilation &result, const Kernel &kernel)
    {
        const LineNotes notes = notesOfFile(result, kernel, {}, {.explanations = true});
        const QStringList texts = QString::fromUtf8(result.request.source.content).remove('\r').split('\n');
        QList<NotedLine> lines;
        for (int number = 1; number <= texts.size(); ++number) {
            if (notes.contains(number))
                lines.append({number, texts[number - 1], notes[number]});
        }
        return lines;
    }

    static QJsonObject jsonOf(const NotedLine &line, const Kernel &kernel, const IrIndex &index)
    {
        const LineNote &note = line.note;
        QJsonArray loops;
        for (const std::optional<Mix> &mix : note.loops)
            loops << (mix ? QJsonValue(objectOf(*mix)) : QJsonValue());
        QJsonArray chain;
        for (const OriginId link : divergenceChain(pipelineOf(kernel).divergence, note.subject))
            chain << index.textOf(link);
        return {{"line", line.number},
                {"text", line.text},
                {"cost", objectOf(note.cost)},
                {"loops", loops},
                {"divergent", note.subject == OriginId::None ? QJsonValue() : QJsonValue(note.isDivergent)},
                {"chain", chain},
                {"remarks", QJsonArray::fromStringList(note.remarks)}};
    }

    static QString textOf(const NotedLine &line, const Kernel &kernel, const IrIndex &index)
    {
        const LineNote &note = line.note;
        const QString cost = note.cost.total() > 0 ? QString::number(note.cost.total()) : QString();
        const QString letter = note.subject == OriginId::None ? " " : note.isDivergent ? "D" : "U";
        QString text = QString::number(line.number).rightJustified(5) + cost.rightJustified(6) + ' ' + letter
                       + "  " + line.text;
        if (note.cost.total() > 0)
            text += "    ; " + describe(note.cost);

        QStringList details;
        for (const std::optional<Mix> &mix : note.loops)
            details << describeLoop(mix);
        const Line subject = stageOf(kernel, Stage::Ir).lines.value(index.rowOf(note.subject));
        if (note.isDivergent && subject.instructionClass == InstructionClass::Branch)
            details << tr("Divergent: %1").arg(describeChain(kernel, note.subject));
        for (const QString &detail : details + note.remarks)
            text += '\n' + QString(19, ' ') + "; " + detail.simplified();
        return text + '\n';
    }

    bool m_showsIr = false;
};

} // namespace

std::unique_ptr<Command> makeAnnotateCommand()
{
    return std::make_unique<AnnotateCommand>();
}

} // namespace gcnscope
