#pragma once

#include "core/workspace/Selection.h"
#include "views/graph/DotLayout.h"
#include "views/graph/Graph.h"
#include "views/plot/Chart.h"

#include <QGraphicsView>
#include <QMap>

namespace gcnscope {

class EdgeItem;
class NodeItem;

/// Shows a graph, or of a large one the part around the marked nodes. It reports what the user picks,
/// and marks what it is told to.
class GraphView : public QGraphicsView, public Chart
{
    Q_OBJECT

public:
    /// More could be neither read nor laid out at once.
    static constexpr int maxShownNodes = 60;

    explicit GraphView(Appearance &appearance, QWidget *parent = nullptr);
    ~GraphView() override;

    const Graph &graph() const { return m_graph; }
    /// It is laid out with the next `setMarkedNodes`. The old drawing stays until then, but links to nothing.
    void setGraph(Graph graph);
    /// -1 is no node.
    void setMarkedNodes(const QList<int> &related, int picked);
    const QList<int> &relatedNodes() const { return m_related; }
    int pickedNode() const { return m_picked; }
    /// Brings them into view, and into the part that is shown.
    void revealMarkedNodes();

    bool isBusy() const { return m_layout.isBusy(); }
    /// Why there is no drawing. Empty if there is one, or may yet be.
    const QString &failure() const { return m_failure; }
    /// Ascending.
    const QList<int> &shownNodes() const { return m_shown; }
    /// In the viewport's coordinates. Empty for a node that is not drawn.
    QRect nodeRect(int node) const;

    qreal zoom() const { return transform().m11(); }
    /// Shows all that is drawn.
    void fit();
    void drawWhole(const PictureOrder &order) override;

    QSize sizeHint() const override { return {480, 360}; }

signals:
    void nodePicked(int node, gcnscope::Move move);
    /// A layout has begun, arrived or failed, or is due with the next `setMarkedNodes`. It comes from the
    /// event loop.
    void stateChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    void draw(const DotLayout::Placement &placement);
    void announceState();
    void applyMarks();
    /// The picked node, else the first related one, else -1.
    int leadingNode() const;
    int hiddenNeighboursOf(int node) const;
    /// Fits the drawing if that leaves it legible, and else goes to the marks.
    void frame();
    qreal fittingZoom() const;
    void setZoom(qreal zoom);
    void zoomBy(qreal factor, QPoint fixedPoint);
    void step(QPointF direction);

    Appearance &m_appearance;
    DotLayout m_layout;
    Graph m_graph;
    QList<QList<int>> m_neighbours;
    QList<int> m_related;
    int m_picked = -1;

    QList<int> m_shown;
    QList<Graph::Edge> m_shownEdges;
    std::vector<std::unique_ptr<NodeItem>> m_unplaced; ///< For `m_shown`, until their layout arrives.
    QMap<int, NodeItem *> m_nodeItems;
    QList<EdgeItem *> m_edgeItems;
    QString m_failure;
    bool m_needsLayout = false;
    bool m_hasUsersZoom = false;
    QPoint m_pressPosition;
};

} // namespace gcnscope
