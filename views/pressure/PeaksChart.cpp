#include "views/pressure/PeaksChart.h"

#include "core/analysis/PassGuide.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace gcnscope {
namespace {

constexpr int margin = 10;
constexpr int labelGap = 8;

QString signedNumber(int number)
{
    return (number < 0 ? u'−' : u'+') + QString::number(std::abs(number));
}

} // namespace

PeaksChart::PeaksChart()
{
    setFocusPolicy(Qt::StrongFocus);
}

void PeaksChart::setPeaks(std::shared_ptr<const Pipeline> pipeline, const QList<PassPeak> &peaks,
                          std::optional<int> allocated, bool countsGprs)
{
    m_pipeline = std::move(pipeline);
    m_peaks = peaks;
    m_allocated = allocated;
    m_countsGprs = countsGprs;
    update();
}

void PeaksChart::setSelectedPass(std::optional<int> pass)
{
    m_selected =
        int(std::ranges::upper_bound(m_peaks, pass.value_or(-1), {}, &PassPeak::pass) - m_peaks.begin()) - 1;
    setAccessibleDescription(
        m_selected < 0 ? QString()
                       : tr("%1 (%2)").arg(passOf(m_selected).name,
                                           Wording::vgprs(m_peaks[m_selected].vgprs, m_countsGprs)));
    update();
}

QPoint PeaksChart::positionOf(int index) const
{
    return {int(frame().x.pixelOf(index + 0.5)), int(frame().area.center().y())};
}

bool PeaksChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text;
    if (const int index = indexAt(help->x()); index >= 0) {
        const PassPeak &peak = m_peaks.at(index);
        const QString count = Wording::vgprs(peak.vgprs, m_countsGprs);
        text =
            QStringList{
                tr("%1 (%2)").arg(passOf(index).name, passOf(index).id()),
                peak.change == 0 ? tr("Peak after it: %1").arg(count)
                                 : tr("Peak after it: %1 (%2)").arg(count, signedNumber(peak.change)),
                peak.isTransient
                    ? tr("Until the coalescer has run, this counts copies that will never need a register.")
                    : describePass(passOf(index).argument)}
                .join('\n')
                .trimmed();
    }
    QToolTip::showText(help->globalPos(), Wording::toolTip(text), this);
    return true;
}

void PeaksChart::paintEvent(QPaintEvent *)
{
    if (m_peaks.isEmpty())
        return;
    QPainter painter(this);
    const Frame frame = this->frame();
    drawAxes(painter, frame);
    for (int index = 0; index < m_peaks.size(); ++index)
        drawColumn(painter, frame, index);
    if (m_allocated)
        drawAllocation(painter, frame, *m_allocated);
    drawLabels(painter, frame);
}

void PeaksChart::mousePressEvent(QMouseEvent *event)
{
    if (const int index = indexAt(event->position().x()); index >= 0 && event->button() == Qt::LeftButton)
        emit passPicked(passOf(index).id(), Move::Jump);
}

void PeaksChart::keyPressEvent(QKeyEvent *event)
{
    const int last = int(m_peaks.size()) - 1;
    const QHash<int, int> targets{{Qt::Key_Left, m_selected - 1},
                                  {Qt::Key_Right, m_selected + 1},
                                  {Qt::Key_Home, 0},
                                  {Qt::Key_End, last}};
    if (last < 0 || !targets.contains(event->key()))
        return event->ignore();
    emit passPicked(passOf(std::clamp(targets[event->key()], 0, last)).id(), Move::Step);
}

/// The axis does not start at 0, since a change of a few registers can cost a wave.
PeaksChart::Frame PeaksChart::frame() const
{
    const auto [lowest, highest] = std::ranges::minmax(
        m_peaks | std::views::filter(std::not_fn(&PassPeak::isTransient)), {}, &PassPeak::vgprs);
    const int top = std::max(highest.vgprs, m_allocated.value_or(0));
    const int slack = std::max((top - lowest.vgprs) / 5, 1);
    const QFontMetrics metrics = fontMetrics();
    QRectF area =
        rect().adjusted(margin + metrics.horizontalAdvance("000") + labelGap, 2 * metrics.height() + 4,
                        -(labelGap + metrics.horizontalAdvance(tr("%1 allocated").arg("000")) + margin),
                        -(metrics.height() + margin));
    area.setSize(area.size().expandedTo({1, 1}));
    return {area,
            {0, double(m_peaks.size()), area.left(), area.right()},
            {double(std::max(lowest.vgprs - slack, 0)), top + slack / 4.0, area.bottom(), area.top()}};
}

int PeaksChart::indexAt(double x) const
{
    const double value = m_peaks.isEmpty() ? -1 : frame().x.valueAt(x);
    return value >= 0 && value < double(m_peaks.size()) ? int(value) : -1;
}

