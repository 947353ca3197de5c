#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "core/analysis/Advice.h"
#include "core/analysis/TargetChoice.h"
#include "core/jobs/Compiler.h"
#include "core/protocol/Json.h"

#include <CLI/App.hpp>

namespace gcnscope {
namespace {

class OccupancyCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(OccupancyCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command =
            program.add_subcommand("occupancy", "Work out the occupancy of a kernel from its resources");
        const CLI::Range count(0, 1 << 30);
        command->add_option("--vgprs", m_demand.vgprs, "VGPRs")->required()->check(count);
        command->add_option("--agprs", m_demand.agprs, "AGPRs")->check(count);
        command->add_option("--sgprs", m_demand.sgprs, "SGPRs, with VCC, XNACK and flat scratch")
            ->required()
            ->check(count);
        command->add_option("--lds", m_demand.staticLds, "Bytes of LDS known at compile time")
            ->required()
            ->check(count);
        return command;
    }

    void constrain(CLI::App &command) override { command.get_option("--workgroup-size")->required(); }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        Compiler compiler;
        const Target target = chooseTarget(waitForCatalog(compiler), options.settings);
        const Hardware hardware = hardwareOf(target);
        if (!hardware.hasOccupancy())
            throw Rejection(whyNoOccupancy());
        m_demand.workgroupSize = options.launch.workgroupSize.value_or(Hardware::maxWorkgroupSize);
        m_demand.dynamicLds = options.launch.dynamicLds;
        checkCount(target, "VGPRs", m_demand.vgprs, hardware.addressableVgprs);
        checkCount(target, "AGPRs", m_demand.agprs,
                   hardware.agprFile == AgprFile::None ? 0 : hardware.addressableVgprs);
        checkCount(target, "SGPRs", m_demand.sgprs, hardware.maxSgprs);

        const Occupancy occupancy = occupancyOf(hardware, m_demand);
        const QString explanation = explainOccupancy(hardware, m_demand);
        const QString difference = explainDifference(hardware, m_demand, occupancy.llvm.value_or(0));
        if (occupancy.groupsPerUnit == 0)
            console.report(Diagnostic{Severity::Warning, explanation});
        if (console.wantsJson()) {
            QJsonObject waves = json::occupancy(occupancy);
            waves[u"explanation"] = explanation;
            waves[u"difference"] = difference.isEmpty() ? QJsonValue() : difference;
            console.set(
                {{"target", target.processor.name}, {"wave_size", target.waveSize}, {"occupancy", waves}});
        } else {
            console.print(tr("%1, wave%2: %3 of %4 waves per SIMD at launch; LLVM reports %5.\n%6\n")
                              .arg(target.id())
                              .arg(target.waveSize)
                              .arg(occupancy.launch.value_or(0))
                              .arg(occupancy.max)
                              .arg(occupancy.llvm.value_or(0))
                              .arg((explanation + '\n' + difference).trimmed()));
        }
        return ExitStatus::Done;
    }

private:
    static void checkCount(const Target &target, const QString &registers, int count, int most)
    {
        if (count > most) {
            throw Rejection(most == 0 ? tr("%1 has no %2.").arg(target.processor.name, registers)
                                      : tr("A kernel on %1 has at most %2 %3.")
                                            .arg(target.processor.name, QString::number(most), registers));
        }
    }

    Demand m_demand;
};

} // namespace

std::unique_ptr<Command> makeOccupancyCommand()
{
    return std::make_unique<OccupancyCommand>();
}

} // namespace gcnscope
