#include "views/graph/DagPane.h"

#include "core/analysis/Origins.h"
#include "core/workspace/Workspace.h"
#include "views/graph/GraphBuilder.h"
#include "views/graph/GraphView.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"

#include <QMenu>

namespace gcnscope {
namespace {

constexpr int maxButtonLength = 24;

QList<int> nodesFrom(const Dag &dag, const QList<OriginId> &origins)
{
    QList<int> nodes;
    for (int node = 0; node < dag.nodes.size(); ++node) {
        if (std::ranges::binary_search(origins, dag.nodes[node].origin))
            nodes << node;
    }
    return nodes;
}

} // namespace

DagPane::DagPane(Workspace &workspace, Appearance &appearance)
    : GraphPane(workspace, appearance, "dag", tr("SelectionDAG")),
      m_blocks(new QMenu(this)),
      m_blockButton(new QAction(this))
{
    addLegend(
        {{tr("divergent"), &Colors::agpr}, {tr("chain"), &Colors::accent}, {tr("glue"), &Colors::peak}});
    m_blocks->setStyleSheet("menu-scrollable: 1");
    m_blockButton->setMenu(m_blocks);
    m_blockButton->setToolTip(tr("The block whose DAG is shown"));
    header().addButton(m_blockButton);
    connect(m_blocks, &QMenu::aboutToShow, this, &DagPane::fillMenu);
    connect(&view(), &GraphView::nodePicked, this, &DagPane::selectNode);
}

QVariantMap DagPane::options() const
{
    return m_stored.toStore(m_symbol, m_pipeline ? QVariantMap{{"block", m_block}} : QVariantMap());
}

void DagPane::setOptions(const QVariantMap &options)
{
    m_stored.keep(options);
}

void DagPane::refresh()
{
    header().setSubtitle(tr("as selected; LLVM gives no access to earlier phases"), tr("as selected"));
    header().setNote({});
    if (m_pipeline && awaitsNewPipeline(m_symbol))
        return showMarks({}, -1);
    const std::shared_ptr<const Pipeline> pipeline = dagsOrExplain();
    m_blockButton->setVisible(pipeline != nullptr);
    if (!pipeline)
        return m_pipeline.reset();

    const QList<OriginId> origins = workspace().relatedOrigins();
    m_symbol = workspace().kernel()->function.name;
    const bool isNew = std::exchange(m_pipeline, pipeline) != pipeline;
    if (isNew || m_anchor != workspace().selection().anchor) {
        m_anchor = workspace().selection().anchor;
        m_picked = -1;
        if (const int block = blockFor(*pipeline, origins); isNew || block != m_block)
            turnTo(block);
    }
    if (const int block = m_stored.takeFor(m_symbol).value("block", -1).toInt();
        block >= 0 && block < pipeline->dags.size() && block != m_block)
        turnTo(block);

    const Dag &dag = pipeline->dags[m_block];
    const QString name =
        dag.block.size() > maxButtonLength ? dag.block.left(maxButtonLength) + u'…' : dag.block;
    m_blockButton->setText(Wording::withoutMnemonics(name));
    showMarks(nodesFrom(dag, origins), pickedNode());
}

std::shared_ptr<const Pipeline> DagPane::dagsOrExplain()
{
    if (workspace().kernel() && selectorOf(workspace().variant().result()) == Selector::GlobalIsel) {
        showEmpty(tr("GlobalISel builds no DAG"),
                  tr("Choose SelectionDAG in the tool bar to see its graphs."));
        return nullptr;
    }
    std::shared_ptr<const Pipeline> pipeline = pipelineOrExplain();
    if (!pipeline || !pipeline->dags.isEmpty())
        return pipeline;
    showEmpty(tr("There is no DAG"), tr("No block of this function came through instruction selection."));
    return nullptr;
}

int DagPane::blockFor(const Pipeline &pipeline, const QList<OriginId> &origins) const
{
    const int current = m_block < pipeline.dags.size() ? m_block : 0;
    const auto holdsSelection = [&](const Dag &dag) { return !nodesFrom(dag, origins).isEmpty(); };
    if (holdsSelection(pipeline.dags[current]))
        return current;
    const auto found = std::ranges::find_if(pipeline.dags, holdsSelection);
    return found == pipeline.dags.end() ? current : int(found - pipeline.dags.begin());
}

void DagPane::turnTo(int block)
{
    m_block = block;
    m_picked = -1;
    view().setGraph(GraphBuilder::selectionDag(m_pipeline->dags[block]));
}

int DagPane::pickedNode() const
{
    if (m_picked >= 0 || m_anchor.stage != Stage::Selected || m_anchor.origin == OriginId::None)
        return m_picked;
    const QList<Dag::Node> &nodes = m_pipeline->dags[m_block].nodes;
    const auto found = std::ranges::find_if(nodes, [this](const Dag::Node &node) {
        return node.origin == m_anchor.origin && node.operation == m_anchor.opcode;
    });
    return found == nodes.end() ? -1 : int(found - nodes.begin());
}

void DagPane::selectNode(int node, Move move)
{
    const Kernel *kernel = workspace().kernel();
    if (!m_pipeline || !kernel || kernel->pipeline.value != m_pipeline)
        return;
    const Dag::Node &picked = m_pipeline->dags[m_block].nodes[node];
    const Unit &unit = *workspace().variant().result().unit;
    Selection selection = workspace().selection();
    if (const int row = selectedRowOf(*kernel, picked); row >= 0)
        selection.anchor = anchorAt(unit, *kernel, Stage::Selected, row);
    else if (const int irRow = IrIndex(*kernel).rowOf(picked.origin); irRow >= 0)
        selection.anchor = anchorAt(unit, *kernel, Stage::Ir, irRow);
    else
        selection.anchor = {};
    m_anchor = selection.anchor;
    m_picked = node;
    workspace().select(selection, move);
}

void DagPane::fillMenu()
{
    m_blocks->clear();
    for (int block = 0; m_pipeline && block < m_pipeline->dags.size(); ++block) {
        QAction *action = m_blocks->addAction(Wording::withoutMnemonics(m_pipeline->dags[block].block), this,
                                              [this, block, listed = m_pipeline] {
                                                  if (listed == m_pipeline)
                                                      turnTo(block);
                                                  requestRefresh();
                                              });
        action->setCheckable(true);
        action->setChecked(block == m_block);
    }
}

} // namespace gcnscope
