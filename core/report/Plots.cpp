#include "core/report/Plots.h"

#include "core/analysis/Advice.h"

#include <QCoreApplication>
#include <QLocale>

#include <bit>
#include <cmath>

namespace gcnscope::report {
namespace {

struct ReportPlots {
    Q_DECLARE_TR_FUNCTIONS(ReportPlots)
};

/// Places values in a plot as shares of its size. Both axes start at 0.
struct Frame {
    double right = 1;
    double top = 1;

    QString x(double value) const { return QString::number(100 * value / right, 'f', 3) + '%'; }
    QString y(double value) const { return QString::number(100 - 100 * value / top, 'f', 3) + '%'; }

    Html label(const QString &kind, double atX, double atY, const QString &text) const
    {
        return tag("text", {{"class", kind}, {"x", x(atX)}, {"y", y(atY)}}, text);
    }
    Html level(const QString &kind, double value) const
    {
        return tag("line", {{"class", kind}, {"x2", "100%"}, {"y1", y(value)}, {"y2", y(value)}});
    }
    Html dot(double atX, double atY) const
    {
        return tag("circle", {{"cx", x(atX)}, {"cy", y(atY)}, {"r", "5"}});
    }
    /// For shapes whose coordinates are values, with y negated.
    Html stretched(const Html &shapes) const
    {
        return tag("svg",
                   {{"viewBox", QString("0 %1 %2 %3").arg(-top).arg(qint64(right)).arg(top)},
                    {"preserveAspectRatio", "none"}},
                   shapes);
    }
};

/// Each step is where it ends and how high it is.
Html stepCurve(const QString &kind, const QList<std::pair<int, double>> &steps)
{
    QString path = QString("M0 %1").arg(-steps.first().second);
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (index + 1 == steps.size() || steps[index + 1].second != steps[index].second)
            path += QString("V%1H%2").arg(-steps[index].second).arg(steps[index].first);
    }
    return tag("path", {{"class", "area " + kind}, {"d", path + "V0H0"}})
           + tag("path", {{"class", "curve " + kind}, {"d", path}});
}

/// In long code, the highest of several instructions stands for them all.
Html pressureCurve(const PressureProfile &profile, const QString &kind, qint32 Pressure::*file)
{
    constexpr int maxSteps = 1200;
    const int stride = profile.size() / maxSteps + 1;
    QList<std::pair<int, double>> steps;
    for (int first = 0; first < profile.size(); first += stride) {
        const int end = std::min(first + stride, profile.size());
        steps.append({profile.rowOf(end - 1) + 1, profile.most(first, end).*file});
    }
    return profile.most().*file > 0 ? stepCurve(kind, steps) : Html();
}

Html pressureAxes(const Frame &frame)
{
    Html axes;
    for (int count = 0; count <= frame.top; count += int(std::bit_ceil(unsigned(frame.top / 5) + 1)))
        axes += frame.level("grid", count) + frame.label("left", 0, count, QString::number(count));

    int spacing = 1;
    for (int step = 0; frame.right / spacing > 8; ++step)
        spacing = step % 3 == 1 ? spacing / 2 * 5 : spacing * 2;
    for (int line = spacing; line < frame.right * 0.97; line += spacing)
        axes += frame.label("below", line - 0.5, 0, QString::number(line));
    return axes + frame.label("below right", frame.right, 0, ReportPlots::tr("listing line"));
}

QString wavesText(double waves)
{
    return waves == 1 ? ReportPlots::tr("1 wave")
                      : ReportPlots::tr("%1 waves").arg(QLocale().toString(waves));
}

} // namespace

