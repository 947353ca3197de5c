#pragma once

#include "core/workspace/Derived.h"
#include "core/workspace/Selection.h"
#include "views/graph/GraphPane.h"
#include "views/pane/KernelOptions.h"
#include "views/schedule/DependenceDrawing.h"

class QMenu;

namespace gcnscope {

/// The graph that the scheduler built for one region. It turns to the region that holds the selection.
class DependencePane : public GraphPane
{
    Q_OBJECT

public:
    DependencePane(Workspace &workspace, Appearance &appearance);

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;

private:
    /// False after showing why there are no regions.
    bool loadOrExplain();
    QList<int> relatedRows() const;
    /// -1 if none holds any of the rows. The one that is shown comes first.
    int regionWith(const QList<int> &rows) const;
    /// The largest of those in the deepest loop.
    int hottestRegion() const;
    int firstRowOf(int region) const;
    QString nameOf(int region) const;
    void turnTo(int region);
    void fillMenu();
    void selectNode(int node, Move move);

    QMenu *m_regions;
    QAction *m_criticalOnly;
    std::shared_ptr<const Pipeline> m_pipeline;
    int m_snapshot = 0;
    Listing m_listing; ///< Of that snapshot, which the scheduler received.
    QHash<InstructionId, int> m_rows;
    int m_region = -1;
    QString m_symbol; ///< Of the kernel that has it.
    KernelOptions m_stored;
    DependenceDrawing m_drawing;
    Anchor m_anchor; ///< The selection as last seen.
    Derived<std::shared_ptr<const Pipeline>, Listing> m_listings{[this] { requestRefresh(); }};
};

} // namespace gcnscope
