#include "core/report/KernelSections.h"

#include "core/analysis/Advice.h"
#include "core/comparison/Changes.h"
#include "core/comparison/Figures.h"
#include "core/registers/Budget.h"
#include "core/report/Plots.h"
#include "core/workspace/ShortNames.h"

#include <QLocale>

namespace gcnscope::report {

using namespace comparison;

namespace {

struct ReportFigures {
    Q_DECLARE_TR_FUNCTIONS(ReportFigures)
};

bool isCompiled(const Kernel &kernel)
{
    return kernel.state == Kernel::State::Compiled;
}

Html remark(const QString &text)
{
    return text.isEmpty() ? Html() : tag("p", {{"class", "remark"}}, text);
}

/// What keeps wave slots empty.
QList<Limiter> limitersOf(const Side &side, const Kernel &kernel)
{
    const Occupancy occupancy = occupancyOf(hardwareOf(side.result.unit->target), kernel, side.launch);
    return occupancy.launch && *occupancy.launch < occupancy.max ? occupancy.limitedBy : QList<Limiter>();
}

QString limitersText(const QList<Limiter> &limiters)
{
    const std::array titles{figureTitle(Figure::Vgprs), figureTitle(Figure::Sgprs), figureTitle(Figure::Lds),
                            ReportFigures::tr("barriers"), ReportFigures::tr("group size")};
    QStringList names;
    for (const Limiter limiter : limiters)
        names << titles[size_t(limiter)];
    return QLocale().createSeparatedList(names);
}

bool countsBytes(Figure figure)
{
    return figure == Figure::Scratch || figure == Figure::Lds || figure == Figure::Code;
}

/// Whether the figure costs the kernel waves or time.
bool isCostly(Figure figure, const Reading &reading, const QList<Limiter> &limiters)
{
    const QMap<Figure, Limiter> resources{{Figure::Vgprs, Limiter::Vgprs},
                                          {Figure::Agprs, Limiter::Vgprs},
                                          {Figure::Sgprs, Limiter::Sgprs},
                                          {Figure::Lds, Limiter::Lds}};
    return reading.value > 0
           && (figure == Figure::Spills || figure == Figure::Scratch
               || (resources.contains(figure) && limiters.contains(resources[figure])));
}

Html tileOf(Figure figure, const Side &side, const Kernel &kernel, const QList<BudgetLimit> &limits)
{
    const Reading reading = readingOf(figure, kernel, side.result, side.launch);
    if (!reading.applies)
        return {};
    const QList<Limiter> limiters = limitersOf(side, kernel);
    const QMap<RegisterFile, Figure> files{{RegisterFile::Vgpr, Figure::Vgprs},
                                           {RegisterFile::Agpr, Figure::Agprs},
                                           {RegisterFile::Sgpr, Figure::Sgprs}};
    QString help = figureDescription(figure);
    QString aside = countsBytes(figure) ? ReportFigures::tr("bytes") : QString();
    if (figure == Figure::Waves && !limiters.isEmpty())
        aside = ReportFigures::tr("limited by %1").arg(limitersText(limiters));
    for (const BudgetLimit &limit : limits) {
        if (files.value(limit.file, Figure::Waves) == figure && figure != Figure::Waves) {
            // The figure has the reserved SGPRs too, which the limit leaves out.
            const double reserved = limit.used && reading.value ? *reading.value - *limit.used : 0;
            aside = ReportFigures::tr("of at most %1").arg(limit.most + reserved);
            help += '\n' + limit.title() + ". " + limit.reason;
        }
    }
    return tag("div",
               {{"class", isCostly(figure, reading, limiters) ? "limiting" : ""},
                {"data-figure", figureName(figure)},
                {"title", help}},
               tag("dt", figureTitle(figure)) + tag("dd", tag("b", reading.text()) + tag("span", aside)));
}

Html pressurePane(const Side &side, const Kernel &kernel)
{
    const QString title = ReportFigures::tr("Register pressure");
    const Listing *isa = kernel.stage(Stage::Isa).listing.get();
    if (!isa || !isa->peakRow())
        return pane("pressure", title, {},
                    remark(ReportFigures::tr("The live registers of this code are not known.")));

    const Pressure most = PressureProfile(*isa).most();
    const Target &target = side.result.unit->target;
    Html legend = tag("span", {{"class", "key vgprs"}},
                      target.processor.isR600() ? ReportFigures::tr("GPRs") : figureTitle(Figure::Vgprs));
    if (most.agprs > 0)
        legend += tag("span", {{"class", "key agprs"}}, figureTitle(Figure::Agprs));
    if (most.sgprs > 0)
        legend += tag("span", {{"class", "key sgprs"}}, figureTitle(Figure::Sgprs));

    const std::optional<Demand> demand = demandOf(kernel, side.launch);
    return pane("pressure", title,
                legend + tag("small", ReportFigures::tr("live registers · click to select")),
                pressurePlot(*isa, kernel.resources.vgprs,
                             demand ? waveLosses(hardwareOf(target), *demand) : QList<WaveLoss>()));
}

Html occupancyPane(const Side &side, const Kernel &kernel)
{
    const QString title = ReportFigures::tr("Occupancy");
    const Hardware hardware = hardwareOf(side.result.unit->target);
    const QString advice = explainOccupancy(hardware, kernel, side.launch);
    const std::optional<Demand> demand = demandOf(kernel, side.launch);
    if (!demand)
        return pane("occupancy", title, {}, remark(advice));

    const Occupancy occupancy = occupancyOf(hardware, kernel, side.launch);
    const double waves = occupancy.launch.value_or(0);
    Html headline = tag("b", readingOf(Figure::Waves, kernel, side.result, side.launch).text())
                    + tag("span", ReportFigures::tr("waves per SIMD"));
    for (int slot = 0; slot < occupancy.max; ++slot)
        headline +=
            tag("i", {{"style", QString("--filled:%1%").arg(100 * std::clamp(waves - slot, 0.0, 1.0))}});

    Html plots;
    const QList<Limiter> limiters = limitersOf(side, kernel);
    for (const Limiter resource : {Limiter::Vgprs, Limiter::Sgprs, Limiter::Lds})
        plots += occupancyPlot(hardware, *demand, resource, limiters.contains(resource));

    const bool isAssumed = kernel.function.workgroupSizeAssumed && !side.launch.workgroupSize;
    const QString group =
        isAssumed ? ReportFigures::tr("work-group of %1, assumed") : ReportFigures::tr("work-group of %1");
    const QString difference =
        occupancy.llvm ? explainDifference(hardware, *demand, *occupancy.llvm) : QString();
    return pane("occupancy", title, tag("small", group.arg(demand->workgroupSize)),
                tag("p", {{"class", "slots"}}, headline) + tag("p", (advice + ' ' + difference).trimmed())
                    + tag("div", plots));
}

Html figureTable(const QString &firstTitle, const Html &rows)
{
    Html titles = tag("th", firstTitle);
    for (const Figure figure : allFigures)
        titles += tag("th", {{"title", figureDescription(figure)}}, figureTitle(figure));
    titles += tag("th", ReportFigures::tr("Limited by"));
    return tag("div", {{"class", "table"}},
               tag("table", tag("thead", tag("tr", titles)) + tag("tbody", rows)));
}

/// The cells after a row's title. `baseline` may be null.
Html figureCells(const Side &side, const Kernel *kernel, const Side *baseline)
{
    if (!kernel || !isCompiled(*kernel)) {
        return tag("td", {{"class", "error"}, {"colspan", QString::number(allFigures.size() + 1)}},
                   side.failureOf(kernel ? kernel->function.name : side.symbol));
    }
    const QList<Limiter> limiters = limitersOf(side, *kernel);
    Html cells;
    for (const Figure figure : allFigures) {
        const Reading reading = readingOf(figure, *kernel, side.result, side.launch);
        Html cell = reading.text();
        if (baseline) {
            const auto [text, verdict] = differenceOf(
                reading, readingOf(figure, *baseline->kernel(), baseline->result, baseline->launch));
            cell += tag("small", {{"class", std::array{"", "better", "worse"}[size_t(verdict)]}}, text);
        }
        cells +=
            tag("td", {{"class", !baseline && isCostly(figure, reading, limiters) ? "limiting" : ""}}, cell);
    }
    return cells
           + tag("td",
                 kernel->function.isKernel ? limitersText(limiters) : ReportFigures::tr("not a kernel"));
}

Html variantsPane(const Contents &contents, const Kernel &kernel)
{
    Sides sides = contents.sides;
    chooseKernel(sides, kernel.function.name, contents.shown);
    const auto baseline = std::ranges::find_if(sides, &Side::compiled);

    Html rows;
    for (const Side &side : std::as_const(sides)) {
        rows += tag("tr", {{"class", &side == &sides[contents.shown] ? "current" : ""}},
                    tag("th", side.title)
                        + figureCells(side, side.kernel(), baseline == sides.end() ? nullptr : &*baseline));
    }
    Html changes;
    for (const Change &change : changesBetween(sides))
        changes += tag("dt", change.topic) + tag("dd", change.text);
    return pane("variants", ReportFigures::tr("Variants"),
                tag("small", ReportFigures::tr("the listings are those of %1").arg(contents.side().title)),
                figureTable(ReportFigures::tr("Variant"), rows)
                    + (changes.isEmpty() ? changes : tag("dl", changes)));
}

} // namespace

Html figuresOf(const Contents &contents, const Kernel &kernel)
{
    const Side &side = contents.side();
    if (!isCompiled(kernel)) {
        return tag("p", {{"class", "failure"}},
                   tag("b", ReportFigures::tr("%1 was not compiled").arg(kernel.function.displayName))
                       + side.failureOf(kernel.function.name));
    }
    const QList<BudgetLimit> limits = budgetLimitsOf(kernel, side.result);
    Html tiles;
    for (const Figure figure : allFigures)
        tiles += tileOf(figure, side, kernel, limits);
    return tag("dl", {{"class", "figures"}}, tiles);
}

Html analysisOf(const Contents &contents, const Kernel &kernel)
{
    Html html;
    if (isCompiled(kernel))
        html += pressurePane(contents.side(), kernel) + occupancyPane(contents.side(), kernel);
    if (contents.sides.size() > 1)
        html += variantsPane(contents, kernel);
    return html;
}

Html kernelTableOf(const Contents &contents)
{
    const QList<Kernel> &kernels = contents.result().kernels;
    const QStringList names = shortNames(kernels);
    Html rows;
    for (int index = 0; index < kernels.size(); ++index) {
        const Html link = tag(
            "a",
            {{"href", "#kernel=" + QString::number(index)}, {"title", kernels[index].function.displayName}},
            names[index]);
        rows += tag("tr", tag("th", link) + figureCells(contents.side(), &kernels[index], nullptr));
    }
    return pane("kernels", ReportFigures::tr("Kernels"),
                tag("small", ReportFigures::tr("scratch, LDS and code are in bytes")),
                figureTable(ReportFigures::tr("Kernel"), rows));
}

} // namespace gcnscope::report