Html pressurePlot(const Listing &listing, std::optional<int> allocated, const QList<WaveLoss> &losses)
{
    const PressureProfile profile(listing);
    const Pressure most = profile.most();
    const int used = std::max(most.vgprs, allocated.value_or(0));
    int top = std::max({used, most.agprs, most.sgprs, 4});
    const auto loss = std::ranges::lower_bound(losses, used, {}, &WaveLoss::vgprs);
    const bool showsLoss = loss != losses.end() && loss->vgprs <= top * 3 / 2;
    if (showsLoss)
        top = std::max(top, loss->vgprs);

    const Frame frame{double(listing.rowCount()), std::ceil(top * 1.06)};
    Html plot = frame.stretched(tag("path", {{"class", "marks"}})) + pressureAxes(frame)
                + frame.stretched(pressureCurve(profile, "sgprs", &Pressure::sgprs)
                                  + pressureCurve(profile, "agprs", &Pressure::agprs)
                                  + pressureCurve(profile, "vgprs", &Pressure::vgprs));
    if (showsLoss) {
        const QString outcome =
            loss->wavesAbove > 0 ? wavesText(loss->wavesAbove) : ReportPlots::tr("no launch");
        plot += frame.level("loss", loss->vgprs)
                + frame.label("right loss", frame.right, loss->vgprs,
                              ReportPlots::tr("above %1: %2").arg(QString::number(loss->vgprs), outcome));
    }
    if (allocated) {
        // The label gives way to that of the loss.
        const double level =
            showsLoss ? std::min<double>(*allocated, loss->vgprs - frame.top / 8) : *allocated;
        plot += frame.level("allocated", *allocated)
                + frame.label("right", frame.right, level, ReportPlots::tr("%1 allocated").arg(*allocated));
    }
    if (!profile.peakRows().isEmpty()) {
        const double row = profile.peakRows().first() + 0.5;
        const QString text = ReportPlots::tr("peak: %1 at listing line %2").arg(most.vgprs).arg(int(row) + 1);
        plot +=
            frame.dot(row, most.vgprs)
            + frame.label("above", std::clamp(row, frame.right * 0.12, frame.right * 0.88), frame.top, text);
    }
    return tag("figure", {{"class", "plot limiting"}},
               tag("svg",
                   {{"role", "img"}, {"aria-label", ReportPlots::tr("Live registers at each instruction")}},
                   plot));
}

Html occupancyPlot(const Hardware &hardware, const Demand &demand, Limiter resource, bool isLimiting)
{
    const auto amountText = [resource](qint64 amount) {
        return resource == Limiter::Lds ? formatBytes(amount) : QString::number(amount);
    };
    const qint64 amount = amountOf(hardware, demand, resource);
    const QList<OccupancyStep> steps = occupancySteps(hardware, resource, demand.workgroupSize);
    const auto own = std::ranges::lower_bound(steps, amount, {}, &OccupancyStep::amount);
    const double waves = own == steps.end() ? 0 : own->waves;

    QList<std::pair<int, double>> points;
    for (const OccupancyStep &step : steps)
        points.append({step.amount, step.waves});
    const Frame frame{double(steps.last().amount), double(hardware.wavesPerSimd)};
    const Html plot = frame.stretched(stepCurve({}, points))
                      + frame.label("left", 0, frame.top, QString::number(hardware.wavesPerSimd))
                      + frame.label("below", 0, 0, "0")
                      + frame.label("below last", frame.right, 0, amountText(steps.last().amount))
                      + frame.dot(std::min(double(amount), frame.right), waves);

    const QString title = resource == Limiter::Lds     ? ReportPlots::tr("LDS: %1")
                          : resource == Limiter::Sgprs ? ReportPlots::tr("SGPRs: %1")
                          : amount == demand.vgprs     ? ReportPlots::tr("VGPRs: %1")
                                                       : ReportPlots::tr("VGPRs and AGPRs: %1");
    const QString caption =
        waves == 0          ? ReportPlots::tr("too much to launch")
        : steps.size() == 1 ? ReportPlots::tr("never a limit")
                            : ReportPlots::tr("%1 up to %2").arg(wavesText(waves), amountText(own->amount));
    return tag("figure", {{"class", isLimiting ? "steps limiting" : "steps"}},
               tag("b", title.arg(amountText(amount))) + tag("svg", {{"aria-hidden", "true"}}, plot)
                   + tag("figcaption", caption));
}

} // namespace gcnscope::report
