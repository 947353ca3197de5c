#pragma once

#include "views/graph/Graph.h"

#include <QFont>
#include <QGraphicsItem>
#include <QTextLayout>

#include <deque>

namespace gcnscope {

class LineHighlighter;

/// A node's box. Like the edges, it asks for its colours as it paints.
class NodeItem : public QGraphicsItem
{
public:
    enum class Mark : quint8 { None, Related, Picked };

    /// `hiddenNeighbours` are those that the view leaves out.
    NodeItem(Graph::Node node, int hiddenNeighbours, const QFont &codeFont, LineHighlighter &highlighter);

    void setMark(Mark mark);

    QRectF boundingRect() const override { return QRectF({}, m_size).adjusted(-2, -2, 2, 2); }
    QSizeF size() const { return m_size; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void paintBox(QPainter &painter) const;

    Graph::Node m_node;
    std::deque<QTextLayout> m_code;
    QFont m_titleFont;
    QFont m_proseFont;
    qreal m_lineHeight;
    QSizeF m_size;
    Mark m_mark = Mark::None;
};

class EdgeItem : public QGraphicsItem
{
public:
    /// `route` is as in `DotLayout::Placement`.
    EdgeItem(Graph::Edge edge, const QPolygonF &route);

    /// An edge of the picked node stands out.
    void setPickedNode(int node);

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    void paintLabel(QPainter &painter, const QColor &color) const;

    Graph::Edge m_edge;
    QPainterPath m_path;
    QPolygonF m_arrow;
    QPointF m_middle;
    bool m_isStrong = false;
};

} // namespace gcnscope
