#include "views/whatif/SweepPlot.h"

#include "views/pane/Wording.h"
#include "views/theme/Colors.h"
#include "views/whatif/SweepModel.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace gcnscope {
namespace {

constexpr int reach = 9;
/// Keeps the outermost points clear of the axes.
constexpr int inset = 12;

} // namespace

SweepPlot::SweepPlot(int SweepPoint::*cost, const QString &costName, QWidget *parent)
    : QWidget(parent), m_cost(cost), m_costName(costName)
{
    setAccessibleName(tr("Waves per SIMD against %1").arg(costName));
}

void SweepPlot::setPoints(const QList<SweepPoint> &points, int applied)
{
    m_points = points;
    m_applied = applied;
    m_compiled.clear();
    m_leastCost = m_mostCost = points.value(0).*m_cost;
    m_mostWaves = 0;
    for (int index = 0; index < points.size(); ++index) {
        const SweepPoint &point = points[index];
        if (!point.isCompiled())
            continue;
        m_compiled.insert(point.isUnbeaten ? m_compiled.size() : 0, index);
        m_leastCost = std::min(m_leastCost, point.*m_cost);
        m_mostCost = std::max(m_mostCost, point.*m_cost);
        m_mostWaves = std::max(m_mostWaves, point.waves);
    }
    update();
}

QPointF SweepPlot::positionOf(int point) const
{
    return {xAxis().crispPixelOf(m_points[point].*m_cost), yAxis().crispPixelOf(m_points[point].waves)};
}

bool SweepPlot::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    constexpr int maxOthers = 6;
    const auto *help = static_cast<QHelpEvent *>(event);
    const QList<int> near = pointsNear(help->pos());
    QStringList lines;
    for (const int point : near.mid(0, 1 + maxOthers))
        lines << (lines.isEmpty() ? SweepModel::summaryOf(m_points[point])
                                  : tr("Also here: %1").arg(m_points[point].change));
    if (near.size() > lines.size())
        lines << "…";
    QToolTip::showText(help->globalPos(), Wording::toolTip(lines.join('\n')), this);
    return true;
}

void SweepPlot::paintEvent(QPaintEvent *)
{
    if (m_compiled.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawAxes(painter);
    for (const int point : std::as_const(m_compiled))
        drawPoint(painter, point);
    if (m_compiled.contains(m_applied)) {
        painter.setPen(QPen(colors().text, 1.4));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(positionOf(m_applied), reach, reach);
    }
}

void SweepPlot::mousePressEvent(QMouseEvent *event)
{
    const QList<int> near = pointsNear(event->position());
    if (event->button() == Qt::LeftButton && !near.isEmpty())
        emit pointPicked(near.first());
}

QRectF SweepPlot::plotArea() const
{
    const int line = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance("20") + 12, line + 4, -10, -2 * line - 6);
}

Axis SweepPlot::xAxis() const
{
    return {double(m_leastCost), std::max<double>(m_mostCost, m_leastCost + 1), plotArea().left() + inset,
            plotArea().right() - inset};
}

Axis SweepPlot::yAxis() const
{
    return {0, std::max(std::ceil(m_mostWaves), 1.0), plotArea().bottom(), plotArea().top() + inset};
}

QList<int> SweepPlot::pointsNear(QPointF position) const
{
    const auto distanceOf = [&](int point) { return QLineF(position, positionOf(point)).length(); };
    QList<int> near = m_compiled;
    near.removeIf([&](int point) { return distanceOf(point) > reach; });
    std::ranges::sort(near, {}, [&](int point) {
        return std::tuple(distanceOf(point), !m_points[point].isUnbeaten, point);
    });
    return near;
}

void SweepPlot::drawAxes(QPainter &painter) const
{
    const Colors &c = colors();
    const QRectF area = plotArea();
    const Axis x = xAxis();
    const Axis y = yAxis();
    const int line = fontMetrics().height();
    for (const int waves : y.binaryTicks(line * 1.2)) {
        const qreal pixel = y.crispPixelOf(waves);
        painter.setPen(waves == 0 ? c.border : c.grid);
        painter.drawLine(QLineF(area.left(), pixel, area.right(), pixel));
        painter.setPen(c.faintText);
        painter.drawText(QRectF(0, pixel - line, area.left() - 5, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(waves));
    }
    const int labelWidth = fontMetrics().horizontalAdvance(QLocale().toString(m_mostCost)) + 14;
    QList<int> ticks = x.decimalTicks(std::max(labelWidth, 36));
    if (ticks.size() < 2)
        ticks = {m_leastCost, int(x.last)};
    for (const int cost : std::as_const(ticks)) {
        const qreal pixel = x.crispPixelOf(cost);
        painter.setPen(c.border);
        painter.drawLine(QLineF(pixel, area.bottom(), pixel, area.bottom() + 3));
        painter.setPen(c.faintText);
        painter.drawText(QRectF(pixel - labelWidth, area.bottom() + 3, 2 * labelWidth, line),
                         Qt::AlignHCenter, QLocale().toString(cost));
    }
    painter.setPen(c.mutedText);
    painter.drawText(QRectF(8, 4, width(), line), Qt::AlignLeft, tr("waves per SIMD"));
    painter.drawText(QRectF(area.left(), area.bottom() + 2 + line, area.width(), line), Qt::AlignHCenter,
                     m_costName);
}

void SweepPlot::drawPoint(QPainter &painter, int point) const
{
    const Colors &c = colors();
    if (m_points[point].isUnbeaten) {
        painter.setPen(QPen(c.pane, 1));
        painter.setBrush(c.accent);
        painter.drawPolygon(
            QPolygonF({{0, -6.5}, {6.5, 0}, {0, 6.5}, {-6.5, 0}}).translated(positionOf(point)));
    } else {
        painter.setPen(QPen(c.mutedText, 1.2));
        painter.setBrush(c.pane);
        painter.drawEllipse(positionOf(point), 3.2, 3.2);
    }
}

} // namespace gcnscope
