#include "views/pressure/PressurePane.h"

#include "core/workspace/Progress.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StageMenu.h"
#include "views/pane/Wording.h"
#include "views/plot/Legend.h"
#include "views/pressure/PressureChart.h"

namespace gcnscope {

PressurePane::PressurePane(Workspace &workspace)
    : Pane(workspace, "pressure", tr("Register pressure")),
      m_chart(new PressureChart),
      m_legend(new Legend),
      m_stageMenu(
          new StageMenu({Stage::Selected, Stage::Scheduled, Stage::Allocated, Stage::Isa}, Stage::Isa, this))
{
    setContent(m_chart);
    m_chart->setAccessibleName(windowTitle());
    m_stageMenu->setTitle(Wording::title(stage()));
    m_stageMenu->menuAction()->setToolTip(tr("The stage whose live registers are shown"));
    header().addLegend(m_legend);
    header().addButton(m_stageMenu->menuAction());

    connect(m_stageMenu, &StageMenu::stageChanged, this, [this] {
        m_stageMenu->setTitle(Wording::title(stage()));
        m_chart->showAll();
        requestReveal();
    });
    connect(&workspace.document(), &Document::opened, m_chart, &PressureChart::showAll);
    connect(m_chart, &PressureChart::rowPicked, this,
            [this](int row, Move move) { this->workspace().selectRow(stage(), row, move); });
}

Stage PressurePane::stage() const
{
    return m_stageMenu->stage();
}

QVariantMap PressurePane::options() const
{
    return {{"stage", stageName(stage())}};
}

void PressurePane::setOptions(const QVariantMap &options)
{
    m_stageMenu->setStage(stageNamed(options.value("stage").toString()).value_or(stage()));
}

void PressurePane::refresh()
{
    header().setSubtitle({});
    const std::shared_ptr<const Listing> listing = listingOrExplain(stage());
    if (!listing)
        return;
    const Kernel &kernel = *workspace().kernel();
    if (std::exchange(m_symbol, kernel.function.name) != kernel.function.name)
        m_chart->showAll();
    if (listing != m_listing)
        showListing(listing);
    if (m_chart->scene().profile.size() == 0)
        return showEmpty(tr("No live registers to show"),
                         tr("This stage has no instructions that were counted."));

    showLevels(kernel);
    if (awaitsFigures(workspace()))
        keepWaiting();
    const Anchor &anchor = workspace().selection().anchor;
    m_chart->setMarkedRows(workspace().relatedRows(stage()), anchor.stage == stage() ? anchor.row : -1);
    header().setSubtitle(listing->counted == Counted::VirtualRegisters
                             ? tr("live virtual registers · click to select, wheel to zoom")
                             : tr("live registers · click to select, wheel to zoom"));
}

void PressurePane::reveal()
{
    m_chart->revealMarkedRows();
}

void PressurePane::showListing(const std::shared_ptr<const Listing> &listing)
{
    m_listing = listing;
    const bool countsGprs = workspace().variant().result().unit->target.processor.isR600();
    m_chart->setProfile(PressureProfile(*listing), countsGprs);
    if (countsGprs)
        return m_legend->setEntries({{tr("GPRs"), &Colors::vgpr}});
    QList<Legend::Entry> entries{{tr("VGPRs"), &Colors::vgpr}, {tr("SGPRs"), &Colors::sgpr}};
    if (m_chart->scene().profile.most().agprs > 0)
        entries.insert(1, {tr("AGPRs"), &Colors::agpr});
    m_legend->setEntries(entries);
}

void PressurePane::showLevels(const Kernel &kernel)
{
    const Variant &variant = workspace().variant();
    const std::optional<Demand> demand = demandOf(kernel, variant.launch());
    m_chart->setLevels(kernel.resources.vgprs,
                       demand ? waveLosses(hardwareOf(variant.result().unit->target), *demand)
                              : QList<WaveLoss>());
}

} // namespace gcnscope
