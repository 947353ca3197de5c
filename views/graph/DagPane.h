#pragma once

#include "core/workspace/Selection.h"
#include "views/graph/GraphPane.h"
#include "views/pane/KernelOptions.h"

class QMenu;

namespace gcnscope {

/// The SelectionDAG of one block, as selected. It turns to the block that holds the selection.
class DagPane : public GraphPane
{
    Q_OBJECT

public:
    DagPane(Workspace &workspace, Appearance &appearance);

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;

private:
    /// Null after showing why there are no DAGs.
    std::shared_ptr<const Pipeline> dagsOrExplain();
    /// The block to show: the one that is shown, unless only another holds the selection.
    int blockFor(const Pipeline &pipeline, const QList<OriginId> &origins) const;
    void turnTo(int block);
    int pickedNode() const;
    void selectNode(int node, Move move);
    void fillMenu();

    QMenu *m_blocks;
    QAction *m_blockButton;
    std::shared_ptr<const Pipeline> m_pipeline;
    QString m_symbol; ///< Of the kernel that the pipeline is for.
    int m_block = 0;
    KernelOptions m_stored;
    /// The selection as last seen, and the node that the user picked for it. Several nodes can share a row.
    Anchor m_anchor;
    int m_picked = -1;
};

} // namespace gcnscope