void PeaksChart::drawAxes(QPainter &painter, const Frame &frame) const
{
    const Colors &c = colors();
    const QRectF &area = frame.area;
    const int textHeight = fontMetrics().height();
    for (const int count : frame.y.binaryTicks(textHeight * 1.6)) {
        const double y = std::round(frame.y.pixelOf(count));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), c.grid);
        painter.setPen(c.mutedText);
        painter.drawText(QRectF(0, y - textHeight / 2.0, area.left() - labelGap, textHeight),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(count));
    }
    for (int first = 0, end = 0; first < m_peaks.size(); first = end) {
        while (end < m_peaks.size() && passOf(end).phase == passOf(first).phase)
            ++end;
        const QRectF room(QPointF(std::round(frame.x.pixelOf(first)), area.bottom()),
                          QPointF(frame.x.pixelOf(end), area.bottom() + textHeight + 6));
        painter.fillRect(QRectF(room.topLeft(), QSizeF(1, room.height())), c.border);
        painter.drawText(
            room.adjusted(5, 4, 0, 0), Qt::AlignTop,
            fontMetrics().elidedText(phaseTitle(passOf(first).phase), Qt::ElideRight, int(room.width()) - 7));
    }
}

void PeaksChart::drawColumn(QPainter &painter, const Frame &frame, int index) const
{
    const Colors &c = colors();
    const PassPeak &peak = m_peaks[index];
    const double left = std::round(frame.x.pixelOf(index));
    const double right = std::round(frame.x.pixelOf(index + 1)) - 1;
    const auto between = [&](double from, double to) {
        return QRectF(QPointF(left, std::round(frame.y.pixelOf(from))),
                      QPointF(right, std::round(frame.y.pixelOf(to))))
            .normalized();
    };
    if (index == m_selected)
        painter.fillRect(between(frame.y.first, frame.y.last), c.picked);
    if (peak.isTransient) {
        const double shown = std::clamp(double(peak.vgprs), frame.y.first, frame.y.last);
        return painter.fillRect(between(frame.y.first, shown), translucent(c.mutedText, 0.12F));
    }
    const QRectF bar = between(frame.y.first, peak.vgprs);
    painter.fillRect(bar, translucent(c.vgpr, 0.18F));
    if (peak.change != 0)
        painter.fillRect(between(peak.vgprs - peak.change, peak.vgprs),
                         peak.change > 0 ? translucent(c.peak, 0.8F) : translucent(c.mutedText, 0.25F));
    const bool isAllocated =
        m_pipeline->snapshots[passOf(index).snapshot].counted == Counted::PhysicalRegisters;
    if (isAllocated && m_allocated && *m_allocated > peak.vgprs)
        painter.fillRect(between(peak.vgprs, *m_allocated),
                         QBrush(translucent(c.mutedText, 0.6F), Qt::BDiagPattern));
    painter.fillRect(QRectF(left, bar.top() - 1, bar.width(), 2), peak.change > 0 ? c.peak : c.vgpr);
}

void PeaksChart::drawAllocation(QPainter &painter, const Frame &frame, int allocated) const
{
    const Colors &c = colors();
    const int textHeight = fontMetrics().height();
    const double y = std::round(frame.y.pixelOf(allocated));
    QPen dashes(c.mutedText);
    dashes.setDashPattern({4, 4});
    painter.setPen(dashes);
    painter.drawLine(QLineF(frame.area.left(), y, frame.area.right(), y));
    QRectF label(frame.area.right() + labelGap, y - textHeight / 2.0, width(), textHeight);
    painter.drawText(label, Qt::AlignVCenter, tr("%1 allocated").arg(allocated));

    const int live = m_peaks.last().vgprs;
    label.moveTop(std::max(frame.y.pixelOf(live) - textHeight / 2.0, label.bottom()));
    painter.setPen(c.vgpr);
    painter.drawText(label, Qt::AlignVCenter, tr("%1 live").arg(live));
}

/// The steepest rise and then the largest changes, on two lines above the plot. What finds no room has its
/// tooltip.
void PeaksChart::drawLabels(QPainter &painter, const Frame &frame) const
{
    QList<int> order(m_peaks.size());
    std::iota(order.begin(), order.end(), 0);
    order.removeIf([this](int index) { return m_peaks[index].change == 0; });
    std::ranges::stable_sort(order, std::greater(), [this, steepest = steepestRise(m_peaks)](int index) {
        return std::pair(index == steepest, std::abs(m_peaks[index].change));
    });

    const Colors &c = colors();
    const int textHeight = fontMetrics().height();
    QList<QRectF> taken;
    for (const int index : std::as_const(order)) {
        const PassPeak &peak = m_peaks[index];
        const QString text = signedNumber(peak.change) + ' ' + passOf(index).id();
        const double x = std::round(frame.x.pixelOf(index + 0.5));
        const double textWidth = fontMetrics().horizontalAdvance(text) + labelGap;
        const double bottom = frame.y.pixelOf(std::max(peak.vgprs, peak.vgprs - peak.change)) - 2;
        for (const int line : {1, 0}) {
            const QRectF label(std::max(std::min(x - labelGap, width() - textWidth), 0.0), line * textHeight,
                               textWidth, textHeight);
            const QRectF leader(x, label.bottom() + 1, 1, std::max(bottom - label.bottom() - 1, 1.0));
            const auto isInTheWay = [&](const QRectF &other) {
                return other.intersects(label) || other.intersects(leader);
            };
            if (std::ranges::any_of(taken, isInTheWay))
                continue;
            taken << label << leader;
            const QColor color = peak.change > 0 ? c.peak : c.mutedText;
            painter.fillRect(leader, translucent(color, 0.45F));
            painter.setPen(color);
            painter.drawText(label, Qt::AlignVCenter, text);
            break;
        }
    }
}

} // namespace gcnscope
