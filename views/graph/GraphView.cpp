#include "views/graph/GraphView.h"

#include "core/analysis/Neighbourhood.h"
#include "views/graph/GraphItems.h"
#include "views/graph/WholeGraph.h"
#include "views/listing/LineHighlighter.h"

#include <algorithm>

namespace gcnscope {
namespace {

constexpr qreal margin = 14;
constexpr qreal legibleZoom = 0.72;
constexpr qreal minZoom = 0.05;
constexpr qreal maxZoom = 4;

} // namespace

GraphView::GraphView(Appearance &appearance, QWidget *parent)
    : QGraphicsView(parent), m_appearance(appearance)
{
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    // Files that are dropped here are the window's to open.
    setAcceptDrops(false);

    connect(&m_layout, &DotLayout::placed, this, &GraphView::draw);
    connect(&m_layout, &DotLayout::failed, this, [this](const QString &reason) {
        m_failure = reason;
        announceState();
    });
    connect(&appearance, &Appearance::changed, this, [this] {
        m_needsLayout = true;
        announceState();
    });
}

GraphView::~GraphView() = default;

void GraphView::setGraph(Graph graph)
{
    m_layout.cancel();
    m_graph = std::move(graph);
    m_neighbours = QList<QList<int>>(m_graph.nodes.size());
    for (const Graph::Edge &edge : std::as_const(m_graph.edges)) {
        m_neighbours[edge.from] << edge.to;
        m_neighbours[edge.to] << edge.from;
    }
    m_related.clear();
    m_picked = -1;
    m_shown.clear();
    m_shownEdges.clear();
    m_nodeItems.clear();
    m_needsLayout = true;
    m_hasUsersZoom = false;
}

void GraphView::setMarkedNodes(const QList<int> &related, int picked)
{
    m_related = related;
    m_picked = picked;
    const Graph::Node node = m_graph.nodes.value(picked);
    setAccessibleDescription((QStringList{node.title, node.aside} + node.lines).join(' ').trimmed());
    if (m_needsLayout)
        layOut();
    applyMarks();
}

void GraphView::revealMarkedNodes()
{
    const int node = leadingNode();
    if (node < 0)
        return;
    // Picking a node at the rim is how the user walks through a large graph.
    if (!m_shown.contains(node) || (node == m_picked && hiddenNeighboursOf(node) > 0))
        layOut();
    if (const NodeItem *item = m_nodeItems.value(node); item && !viewport()->rect().contains(nodeRect(node)))
        centerOn(item);
}

QRect GraphView::nodeRect(int node) const
{
    const NodeItem *item = m_nodeItems.value(node);
    return item ? mapFromScene(item->sceneBoundingRect()).boundingRect() : QRect();
}

void GraphView::fit()
{
    m_hasUsersZoom = true;
    setZoom(std::min(fittingZoom(), 1.0));
}

void GraphView::drawWhole(const PictureOrder &order)
{
    drawWholeGraph(m_graph, m_related, m_picked, m_appearance, order);
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    frame();
}

void GraphView::layOut()
{
    m_needsLayout = false;
    m_failure.clear();
    if (m_graph.nodes.isEmpty())
        return draw({});
    const int seed = std::max(leadingNode(), 0);
    // The related nodes may lie all over the graph, and must leave room for their neighbours.
    m_shown = neighbourhoodOf(m_neighbours, QList{seed} + m_related.mid(0, maxShownNodes / 6), maxShownNodes);

    DotLayout::Input input;
    LineHighlighter highlighter;
    m_appearance.configure(highlighter, m_graph.grammar);
    m_unplaced.clear();
    for (const int node : std::as_const(m_shown)) {
        m_unplaced.push_back(std::make_unique<NodeItem>(m_graph.nodes[node], hiddenNeighboursOf(node),
                                                        m_appearance.codeFont(), highlighter));
        input.nodes << m_unplaced.back()->size();
    }
    m_shownEdges.clear();
    for (const Graph::Edge &edge : std::as_const(m_graph.edges)) {
        if (const int from = int(m_shown.indexOf(edge.from)); from >= 0 && m_shown.contains(edge.to)) {
            m_shownEdges << edge;
            input.edges.append({from, int(m_shown.indexOf(edge.to))});
        }
    }
    m_layout.start(input);
    announceState();
}

void GraphView::draw(const DotLayout::Placement &placement)
{
    scene()->clear();
    m_nodeItems.clear();
    m_edgeItems.clear();
    for (int index = 0; index < m_shown.size(); ++index) {
        NodeItem *item = m_unplaced[index].release();
        item->setPos(placement.nodes[index].topLeft().toPoint());
        scene()->addItem(item);
        m_nodeItems[m_shown[index]] = item;
    }
    for (int index = 0; index < m_shownEdges.size(); ++index) {
        m_edgeItems << new EdgeItem(m_shownEdges[index], placement.edges[index]);
        scene()->addItem(m_edgeItems.last());
    }
    setSceneRect(scene()->itemsBoundingRect().adjusted(-margin, -margin, margin, margin));
    applyMarks();
    frame();
    if (const NodeItem *item = m_nodeItems.value(leadingNode()))
        centerOn(item);
    announceState();
}

void GraphView::announceState()
{
    QMetaObject::invokeMethod(this, &GraphView::stateChanged, Qt::QueuedConnection);
}

void GraphView::applyMarks()
{
    using Mark = NodeItem::Mark;
    for (const auto &[node, item] : m_nodeItems.asKeyValueRange())
        item->setMark(node == m_picked           ? Mark::Picked
                      : m_related.contains(node) ? Mark::Related
                                                 : Mark::None);
    for (EdgeItem *item : std::as_const(m_edgeItems))
        item->setPickedNode(m_nodeItems.isEmpty() ? -1 : m_picked);
}

int GraphView::leadingNode() const
{
    return m_picked >= 0 ? m_picked : m_related.value(0, -1);
}

int GraphView::hiddenNeighboursOf(int node) const
{
    QSet<int> hidden;
    for (const int neighbour : m_neighbours[node]) {
        if (!m_shown.contains(neighbour))
            hidden << neighbour;
    }
    return int(hidden.size());
}

void GraphView::frame()
{
    // What is far from fitting needs scrolling anyway, and may as well be easy to read.
    const qreal wanted = fittingZoom() < legibleZoom / 2 ? 1.0 : std::clamp(fittingZoom(), legibleZoom, 1.0);
    if (m_hasUsersZoom || m_nodeItems.isEmpty())
        return;
    setZoom(wanted);
    centerOn(m_nodeItems.value(leadingNode(), m_nodeItems.first()));
}

qreal GraphView::fittingZoom() const
{
    // The whole widget's room, or the zoom would change with the scroll bars that it brings about.
    const QSizeF room = QSizeF(maximumViewportSize()) - QSizeF(4, 4);
    const QSizeF drawing = sceneRect().size().expandedTo({1, 1});
    return std::min(room.width() / drawing.width(), room.height() / drawing.height());
}

void GraphView::setZoom(qreal zoom)
{
    const qreal bounded = std::clamp(zoom, minZoom, maxZoom);
    setTransform(QTransform::fromScale(bounded, bounded));
}

} // namespace gcnscope
