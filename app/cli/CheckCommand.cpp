#include "app/cli/Arguments.h"
#include "app/cli/Batches.h"
#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "core/comparison/Budget.h"
#include "core/jobs/Compiler.h"

#include <QJsonArray>

#include <CLI/App.hpp>

namespace gcnscope {
namespace {

using namespace comparison;

class CheckCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command = program.add_subcommand(
            "check", "Exit with 4 if a kernel is over a budget, or worse than in a saved result");
        addFileArgument(*command, m_path);
        const auto addLimit = [&](const std::string &name, Figure figure, const std::string &help) {
            command
                ->add_option_function<double>(
                    name, [this, figure](double limit) { m_budget.limits[figure] = limit; }, help)
                ->type_name("N")
                ->check(notNegative);
        };
        addLimit("--min-occupancy", Figure::Waves, "The fewest waves per SIMD at launch");
        addLimit("--max-vgprs", Figure::Vgprs, "The most VGPRs");
        addLimit("--max-agprs", Figure::Agprs, "The most AGPRs");
        addLimit("--max-sgprs", Figure::Sgprs, "The most SGPRs");
        addLimit("--max-scratch", Figure::Scratch, "The most bytes of scratch for each work-item");
        addLimit("--max-lds", Figure::Lds, "The most bytes of LDS");
        addLimit("--max-code", Figure::Code, "The most bytes of code");
        command->add_flag_callback(
            "--no-spills", [this] { m_budget.limits[Figure::Spills] = 0; }, "No register may be spilled");
        CLI::Option *baseline = command
                                    ->add_option("--baseline", m_baseline,
                                                 "What compile --json or compare --json printed earlier")
                                    ->type_name("OLD.json");
        command
            ->add_option(
                "--figures", m_watched,
                "Those that must be no worse than in the baseline; default: all but instructions and code")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
            ->transform(CLI::IsMember(figureNames(), CLI::ignore_case))
            ->needs(baseline);
        command->add_option("--tolerance", m_budget.tolerance, "By how many percent they may be worse")
            ->type_name("PERCENT")
            ->check(notNegative)
            ->needs(baseline);
        return command;
    }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        console.set({{"violations", QJsonArray()}});
        if (m_budget.limits.isEmpty() && !m_baseline) {
            console.report(Diagnostic{Severity::Error, tr("There is nothing to check: give a limit, such as "
                                                          "--max-vgprs or --no-spills, or a --baseline.")});
            return ExitStatus::WrongUsage;
        }
        for (const Figure figure : allFigures) {
            if (m_watched.empty() ? figure < Figure::Instructions
                                  : std::ranges::count(m_watched, figureName(figure).toStdString()) > 0)
                m_budget.watched << figure;
        }
        if (m_baseline)
            m_saved = readSavedResults(QString::fromStdString(*m_baseline));

        Compiler compiler;
        Sides sides = sidesFor(options, compiler);
        compileSides(compiler, sides);
        console.setList("results",
                        console.wantsJson() ? resultsOf(sides, compiler.catalog()) : QByteArrayList());
        QJsonArray violations;
        for (Side &side : sides)
            check(side, sides.size() > 1, compiler.catalog(), violations);
        reportSides(sides, console);
        console.set({{"violations", violations}});

        // A kernel that did not compile was not checked, which matters more.
        const ExitStatus status = worstStatusOf(sides);
        if (!console.wantsJson())
            printVerdict(violations, status == ExitStatus::Done, console);
        return status == ExitStatus::Done && !violations.isEmpty() ? ExitStatus::OverBudget : status;
    }

private:
    static std::string notNegative(const std::string &text)
    {
        bool isNumber = false;
        const double number = QByteArray::fromStdString(text).toDouble(&isNumber);
        return isNumber && std::isfinite(number) && number >= 0 ? "" : "must be a number from 0 on";
    }

    /// Without -t, the GPUs are those of the baseline.
    Sides sidesFor(const CommonOptions &options, Compiler &compiler) const
    {
        QStringList targets = splitTargets(options.settings.target);
        if (std::ranges::any_of(targets, isGroupOfTargets))
            targets = expandTargets(targets, waitForCatalog(compiler));
        const Request request = requestFor(m_path, options);
        Sides sides;
        const auto add = [&](const QString &target, std::optional<int> waveSize) {
            sides.append({.result = {.request = request}, .launch = options.launch});
            sides.last().result.request.settings.target = target;
            sides.last().result.request.settings.waveSize =
                request.settings.waveSize ? request.settings.waveSize : waveSize;
        };
        for (const QString &target : std::as_const(targets))
            add(target, std::nullopt);
        for (const SavedResult &saved : targets.isEmpty() ? m_saved : QList<SavedResult>())
            add(saved.target, saved.waveSize);
        if (sides.isEmpty())
            add({}, std::nullopt);
        return sides;
    }

    void check(Side &side, bool isOneOfSeveral, const Catalog &catalog, QJsonArray &violations) const
    {
        Compilation &result = side.result;
        if (!result.unit)
            return;
        const Target &target = result.unit->target;
        const SavedResult *saved = savedResultFor(m_saved, target);
        if (saved) {
            result.diagnostics += mismatchesWith(*saved, result, catalog.llvmVersion);
        } else if (m_baseline) {
            result.diagnostics << Diagnostic{Severity::Error,
                                             tr("The baseline has no result for %1.").arg(target.id())};
            result.outcome = std::max(result.outcome, Outcome::Rejected);
        }
        result.diagnostics += inapplicableLimits(m_budget, result);
        for (const Violation &violation : violationsOf(result, side.launch, m_budget, saved)) {
            violations << QJsonObject{
                {"kernel", violation.kernel},
                {"target", target.id()},
                {"figure", figureName(violation.figure)},
                {"value", violation.value ? QJsonValue(*violation.value) : QJsonValue()},
                {"limit", violation.limit},
                {"message",
                 isOneOfSeveral ? QString("[%1] %2").arg(side.title, violation.message) : violation.message}};
        }
    }

    static void printVerdict(const QJsonArray &violations, bool isComplete, Console &console)
    {
        for (const QJsonValue violation : violations)
            console.print(printable(violation["message"].toString()) + '\n');
        if (violations.isEmpty() && isComplete)
            console.print(tr("Every kernel is within its budget.\n"));
    }

    std::string m_path;
    std::optional<std::string> m_baseline;
    std::vector<std::string> m_watched;
    Budget m_budget;
    QList<SavedResult> m_saved;
};

} // namespace

std::unique_ptr<Command> makeCheckCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace gcnscope
