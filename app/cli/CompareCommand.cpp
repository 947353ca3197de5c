#include "app/cli/Arguments.h"
#include "app/cli/Batches.h"
#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "app/cli/ComparisonText.h"
#include "core/analysis/Links.h"
#include "core/analysis/Sequences.h"
#include "core/jobs/Compiler.h"

#include <CLI/App.hpp>

namespace gcnscope {
namespace {

using namespace comparison;

class CompareCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(CompareCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command = program.add_subcommand(
            "compare",
            "Compile a file for several GPUs, as in -t gfx942,gfx1201, -t families or -t all, and compare");
        addFileArgument(*command, m_path);
        command
            ->add_option(
                "--against", m_others,
                "One more variant: the first with these options, or with another version of the file")
            ->type_name("\"[FILE] OPTIONS\"")
            ->allow_extra_args(false)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        command->add_option("--figure", m_figure, "Print a matrix of kernels by variants with this figure")
            ->transform(CLI::IsMember(figureNames(), CLI::ignore_case));
        CLI::Option *diff = command->add_flag(
            "--diff", m_withDiff, "Print one kernel's code side by side, for up to four variants");
        command->add_option("--stage", m_stage, "The stage for --diff")
            ->transform(oneOfTheStages())
            ->needs(diff)
            ->capture_default_str();
        command->add_flag("--grouped", m_isGrouped, "Gather the code of --diff under what it came from")
            ->needs(diff);
        command->add_flag("--stages", m_withStages, "Add every stage's code to the JSON");
        return command;
    }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        Compiler compiler;
        console.setList("results", {});
        Sides sides;
        try {
            sides = sidesFor(options, compiler);
        } catch (const CLI::ParseError &error) {
            return wrongUsage(tr("In --against: %1").arg(QString::fromUtf8(error.what())), console);
        }
        const bool fitsSideBySide = sides.size() <= CodeDiff::maxSides;
        if (m_withDiff && !fitsSideBySide)
            return wrongUsage(tr("--diff takes up to %1 variants.").arg(CodeDiff::maxSides), console);

        // Listings are asked for only when it is known that they are of one kernel.
        const bool wantsDetail =
            m_withDiff
            || (fitsSideBySide && m_figure.empty() && (!console.wantsJson() || !options.kernel.isEmpty()));
        const Stages detail = wantsDetail ? detailStages() : Stages();
        for (Side &side : sides)
            side.result.request.stages = m_withStages               ? everyStage()
                                         : options.kernel.isEmpty() ? Stages()
                                                                    : detail;
        compileSides(compiler, sides);
        reportSides(sides, console);
        printFigures(sides, compiler.catalog(), console);

        const ExitStatus status = worstStatusOf(sides);
        const QList<Kernel> functions = functionsOf(sides);
        const auto hasSeveral = [](const Side &side) {
            return std::ranges::count_if(side.result.kernels,
                                         [](const Kernel &each) { return each.function.isKernel; })
                   > 1;
        };
        if (std::ranges::any_of(sides, hasSeveral))
            return m_withDiff ? wrongUsage(tr("The file has several kernels: choose one with -k."), console)
                              : status;
        if (wantsDetail && !functions.isEmpty())
            printDetail(withDetail(sides, options.kernel, compiler), console);
        return status;
    }

private:
    static ExitStatus wrongUsage(const QString &message, Console &console)
    {
        console.report(Diagnostic{Severity::Error, message});
        return ExitStatus::WrongUsage;
    }

    Stage stage() const { return stageNamed(QString::fromStdString(m_stage)).value_or(Stage::Isa); }

    Stages detailStages() const
    {
        Stages stages = everyStage();
        stages.removeIf([this](Stage each) {
            return each != Stage::Isa && (!m_withDiff || (each != Stage::Ir && each != stage()));
        });
        return stages;
    }

    Sides sidesFor(const CommonOptions &options, Compiler &compiler) const
    {
        if (m_others.empty())
            return sidesOfFile(m_path, options, compiler);
        const Request request = requestFor(m_path, options);
        Sides sides;
        addSides(sides, {.result = {.request = request}, .launch = options.launch}, compiler);
        for (const std::string &words : m_others) {
            CommonOptions own = options;
            own.settings.target = sides.first().result.request.settings.target;
            std::string path;
            CLI::App parser;
            parser.set_help_flag();
            parser.add_option("FILE", path);
            own.addTo(parser);
            parser.parse(words);
            const Source source = path.empty() ? request.source : Source::read(QString::fromStdString(path));
            addSides(sides,
                     {.result = {.request = {source, own.settings, own.limits, options.kernel}},
                      .launch = own.launch,
                      .version = QString::fromStdString(path)},
                     compiler);
        }
        return sides;
    }

    void printFigures(Sides sides, const Catalog &catalog, Console &console) const
    {
        for (Side &side : sides)
            side.result.request.stages = m_withStages ? everyStage() : Stages();
        const std::optional<Figure> figure = figureNamed(QString::fromStdString(m_figure));
        if (console.wantsJson())
            console.setList("results", resultsOf(sides, catalog));
        else if (!functionsOf(sides).isEmpty())
            console.print(figure ? matrixText(sides, *figure) : figuresText(sides));
    }

    Sides withDetail(Sides sides, const QString &kernel, Compiler &compiler) const
    {
        if (sides.first().result.request.stages.isEmpty()) {
            for (Side &side : sides)
                side.result.request.stages = detailStages();
            compileSides(compiler, sides);
        }
        const Source current = sides.first().result.request.source;
        for (Side &side : sides) {
            if (const Source &own = side.result.request.source; own.isText() && current.isText())
                followLines(side.result, LineMap(own.content, current.content));
        }
        chooseKernel(sides, kernel);
        return sides;
    }

    void printDetail(const Sides &sides, Console &console) const
    {
        const CodeDiff diff(m_withDiff ? sides : Sides(), stage(),
                            m_isGrouped ? CodeDiff::Order::Grouped : CodeDiff::Order::Program);
        for (const Side &side : diff.sides()) {
            if (side.compiled() && !side.listing(stage()))
                console.report(Diagnostic{Severity::Warning,
                                          QString("[%1] %2").arg(side.title, side.absenceOf(stage()))});
        }
        if (console.wantsJson())
            console.set({{"comparison", comparisonJson(sides, m_withDiff ? &diff : nullptr)}});
        else
            console.print(changesText(sides) + (diff.rows().isEmpty() ? QString() : diffText(diff)));
    }

    std::string m_path;
    std::vector<std::string> m_others;
    std::string m_figure;
    std::string m_stage = "isa";
    bool m_withDiff = false;
    bool m_isGrouped = false;
    bool m_withStages = false;
};

} // namespace

std::unique_ptr<Command> makeCompareCommand()
{
    return std::make_unique<CompareCommand>();
}

} // namespace gcnscope
