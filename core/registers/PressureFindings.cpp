#include "core/registers/PressureFindings.h"

#include "core/analysis/Advice.h"

#include <algorithm>
#include <ranges>

namespace gcnscope {
namespace {

struct PressureFindings {
    Q_DECLARE_TR_FUNCTIONS(PressureFindings)
};

/// Empty unless more vector registers are live before allocation than the kernel may have.
QString explainSpills(const Kernel &kernel)
{
    const std::optional<RegisterLimits> limits = kernel.resources.setup.value_or(RegisterSetup()).limits;
    const Listing *scheduled = kernel.stage(Stage::Scheduled).listing.get();
    if (kernel.resources.vgprSpills.value_or(0) == 0 || !limits || !scheduled)
        return {};
    int live = 0;
    for (const Line &line : scheduled->lines)
        live = std::max(live, line.pressure.vgprs + line.pressure.agprs);
    const int most = limits->vgprs + limits->agprs;
    if (live <= most)
        return {};
    return PressureFindings::tr(
               "The kernel wants %1 vector registers at once and may have %2: at least %3 must "
               "go to end its spills.")
        .arg(live)
        .arg(most)
        .arg(live - most);
}

QString explainGap(int live, const Kernel &kernel, const Target &target)
{
    const std::optional<int> allocated = kernel.resources.vgprs;
    if (!allocated)
        return {};
    const QString gap =
        target.processor.isR600()
            ? PressureFindings::tr("%1 GPRs are allocated and the peak is %2, a gap of %3.")
        : kernel.function.callees.isEmpty()
            ? PressureFindings::tr("%1 VGPRs are allocated and the peak is %2, a gap of %3: wide values need "
                                   "runs of free registers, and later passes give none back.")
            : PressureFindings::tr("%1 VGPRs are allocated and the peak is %2, a gap of %3, which takes in "
                                   "what its callees use.");
    QString text = *allocated > live
                       ? gap.arg(*allocated).arg(live).arg(*allocated - live)
                       : PressureFindings::tr("The allocation of %1 leaves no gap.").arg(*allocated);

    const bool isRounded =
        kernel.function.isKernel && kernel.resources.agprs == 0 && !target.processor.isR600();
    const int taken = isRounded ? roundUp(*allocated, hardwareOf(target).vgprGranule) : *allocated;
    if (taken > *allocated)
        text += ' ' + PressureFindings::tr("The GPU rounds the allocation up to %1.").arg(taken);
    return text;
}

} // namespace

std::optional<NextWave> nextWaveOf(const Kernel &kernel, const Target &target, const Launch &launch)
{
    std::optional<Demand> demand = demandOf(kernel, launch);
    if (!demand)
        return std::nullopt;
    const Hardware hardware = hardwareOf(target);
    const int used = int(amountOf(hardware, *demand, Limiter::Vgprs));
    demand->reservedVgprs = demand->reservedSgprs = 0;
    const double now = occupancyOf(hardware, *demand).launch.value_or(0);
    const QList<OccupancyStep> steps = occupancySteps(hardware, Limiter::Vgprs, demand->workgroupSize);
    demand->agprs = 0;
    for (const OccupancyStep &step : steps | std::views::reverse) {
        demand->vgprs = step.amount;
        if (const double waves = occupancyOf(hardware, *demand).launch.value_or(0); waves > now)
            return NextWave{used - step.amount, step.amount, waves};
    }
    return std::nullopt;
}

QString adviseOnVgprs(const Kernel &kernel, const Target &target, const Launch &launch)
{
    const QString spills = explainSpills(kernel);
    return spills.isEmpty() ? explainOccupancy(hardwareOf(target), kernel, launch) : spills;
}

QList<PassPeak> peaksThroughPasses(const Pipeline &pipeline)
{
    const int coalescer = pipeline.indexOf("register-coalescer").value_or(0);
    const int firstTransient = pipeline.indexOf("phi-node-elimination").value_or(coalescer);
    QList<PassPeak> peaks;
    std::optional<int> last;
    for (int pass = 0; pass < pipeline.passes.size(); ++pass) {
        const std::optional<int> vgprs = pipeline.snapshots[pipeline.passes[pass].snapshot].peakVgprs;
        const bool isTransient = last && pass >= firstTransient && pass < coalescer;
        if (!vgprs || (!pipeline.passes[pass].changed && (isTransient || vgprs == last)))
            continue;
        peaks << PassPeak{pass, *vgprs, isTransient ? 0 : *vgprs - last.value_or(*vgprs), isTransient};
        if (!isTransient)
            last = vgprs;
    }
    return peaks;
}

std::optional<int> steepestRise(const QList<PassPeak> &peaks)
{
    const auto steepest = std::ranges::max_element(peaks, {}, &PassPeak::change);
    if (steepest == peaks.end() || steepest->change <= 0)
        return std::nullopt;
    return int(steepest - peaks.begin());
}

QString summarisePeaks(const QList<PassPeak> &peaks, const Kernel &kernel, const Target &target)
{
    if (peaks.isEmpty())
        return {};
    QString text =
        PressureFindings::tr("The peak starts at %1, and no pass raises it.").arg(peaks.first().vgprs);
    if (const std::optional<int> index = steepestRise(peaks)) {
        const PassPeak &rise = peaks[*index];
        text = PressureFindings::tr("The peak starts at %1, and %2 raises it most, from %3 to %4.")
                   .arg(QString::number(peaks.first().vgprs), kernel.pipeline.value->passes[rise.pass].id(),
                        QString::number(rise.vgprs - rise.change), QString::number(rise.vgprs));
    }
    return (text + ' ' + explainGap(peaks.last().vgprs, kernel, target)).trimmed();
}

} // namespace gcnscope
