#include "views/schedule/ScheduleChart.h"

#include "views/theme/Colors.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace gcnscope {

ScheduleChart::ScheduleChart(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Live VGPRs before and after the scheduler"));
    setToolTip(
        tr("Live VGPRs by instruction: dashed before the scheduler, solid after it. Click to select."));
}

void ScheduleChart::setProfiles(PressureProfile before, PressureProfile after)
{
    m_before = std::move(before);
    m_after = std::move(after);
    setPickedRows(-1, -1);
}

void ScheduleChart::setPickedRows(int before, int after)
{
    m_pickedBefore = before;
    m_pickedAfter = after;
    update();
}

void ScheduleChart::setShownRows(int first, int end)
{
    if (std::exchange(m_shownRows, {first, end}) != std::pair(first, end))
        update();
}

void ScheduleChart::drawWhole(const PictureOrder &order)
{
    const QScopedValueRollback noRows(m_shownRows, {});
    // Above the listings it is only a strip.
    const int onScreen = height();
    setFixedHeight(std::max(onScreen, width() / 4));
    Chart::drawWhole(order);
    setFixedHeight(onScreen);
}

void ScheduleChart::paintEvent(QPaintEvent *)
{
    if (m_before.size() == 0 || m_after.size() == 0)
        return;
    QPainter painter(this);
    const Colors &c = colors();
    const QRect area = plotArea();
    const Axis x = instructionAxis();
    const Axis y = registerAxis();
    const qreal left = x.pixelOf(m_after.countBefore(m_shownRows.first));
    const qreal right = std::max(x.pixelOf(m_after.countBefore(m_shownRows.second)), left + 2);
    if (m_shownRows.first < m_shownRows.second)
        painter.fillRect(QRectF(left, 0, right - left, height()), translucent(c.text, 0.06F));
    for (const int tick : y.binaryTicks(fontMetrics().height() * 1.2)) {
        const int level = qRound(y.pixelOf(tick));
        painter.fillRect(area.left(), level, area.width(), 1, c.grid);
        painter.setPen(c.mutedText);
        painter.drawText(QRect(0, level - 10, area.left() - 6, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(tick));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    const QPolygonF after = curveOf(m_after);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(c.vgpr, 0.12F));
    painter.drawPolygon(QPolygonF(after) << QPointF(after.last().x(), y.pixelOf(0))
                                         << QPointF(after.first().x(), y.pixelOf(0)));
    painter.setPen(QPen(c.vgpr, 1.5));
    painter.drawPolyline(after);
    painter.setPen(QPen(c.peak, 1.2, Qt::DashLine));
    painter.drawPolyline(curveOf(m_before));
    drawPick(painter, m_before, m_pickedBefore, c.peak);
    drawPick(painter, m_after, m_pickedAfter, c.vgpr);
}

void ScheduleChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_after.size() == 0)
        return event->ignore();
    const int instruction = int(instructionAxis().valueAt(event->position().x()));
    emit rowPicked(m_after.rowOf(std::clamp(instruction, 0, m_after.size() - 1)));
}

QRect ScheduleChart::plotArea() const
{
    return rect().adjusted(fontMetrics().horizontalAdvance("0000") + 6, 9, -12, -9);
}

Axis ScheduleChart::instructionAxis() const
{
    return {0, double(std::max(m_before.size(), m_after.size())), double(plotArea().left()),
            double(plotArea().right())};
}

Axis ScheduleChart::registerAxis() const
{
    return {0, double(std::max({m_before.most().vgprs, m_after.most().vgprs, 1})),
            double(plotArea().bottom()), double(plotArea().top())};
}

/// Where instructions share a pixel, the highest stands for them all.
QPolygonF ScheduleChart::curveOf(const PressureProfile &profile) const
{
    const Axis x = instructionAxis();
    const Axis y = registerAxis();
    const int step = profile.size() / std::max(plotArea().width(), 1) + 1;
    QPolygonF curve;
    for (int first = 0; first < profile.size(); first += step) {
        const int end = std::min(first + step, profile.size());
        const qreal level = y.pixelOf(profile.most(first, end).vgprs);
        curve << QPointF(x.pixelOf(first), level) << QPointF(x.pixelOf(end), level);
    }
    return curve;
}

void ScheduleChart::drawPick(QPainter &painter, const PressureProfile &profile, int row,
                             const QColor &color) const
{
    const std::optional<int> instruction = row >= 0 ? profile.instructionAt(row) : std::nullopt;
    if (!instruction)
        return;
    painter.setPen(colors().pane);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(instructionAxis().pixelOf(*instruction + 0.5),
                                registerAxis().pixelOf(profile.at(*instruction).vgprs)),
                        4, 4);
}

} // namespace gcnscope
