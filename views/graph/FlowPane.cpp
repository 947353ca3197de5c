#include "views/graph/FlowPane.h"

#include "core/analysis/Origins.h"
#include "core/workspace/Workspace.h"
#include "views/graph/GraphBuilder.h"
#include "views/graph/GraphView.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StageMenu.h"
#include "views/pane/Wording.h"

namespace gcnscope {

FlowPane::FlowPane(Workspace &workspace, Appearance &appearance)
    : GraphPane(workspace, appearance, "flow", tr("Control flow")),
      m_stageMenu(new StageMenu(everyStage(), Stage::Isa, this)),
      m_stageButton(new QAction(this)),
      m_showCode(new QAction(tr("code"), this))
{
    addLegend({{tr("loop"), &Colors::peak}, {tr("divergent"), &Colors::agpr}});
    m_showCode->setObjectName("showCode");
    m_showCode->setToolTip(tr("Show each block's instructions"));
    m_showCode->setCheckable(true);
    header().addButton(m_showCode);
    connect(m_showCode, &QAction::toggled, this, &FlowPane::requestReveal);
    m_stageButton->setMenu(m_stageMenu);
    m_stageButton->setToolTip(tr("The stage whose blocks are shown"));
    header().addButton(m_stageButton);
    connect(m_stageMenu, &StageMenu::stageChanged, this, &FlowPane::requestReveal);
    connect(&view(), &GraphView::nodePicked, this, &FlowPane::selectBlock);
}

QVariantMap FlowPane::options() const
{
    return {{"stage", stageName(m_stageMenu->stage())}, {"code", m_showCode->isChecked()}};
}

void FlowPane::setOptions(const QVariantMap &options)
{
    m_stageMenu->setStage(stageNamed(options.value("stage").toString()).value_or(m_stageMenu->stage()));
    m_showCode->setChecked(options.value("code").toBool());
}

void FlowPane::refresh()
{
    const Stage stage = m_stageMenu->stage();
    m_stageButton->setText(Wording::title(stage));
    header().setSubtitle({});
    header().setNote({});
    if (stage == Stage::Ir)
        workspace().explain();
    const std::shared_ptr<const Listing> listing = listingOrExplain(stage);
    if (!listing)
        return;
    if (listing->blocks.isEmpty())
        return showEmpty(tr("No blocks"));

    const Kernel &kernel = *workspace().kernel();
    const Inputs inputs{listing, kernel.stage(Stage::Isa).listing,
                        stage == Stage::Ir ? kernel.pipeline.value : nullptr, m_showCode->isChecked()};
    // Blocks are what takes the time.
    const auto graph =
        m_graphs.of(inputs, listing->blocks.size() <= quickRowCount / 5, [kernel, stage, inputs] {
            return GraphBuilder::controlFlow(kernel, stage, inputs.showsCode);
        });
    if (!graph)
        return showStudying();
    if (std::exchange(m_inputs, inputs) != inputs)
        view().setGraph(*graph);
    if (stage == Stage::Ir && !kernel.pipeline.isSettled() && workspace().variant().isBusy())
        keepWaiting();

    if (workspace().variant().result().unit->target.processor.isR600())
        header().setSubtitle(tr("divergence is unknown for the R600 family"), tr("divergence unknown"));
    else if (isSideRun(stage, selectorOf(workspace().variant().result())))
        header().setSubtitle(tr("from a GlobalISel run"));

    QList<int> blocks;
    for (const int row : workspace().relatedRows(stage)) {
        if (const int block = listing->lines[row].block; blocks.isEmpty() || blocks.last() != block)
            blocks << block;
    }
    const Anchor &anchor = workspace().selection().anchor;
    const bool isPickedHere = anchor.stage == stage && anchor.row < listing->rowCount();
    showMarks(blocks, isPickedHere ? listing->lines[anchor.row].block : -1);
}

void FlowPane::selectBlock(int block, Move move)
{
    const Stage stage = m_stageMenu->stage();
    const Kernel *kernel = workspace().kernel();
    if (kernel && kernel->stage(stage).listing == m_inputs.listing)
        workspace().selectRow(stage, leadingRowOf(*kernel->stage(stage).listing, block), move);
}

} // namespace gcnscope
