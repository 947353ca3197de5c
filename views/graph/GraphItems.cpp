#include "views/graph/GraphItems.h"

#include "views/graph/DotLayout.h"
#include "views/gutter/MixPainting.h"
#include "views/listing/LineHighlighter.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QGuiApplication>
#include <QPainter>

namespace gcnscope {
namespace {

constexpr qreal paddingX = 9;
constexpr qreal paddingY = 5;
constexpr qreal asideGap = 10;
constexpr qreal barHeight = 5;
constexpr qreal radius = 5;
constexpr int maxTitleLength = 36;
constexpr int maxLineLength = 64;

QString shortened(const QString &text, int length)
{
    const QString line = text.simplified();
    return line.size() > length ? line.left(length - 1) + u'…' : line;
}

/// Hinted glyphs would change their widths with the zoom.
QFont scalable(QFont font)
{
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QColor colorOf(Graph::Edge::Kind kind, bool isStrong)
{
    switch (kind) {
    case Graph::Edge::Kind::Divergent:
        return divergentColor();
    case Graph::Edge::Kind::Back:
    case Graph::Edge::Kind::Glue:
    case Graph::Edge::Kind::Critical:
        return colors().peak;
    case Graph::Edge::Kind::Cluster:
        return colors().sgpr;
    case Graph::Edge::Kind::Chain:
        return colors().accent;
    case Graph::Edge::Kind::Plain:
        break;
    }
    return isStrong ? colors().text : colors().faintText;
}

} // namespace

NodeItem::NodeItem(Graph::Node node, int hiddenNeighbours, const QFont &codeFont,
                   LineHighlighter &highlighter)
    : m_node(std::move(node)),
      m_titleFont(scalable(codeFont)),
      m_proseFont(scalable(QGuiApplication::font())),
      m_lineHeight(QFontMetricsF(codeFont).height() + 1)
{
    m_proseFont.setPointSizeF(codeFont.pointSizeF() * 0.92);
    const QString heading = m_node.title + "  " + m_node.aside;
    setToolTip(Wording::toolTip((QStringList(heading) + m_node.lines).join('\n')));
    if (hiddenNeighbours > 0)
        m_node.lines << QCoreApplication::translate("NodeItem", "%L1 more not shown").arg(hiddenNeighbours);

    const QFontMetricsF prose(m_proseFont);
    m_node.title = shortened(m_node.title, maxTitleLength);
    m_node.aside = shortened(m_node.aside, maxTitleLength);
    qreal width = QFontMetricsF(m_titleFont).horizontalAdvance(m_node.title) + asideGap
                  + prose.horizontalAdvance(m_node.aside);
    for (QString &line : m_node.lines) {
        line = shortened(line, maxLineLength);
        width = std::max(width, prose.horizontalAdvance(line));
    }
    for (const QString &line : std::as_const(m_node.code)) {
        QTextLayout &layout = m_code.emplace_back(shortened(line, maxLineLength), m_titleFont);
        layout.setFormats(highlighter.formatsOf(layout.text()));
        layout.beginLayout();
        layout.createLine().setNumColumns(maxLineLength);
        layout.endLayout();
        width = std::max(width, layout.lineAt(0).naturalTextWidth());
    }
    const qreal bar = m_node.mix.total() > 0 ? barHeight + 4 : 0;
    m_size = {width + 2 * paddingX,
              qreal(1 + m_node.lines.size() + m_node.code.size()) * m_lineHeight + bar + 2 * paddingY};
}

void NodeItem::setMark(Mark mark)
{
    if (std::exchange(m_mark, mark) != mark)
        update();
}

void NodeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    paintBox(*painter);
    constexpr int flags = int(Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip;
    QRectF row(paddingX, paddingY, m_size.width() - 2 * paddingX, m_lineHeight);
    painter->setFont(m_titleFont);
    painter->setPen(colors().text);
    painter->drawText(row, flags, m_node.title);
    painter->setFont(m_proseFont);
    painter->setPen(colors().mutedText);
    painter->drawText(row, flags | Qt::AlignRight, m_node.aside);
    if (m_node.mix.total() > 0) {
        drawMixBar(*painter, QRectF(row.left(), row.bottom() + 2, row.width(), barHeight), m_node.mix);
        row.translate(0, barHeight + 4);
    }
    for (const QString &line : std::as_const(m_node.lines)) {
        row.translate(0, m_lineHeight);
        painter->drawText(row, flags, line);
    }
    painter->setPen(colors().text);
    for (const QTextLayout &layout : m_code) {
        row.translate(0, m_lineHeight);
        layout.draw(painter, row.topLeft());
    }
}

void NodeItem::paintBox(QPainter &painter) const
{
    const Colors &c = colors();
    const QRectF box({}, m_size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_mark == Mark::Picked ? c.picked : m_mark == Mark::Related ? c.related : c.header);
    painter.drawRoundedRect(box, radius, radius);

    const float depth = float(std::min(m_node.loopDepth, 4));
    painter.setBrush(translucent(c.peak, m_mark == Mark::None ? 0.08F * depth : 0));
    const QColor outline = m_node.isDivergent     ? divergentColor()
                           : m_node.isCritical    ? c.peak
                           : m_mark != Mark::None ? c.accent
                           : depth > 0            ? translucent(c.peak, 0.6F)
                                                  : c.border;
    painter.setPen(QPen(outline, m_mark == Mark::Picked || m_node.isCritical ? 2 : 1));
    painter.drawRoundedRect(box, radius, radius);
    // A shape as well as a colour.
    if (m_node.isDivergent)
        painter.fillRect(QRectF(0, radius - 1, 3.5, box.height() - 2 * radius + 2), outline);
}

EdgeItem::EdgeItem(Graph::Edge edge, const QPolygonF &route) : m_edge(std::move(edge))
{
    setZValue(-1);
    if (route.size() < 4)
        return;
    m_path.moveTo(route.first());
    for (qsizetype point = 1; point + 2 < route.size(); point += 3)
        m_path.cubicTo(route[point], route[point + 1], route[point + 2]);
    if (!m_edge.label.isEmpty())
        m_middle = m_path.pointAtPercent(0.5);
    const QPointF end = m_path.currentPosition();
    const QPointF along = QLineF::fromPolar(DotLayout::arrowLength, m_path.angleAtPercent(0.999)).p2();
    const QPointF across = QPointF(-along.y(), along.x()) * 0.42;
    m_arrow << end + along << end + across << end - across;
}

void EdgeItem::setPickedNode(int node)
{
    m_isStrong = node == m_edge.from || node == m_edge.to;
    update();
}

QRectF EdgeItem::boundingRect() const
{
    const qreal margin = DotLayout::arrowLength + 2 + 6 * qreal(m_edge.label.size());
    return m_path.boundingRect().adjusted(-margin, -margin, margin, margin);
}

void EdgeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    const QColor color = colorOf(m_edge.kind, m_isStrong);
    using enum Graph::Edge::Kind;
    const Qt::PenStyle style = m_edge.kind == Chain                            ? Qt::DashLine
                               : m_edge.kind == Glue || m_edge.kind == Cluster ? Qt::DotLine
                                                                               : Qt::SolidLine;
    painter->strokePath(m_path, QPen(color, m_edge.kind == Critical ? 2.4 : m_isStrong ? 1.8 : 1.1, style));
    painter->setPen(Qt::NoPen);
    painter->setBrush(color);
    painter->drawPolygon(m_arrow);
    if (!m_edge.label.isEmpty() && !m_path.isEmpty())
        paintLabel(*painter, m_edge.kind == Plain && !m_isStrong ? colors().mutedText : color);
}

void EdgeItem::paintLabel(QPainter &painter, const QColor &color) const
{
    QFont font = scalable(QGuiApplication::font());
    font.setPixelSize(11);
    QRectF box(0, 0, QFontMetricsF(font).horizontalAdvance(m_edge.label) + 4, 11);
    box.moveCenter(m_middle);
    painter.fillRect(box, colors().pane);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, int(Qt::AlignCenter) | Qt::TextDontClip, m_edge.label);
}

} // namespace gcnscope
