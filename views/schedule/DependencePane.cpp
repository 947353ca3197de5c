#include "views/schedule/DependencePane.h"

#include "core/analysis/Snapshots.h"
#include "core/workspace/Workspace.h"
#include "views/graph/GraphView.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"

#include <QMenu>

#include <algorithm>

namespace gcnscope {

DependencePane::DependencePane(Workspace &workspace, Appearance &appearance)
    : GraphPane(workspace, appearance, "dependences", tr("Dependences")),
      m_regions(new QMenu(tr("region"), this)),
      m_criticalOnly(new QAction(tr("critical only"), this))
{
    addLegend(
        {{tr("critical"), &Colors::peak}, {tr("order"), &Colors::accent}, {tr("cluster"), &Colors::sgpr}});
    view().setAccessibleDescription(
        tr("Edges carry their latency, and nodes their earliest cycle. Both are estimates."));
    m_criticalOnly->setObjectName("criticalOnly");
    m_criticalOnly->setCheckable(true);
    m_criticalOnly->setToolTip(tr("Show only the chain of dependences with the most latency"));
    header().addButton(m_criticalOnly);
    m_regions->setStyleSheet("menu-scrollable: 1");
    m_regions->menuAction()->setToolTip(tr("The region whose graph is shown"));
    header().addButton(m_regions->menuAction());

    connect(m_regions, &QMenu::aboutToShow, this, &DependencePane::fillMenu);
    connect(&view(), &GraphView::nodePicked, this, &DependencePane::selectNode);
    connect(m_criticalOnly, &QAction::toggled, this, [this] {
        if (m_pipeline)
            turnTo(m_region);
        requestRefresh();
    });
}

QVariantMap DependencePane::options() const
{
    QVariantMap options =
        m_stored.toStore(m_symbol, m_pipeline ? QVariantMap{{"region", m_region}} : QVariantMap());
    options["criticalOnly"] = m_criticalOnly->isChecked();
    return options;
}

void DependencePane::setOptions(const QVariantMap &options)
{
    m_criticalOnly->setChecked(options.value("criticalOnly").toBool());
    m_stored.keep(options);
}

void DependencePane::refresh()
{
    header().setSubtitle({});
    header().setNote({});
    const bool hasRegions = loadOrExplain();
    m_regions->menuAction()->setEnabled(hasRegions);
    if (!hasRegions) {
        m_pipeline.reset();
        return m_regions->setTitle(tr("region"));
    }

    const QList<int> related = relatedRows();
    const Anchor &anchor = workspace().selection().anchor;
    const int pickedRow = m_rows.value(pipelineIdOf(anchor, selectorOf(workspace().variant().result())), -1);
    if (std::exchange(m_anchor, anchor) != anchor || m_region < 0) {
        const int holding = regionWith(pickedRow >= 0 ? QList{pickedRow} : related);
        if (holding >= 0 ? holding != m_region : m_region < 0)
            turnTo(holding >= 0 ? holding : hottestRegion());
    }
    m_symbol = workspace().kernel()->function.name;
    if (const int region = m_stored.takeFor(m_symbol).value("region", -1).toInt();
        region >= 0 && region < m_pipeline->regions.size() && region != m_region)
        turnTo(region);

    QList<int> nodes;
    for (int node = 0; node < m_drawing.rows().size(); ++node) {
        if (std::ranges::binary_search(related, m_drawing.rows()[node]))
            nodes << node;
    }
    m_regions->setTitle(nameOf(m_region));
    header().setSubtitle(
        tr("critical path: %L1 cycles, as the scheduling model estimates").arg(m_drawing.criticalCycles()),
        tr("%L1 cycles (estimate)").arg(m_drawing.criticalCycles()));
    if (pickedRow >= 0 && regionWith({pickedRow}) < 0)
        header().setSubtitle(tr("the selected instruction is in no region that has a graph"),
                             tr("selection not in a graph"));
    showMarks(nodes, int(m_drawing.rows().indexOf(pickedRow)));
}

bool DependencePane::loadOrExplain()
{
    const std::shared_ptr<const Pipeline> pipeline = pipelineOrExplain();
    if (!pipeline)
        return false;
    const std::optional<int> pass = pipeline->indexOf(passOf(Scheduler::BeforeAllocation));
    if (!pass) {
        showEmpty(tr("The scheduler did not run"),
                  tr("At -O0 nothing is scheduled, and MIR may resume after it."));
        return false;
    }
    if (pipeline->regions.isEmpty()) {
        showEmpty(
            tr("There is no graph"),
            tr("No region has more than one instruction, or LLVM keeps the graph to itself. It does so for a "
               "region with iglp_opt or sched_group_barrier, and under -misched."));
        return false;
    }
    const int snapshot = pipeline->snapshotBefore(*pass);
    const auto listing = m_listings.of(pipeline, pipeline->mostRows() <= quickRowCount,
                                       [pipeline, snapshot] { return listingOf(*pipeline, snapshot); });
    if (!listing) {
        showStudying();
        return false;
    }
    if (std::exchange(m_pipeline, pipeline) != pipeline) {
        m_snapshot = snapshot;
        m_listing = *listing;
        m_rows = rowsById(m_listing);
        m_region = -1;
    }
    return true;
}

QList<int> DependencePane::relatedRows() const
{
    const Compilation &result = workspace().variant().result();
    return gcnscope::relatedRows(*result.unit, *workspace().kernel(), selectorOf(result), m_listing,
                                 workspace().selection().anchor);
}

int DependencePane::regionWith(const QList<int> &rows) const
{
    const auto holdsOne = [&](const DependenceGraph &region) {
        const auto first = std::ranges::lower_bound(rows, m_rows.value(region.nodes.first().id));
        return first != rows.end() && *first <= m_rows.value(region.nodes.last().id);
    };
    const QList<DependenceGraph> &regions = m_pipeline->regions;
    if (m_region >= 0 && holdsOne(regions[m_region]))
        return m_region;
    const auto found = std::ranges::find_if(regions, holdsOne);
    return found == regions.end() ? -1 : int(found - regions.begin());
}

int DependencePane::hottestRegion() const
{
    const auto heatOf = [this](const DependenceGraph &region) {
        const int block = m_listing.lines[m_rows.value(region.nodes.first().id)].block;
        return std::pair(m_listing.blocks[block].loopDepth, region.nodes.size());
    };
    return int(std::ranges::max_element(m_pipeline->regions, {}, heatOf) - m_pipeline->regions.begin());
}

int DependencePane::firstRowOf(int region) const
{
    return m_rows.value(m_pipeline->regions[region].nodes.first().id);
}

QString DependencePane::nameOf(int region) const
{
    const int lastRow = m_rows.value(m_pipeline->regions[region].nodes.last().id);
    return tr("lines %1–%2").arg(firstRowOf(region) + 1).arg(lastRow + 1);
}

void DependencePane::turnTo(int region)
{
    m_region = region;
    m_drawing = DependenceDrawing(m_pipeline->regions[region], m_listing, m_criticalOnly->isChecked());
    view().setGraph(m_drawing.graph());
}

void DependencePane::fillMenu()
{
    m_regions->clear();
    for (int region = 0; m_pipeline && region < m_pipeline->regions.size(); ++region) {
        const int depth = m_listing.blocks[m_listing.lines[firstRowOf(region)].block].loopDepth;
        QStringList parts{nameOf(region),
                          Wording::instructions(int(m_pipeline->regions[region].nodes.size()))};
        if (depth > 0)
            parts << tr("loop depth %1").arg(depth);
        QAction *action = m_regions->addAction(parts.join(" · "), this, [this, region, listed = m_pipeline] {
            if (listed == m_pipeline)
                turnTo(region);
            requestRefresh();
        });
        action->setCheckable(true);
        action->setChecked(region == m_region);
    }
}

void DependencePane::selectNode(int node, Move move)
{
    const Kernel *kernel = workspace().kernel();
    if (m_pipeline && kernel && kernel->pipeline.value == m_pipeline)
        workspace().selectSnapshotRow(m_snapshot, m_listing, m_drawing.rows()[node], move);
}

} // namespace gcnscope
