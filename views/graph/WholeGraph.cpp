#include "views/graph/WholeGraph.h"

#include "views/graph/DotLayout.h"
#include "views/graph/GraphItems.h"
#include "views/listing/LineHighlighter.h"

#include <QPainter>

namespace gcnscope {
namespace {

using GraphItems = std::vector<std::unique_ptr<QGraphicsItem>>;

void recordItems(const std::shared_ptr<GraphItems> &items, const PictureOrder &order)
{
    QRectF bounds;
    for (const std::unique_ptr<QGraphicsItem> &item : *items)
        bounds |= item->sceneBoundingRect();
    const QRect sheet = bounds.toAlignedRect().marginsAdded({12, 8, 12, 12});
    // Backwards, so that the nodes cover the edges.
    recordInSlices(order, sheet.size(), int(items->size()), [=](QPainter &painter, int part) {
        QGraphicsItem &item = *items->rbegin()[part];
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(QTransform::fromTranslate(item.x() - sheet.x(), item.y() - sheet.y()));
        item.paint(&painter, nullptr, nullptr);
    });
}

} // namespace

void drawWholeGraph(const Graph &graph, const QList<int> &related, int picked, const Appearance &appearance,
                    const PictureOrder &order)
{
    const auto items = std::make_shared<GraphItems>();
    const auto input = std::make_shared<DotLayout::Input>();
    const auto highlighter = std::make_shared<LineHighlighter>();
    appearance.configure(*highlighter, graph.grammar);
    for (const Graph::Edge &edge : graph.edges)
        input->edges.append({edge.from, edge.to});

    auto *layout = new DotLayout(order.owner);
    QObject::connect(layout, &DotLayout::failed, order.owner, order.fail);
    QObject::connect(layout, &DotLayout::placed, order.owner, [=](const DotLayout::Placement &placement) {
        for (int node = 0; node < graph.nodes.size(); ++node)
            (*items)[node]->setPos(placement.nodes[node].topLeft().toPoint());
        for (int edge = 0; edge < graph.edges.size(); ++edge)
            items->push_back(std::make_unique<EdgeItem>(graph.edges[edge], placement.edges[edge]));
        recordItems(items, order);
    });

    const auto makeNode = [=, font = appearance.codeFont()](int node) {
        using enum NodeItem::Mark;
        auto item = std::make_unique<NodeItem>(graph.nodes[node], 0, font, *highlighter);
        item->setMark(node == picked ? Picked : related.contains(node) ? Related : None);
        input->nodes << item->size();
        items->push_back(std::move(item));
    };
    runInSlices(order.owner, int(graph.nodes.size()), makeNode, [=] { layout->start(*input); });
}

} // namespace gcnscope
