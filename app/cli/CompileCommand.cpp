#include "app/cli/Arguments.h"
#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "app/cli/ListingText.h"
#include "core/analysis/Advice.h"
#include "core/jobs/Compiler.h"
#include "core/protocol/Json.h"
#include "core/protocol/StagesJson.h"

#include <QJsonDocument>

#include <CLI/App.hpp>

namespace gcnscope {
namespace {

/// Makes each kernel's JSON as soon as it is complete, while the worker is busy with the others.
class KernelTexts
{
public:
    explicit KernelTexts(const Launch &launch) : m_launch(launch) {}

    void update(const Compilation &compilation)
    {
        for (const Kernel &kernel : compilation.kernels) {
            const auto isSettled = [&](Stage stage) { return kernel.stage(stage).isSettled(); };
            if (kernel.state == Kernel::State::Compiled
                && std::ranges::all_of(compilation.request.stages, isSettled)
                && !m_texts.contains(kernel.function.name))
                m_texts[kernel.function.name] = textOf(kernel, compilation);
        }
    }

    QByteArrayList inState(Kernel::State state, const Compilation &compilation) const
    {
        QByteArrayList texts;
        for (const Kernel &kernel : compilation.kernels) {
            if (kernel.state != state)
                continue;
            const bool isMade = state == Kernel::State::Compiled && m_texts.contains(kernel.function.name);
            texts << (isMade ? m_texts[kernel.function.name] : textOf(kernel, compilation));
        }
        return texts;
    }

private:
    QByteArray textOf(const Kernel &kernel, const Compilation &compilation) const
    {
        return json::kernelText(kernel, compilation, m_launch);
    }

    Launch m_launch;
    QHash<QString, QByteArray> m_texts;
};

class CompileCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(CompileCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command = program.add_subcommand(
            "compile", "Compile a file and report each kernel's resources and occupancy");
        addFileArgument(*command, m_path);
        CLI::Option *all =
            command->add_flag("--stages", m_withStages, "Add every stage's code, with origins and pressure");
        command->add_option("--emit", m_emitted, "Print just one stage's text")
            ->transform(oneOfTheStages())
            ->excludes(all);
        return command;
    }

    void constrain(CLI::App &command) override { command.get_option("--emit")->excludes("--json"); }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        Compiler compiler;
        if (console.wantsJson())
            console.setList("kernels", {});
        Request request = requestFor(m_path, options);
        if (const std::optional<Stage> stage = stageNamed(QString::fromStdString(m_emitted)))
            return emitStage(compiler, request, *stage, console);
        if (m_withStages)
            request.stages = everyStage();

        KernelTexts texts(options.launch);
        const Compilation result = compileAndWait(compiler, request, [&](const Compilation &partial) {
            if (console.wantsJson())
                texts.update(partial);
        });
        console.report(result);
        for (const Diagnostic &warning : launchWarningsOf(result, options.launch))
            console.report(warning);
        if (console.wantsJson()) {
            console.set(json::header(result, compiler.catalog()));
            console.setList("kernels", texts.inState(Kernel::State::Compiled, result));
            console.setList("failed_kernels", texts.inState(Kernel::State::Failed, result));
        } else if (!result.kernels.isEmpty()) {
            printFigures(result, options.launch, console);
            printStages(result, console);
        }
        return exitStatusOf(result.outcome);
    }

private:
    static ExitStatus emitStage(Compiler &compiler, Request request, Stage stage, Console &console)
    {
        request.stages = {stage};
        if (!request.source.isCompiled()
            && (stage == Stage::Isa || (stage == Stage::Ir && request.source.format != Format::Mir)))
            request.moduleText = stage;
        const Compilation result = compileAndWait(compiler, request);
        console.report(result);
        console.write(result.moduleText);

        Outcome outcome = result.outcome;
        for (const Kernel &kernel : result.moduleText.isEmpty() ? result.kernels : QList<Kernel>()) {
            const StageResult &shown = kernel.stage(stage);
            if (shown.listing && !request.moduleText) {
                console.write(plainText(*shown.listing) + '\n');
            } else if (kernel.state == Kernel::State::Compiled && !shown.listing) {
                console.report(Diagnostic{Severity::Error, shown.absence, {}, kernel.function.name});
                outcome = std::max(outcome, Outcome::Rejected);
            }
        }
        return exitStatusOf(outcome);
    }

    static void printFigures(const Compilation &result, const Launch &launch, Console &console)
    {
        const Target &target = result.unit->target;
        const Hardware hardware = hardwareOf(target);
        QList<QStringList> rows{{tr("kernel"), "VGPRs", "AGPRs", "SGPRs", tr("VGPR spills"),
                                 tr("SGPR spills"), tr("scratch"), "LDS", tr("code"), tr("instructions"),
                                 tr("waves"), "LLVM", tr("limited by")}};
        for (const Kernel &kernel : result.kernels)
            rows << rowOf(kernel, occupancyOf(hardware, kernel, launch));
        console.print(tr("%1 (%2), wave%3\n\n").arg(target.id(), target.processor.family).arg(target.waveSize)
                      + formatTable(rows));
        console.print(tr("\nScratch, LDS and code are in bytes. Waves are per SIMD, of %1: at launch, and as "
                         "LLVM reports them.\n")
                          .arg(hardware.wavesPerSimd));
        if (const Kernel &only = result.kernels.first();
            result.kernels.size() == 1 && only.state == Kernel::State::Compiled)
            console.print(explainOccupancy(hardware, only, launch) + '\n');
    }

    static QStringList rowOf(const Kernel &kernel, const Occupancy &occupancy)
    {
        const QString &name = kernel.function.displayName;
        if (kernel.state != Kernel::State::Compiled)
            return {tr("%1 (failed)").arg(name)};
        const auto known = [](const auto &figure) { return figure ? QString::number(*figure) : "?"; };
        const auto ofKernel = [&](const auto &figure) {
            return kernel.function.isKernel ? known(figure) : "-";
        };
        QStringList limits;
        for (const Limiter limiter : occupancy.limitedBy)
            limits << limiterName(limiter);
        const Resources &resources = kernel.resources;
        return {kernel.function.isKernel ? name : tr("%1 (function)").arg(name),
                known(resources.vgprs),
                known(resources.agprs),
                known(resources.sgprs),
                known(resources.vgprSpills),
                known(resources.sgprSpills),
                known(resources.scratchBytes) + (resources.dynamicStack && resources.scratchBytes ? "+" : ""),
                ofKernel(resources.ldsBytes),
                known(resources.codeBytes),
                known(resources.instructions),
                ofKernel(occupancy.launch),
                ofKernel(occupancy.llvm),
                limits.join(", ")};
    }

    static void printStages(const Compilation &result, Console &console)
    {
        for (const Kernel &kernel : result.kernels) {
            for (const Stage stage : result.request.stages) {
                const StageResult &shown = kernel.stage(stage);
                console.print(
                    printable(QString("\n== %1: %2\n").arg(kernel.function.displayName, stageName(stage))));
                console.print(shown.listing ? annotatedText(*shown.listing, kernel.function)
                                            : printable(shown.absence) + '\n');
            }
        }
    }

    std::string m_path;
    std::string m_emitted;
    bool m_withStages = false;
};

} // namespace

std::unique_ptr<Command> makeCompileCommand()
{
    return std::make_unique<CompileCommand>();
}

} // namespace gcnscope
