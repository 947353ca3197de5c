#include "views/pressure/PressurePlot.h"

#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gcnscope {
namespace {

constexpr int plotMargin = 10;
constexpr int plotLabelGap = 8;

QFont smaller(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.92);
    return font;
}

} // namespace

PressurePlot::PressurePlot(const PressureScene &scene, const QRect &bounds, const QFont &font)
    : m_scene(scene), m_bounds(bounds), m_font(smaller(font)), m_textHeight(QFontMetrics(m_font).height())
{
    m_y.last = topValue();
    const QFontMetrics metrics(m_font);
    int labelWidth = metrics.horizontalAdvance(tr("listing line"));
    for (const Level &level : levels())
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(level.label));

    m_area = bounds.adjusted(plotMargin + metrics.horizontalAdvance("000") + plotLabelGap,
                             m_textHeight + plotMargin, -(plotLabelGap + labelWidth + plotMargin),
                             -(m_textHeight + plotMargin));
    m_area.setSize(m_area.size().expandedTo({1, 1}));
    m_x = {scene.first, scene.end, m_area.left(), m_area.right()};
    m_y = {0, m_y.last, m_area.bottom(), m_area.top()};
}

int PressurePlot::instructionAt(double x) const
{
    const int last = m_scene.profile.size() - 1;
    const auto at = [&](double pixel) { return std::clamp(int(m_x.valueAt(pixel)), 0, last); };
    x = std::clamp(x, m_area.left(), m_area.right() - 0.5);
    return m_x.scale() >= 1 ? at(x) : m_scene.profile.highest(at(x - 1), at(x + 1) + 1);
}

void PressurePlot::draw(QPainter &painter) const
{
    const Colors &c = colors();
    painter.setFont(m_font);
    // These are rectangles on whole pixels, which are filled many times faster without it.
    painter.setRenderHint(QPainter::Antialiasing, false);
    drawAxes(painter);
    painter.save();
    painter.setClipRect(m_area.adjusted(0, -2, 0, 2));
    drawSelection(painter);
    const QList<Column> steps = columns();
    if (!m_scene.countsGprs)
        drawCurve(painter, steps, &Pressure::sgprs, c.sgpr);
    if (m_scene.profile.most().agprs > 0)
        drawCurve(painter, steps, &Pressure::agprs, c.agpr);
    drawCurve(painter, steps, &Pressure::vgprs, c.vgpr);
    painter.restore();

    painter.setRenderHint(QPainter::Antialiasing);
    drawLevels(painter);
    drawPeak(painter);
}

int PressurePlot::topValue() const
{
    const Pressure most = m_scene.profile.most();
    const int vgprs = std::max(most.vgprs, m_scene.allocatedVgprs.value_or(0));
    int top = std::max({vgprs, most.agprs, most.sgprs, 4});
    // The next loss is worth the room unless it would flatten the curves.
    const auto next = std::ranges::lower_bound(m_scene.losses, vgprs, {}, &WaveLoss::vgprs);
    if (next != m_scene.losses.end() && next->vgprs <= top * 3 / 2)
        top = std::max(top, next->vgprs);
    return top + (top + 15) / 16;
}

QString PressurePlot::labelOf(const WaveLoss &loss)
{
    const QString outcome = loss.wavesAbove > 0 ? Wording::waves(loss.wavesAbove) : tr("no launch");
    // The line is at the VGPRs, like the curve, while the advice elsewhere counts both files.
    return loss.withAgprs > loss.vgprs
               ? tr("above %1 (%2 with AGPRs): %3").arg(loss.vgprs).arg(loss.withAgprs).arg(outcome)
               : tr("above %1: %2").arg(QString::number(loss.vgprs), outcome);
}

/// The most telling first, since a level whose label would overlap an earlier one's is left out.
QList<PressurePlot::Level> PressurePlot::levels() const
{
    QList<Level> levels;
    for (const WaveLoss &loss : m_scene.losses) {
        levels << Level{loss.vgprs, labelOf(loss), true};
        // The first that lies off the top is named there, and the rest are of no interest.
        if (loss.vgprs > m_y.last) {
            levels.last().label.prepend("↑ ");
            break;
        }
    }
    const int used = m_scene.allocatedVgprs.value_or(m_scene.profile.most().vgprs);
    std::ranges::sort(levels, {}, [used](const Level &level) {
        return std::pair(std::abs(level.vgprs - used), level.vgprs);
    });
    // The step to the next wave is the one that the advice names.
    const auto gain = std::ranges::find_if(levels, [used](const Level &level) { return level.vgprs < used; });
    if (gain != levels.end() && gain != levels.begin()) {
        gain->movesAside = true;
        std::rotate(levels.begin() + 1, gain, gain + 1);
    }
    if (m_scene.allocatedVgprs) {
        levels.insert(std::min<qsizetype>(levels.size(), 1),
                      {.vgprs = used,
                       .label = tr("%1 allocated").arg(Wording::vgprs(used, m_scene.countsGprs)),
                       .movesAside = true});
    }
    return levels;
}

double PressurePlot::heightOf(const Level &level) const
{
    return level.vgprs > m_y.last ? m_area.top() - m_textHeight * 0.75 : m_y.crispPixelOf(level.vgprs);
}

QList<PressurePlot::Level> PressurePlot::shownLevels() const
{
    QList<Level> shown;
    for (Level level : levels()) {
        QRectF &rect = level.labelRect;
        rect = QRectF(m_area.right() + plotLabelGap, heightOf(level) - m_textHeight / 2.0, m_bounds.width(),
                      m_textHeight);
        const auto overlaps = [&](const Level &other) { return other.labelRect.intersects(rect); };
        for (const Level &other : std::as_const(shown)) {
            if (level.movesAside && overlaps(other))
                rect.moveTop(other.labelRect.top() + (level.vgprs > other.vgprs ? -1 : 1) * m_textHeight);
        }
        if (std::ranges::none_of(shown, overlaps) && rect.bottom() <= m_area.bottom() + 5)
            shown << level;
    }
    return shown;
}

QList<PressurePlot::Column> PressurePlot::columns() const
{
    QList<Column> columns;
    const int end = std::min(int(std::ceil(m_scene.end)), m_scene.profile.size());
    for (int first = int(m_scene.first); first < end;) {
        const double left = std::round(m_x.pixelOf(first));
        const int next = std::clamp(int(std::ceil(m_x.valueAt(left + 0.5))), first + 1, end);
        const Column column{left, std::round(m_x.pixelOf(next)), m_scene.profile.most(first, next)};
        columns << column;
        first = next;
    }
    return columns;
}

void PressurePlot::drawAxes(QPainter &painter) const
{
    const Colors &c = colors();
    for (const int count : m_y.binaryTicks(m_textHeight * 1.6)) {
        const double y = m_y.crispPixelOf(count);
        painter.fillRect(QRectF(m_area.left(), y - 0.5, m_area.width(), 1), count == 0 ? c.border : c.grid);
        painter.setPen(c.mutedText);
        painter.drawText(QRectF(0, y - m_textHeight / 2.0, m_area.left() - plotLabelGap, m_textHeight),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(count));
    }

    // The ticks give the listing's line numbers, which also count its labels.
    const PressureProfile &profile = m_scene.profile;
    const int last = std::min(int(std::ceil(m_scene.end)), profile.size()) - 1;
    const Axis lines{profile.rowOf(int(m_scene.first)) + 1.0, profile.rowOf(last) + 1.5, m_area.left(),
                     m_area.right()};
    const double top = m_area.bottom() + 5;
    for (const int line : lines.decimalTicks(m_textHeight * 6)) {
        const double x = m_x.pixelOf(profile.countBefore(line - 1) + 0.5);
        if (x >= m_area.left() && x <= m_area.right() - m_textHeight)
            painter.drawText(QRectF(x - 50, top, 100, m_textHeight), Qt::AlignCenter, QString::number(line));
    }
    painter.drawText(QRectF(m_area.right() + plotLabelGap, top, m_bounds.width(), m_textHeight),
                     Qt::AlignVCenter, tr("listing line"));
}

void PressurePlot::drawSelection(QPainter &painter) const
{
    const auto band = [this](int instruction) {
        const double left = std::round(m_x.pixelOf(instruction));
        const double width = std::max(std::round(m_x.pixelOf(instruction + 1)) - left, 2.0);
        return QRectF(left, m_area.top(), width, m_area.height());
    };
    const Colors &c = colors();
    double drawnTo = m_area.left();
    for (const int instruction : m_scene.related) {
        if (const QRectF rect = band(instruction); rect.right() > drawnTo && rect.left() < m_area.right()) {
            painter.fillRect(rect, c.related);
            painter.fillRect(rect.adjusted(0, rect.height() - 3, 0, 0), c.accent);
            drawnTo = rect.right();
        }
    }
    if (m_scene.picked >= 0)
        painter.fillRect(band(m_scene.picked), translucent(c.accent, m_x.scale() < 4 ? 0.9F : 0.25F));
    if (m_scene.hovered >= 0)
        painter.fillRect(band(m_scene.hovered), translucent(c.text, m_x.scale() < 4 ? 0.35F : 0.08F));
}

void PressurePlot::drawCurve(QPainter &painter, const QList<Column> &columns, qint32 Pressure::*file,
                             const QColor &color) const
{
    // Rectangles, since stroking a path of a thousand jagged steps takes many times longer.
    const double width = m_x.scale() < 2 ? 1 : 2;
    const QColor fill = translucent(color, 0.14F);
    std::optional<double> previous;
    for (const Column &column : columns) {
        const double y = std::round(m_y.pixelOf(column.most.*file));
        if (file == &Pressure::vgprs)
            painter.fillRect(QRectF(QPointF(column.left, y), QPointF(column.right, m_area.bottom())), fill);
        const double left = column.left - width + 1;
        painter.fillRect(QRectF(left, y - 1, column.right - left, 2), color);
        if (previous && *previous != y)
            painter.fillRect(QRectF(left, std::min(*previous, y) - 1, width, std::abs(*previous - y) + 2),
                             color);
        previous = y;
    }
}

void PressurePlot::drawLevels(QPainter &painter) const
{
    const Colors &c = colors();
    for (const Level &level : shownLevels()) {
        const bool isOffTop = level.vgprs > m_y.last;
        const double y = heightOf(level);
        const QColor color = level.isLoss && !isOffTop ? c.error : c.mutedText;
        if (!isOffTop) {
            QPen pen(translucent(color, level.isLoss ? 0.55F : 1), 1);
            pen.setDashPattern(level.isLoss ? QList<qreal>{1, 4} : QList<qreal>{4, 4});
            painter.setPen(pen);
            painter.drawLine(QLineF(m_area.left(), y, m_area.right(), y));
        }
        painter.setPen(color);
        painter.drawText(level.labelRect, Qt::AlignVCenter, level.label);
    }
}

void PressurePlot::drawPeak(QPainter &painter) const
{
    const PressureProfile &profile = m_scene.profile;
    if (profile.peakRows().isEmpty())
        return;
    const int row = profile.peakRows().first();
    const QPointF dot(m_x.pixelOf(profile.countBefore(row) + 0.5), m_y.pixelOf(profile.most().vgprs));
    const QString count = Wording::vgprs(profile.most().vgprs, m_scene.countsGprs);
    QString text = tr("peak: %1 at listing line %2").arg(count).arg(row + 1);
    if (painter.fontMetrics().horizontalAdvance(text) > m_area.width())
        text = tr("peak: %1").arg(count);
    const double width = painter.fontMetrics().horizontalAdvance(text) + 2;
    const double left = std::max(std::min(dot.x() - width / 2, m_area.right() - width), m_area.left());

    const Colors &c = colors();
    painter.setPen(c.peak);
    painter.drawText(QRectF(left, m_area.top() - m_textHeight - 3, width, m_textHeight), Qt::AlignCenter,
                     text);
    if (dot.x() < m_area.left() || dot.x() > m_area.right())
        return;
    painter.setPen(translucent(c.peak, 0.45F));
    painter.drawLine(QLineF(std::floor(dot.x()) + 0.5, m_area.top(), std::floor(dot.x()) + 0.5, dot.y()));
    painter.setPen(QPen(c.pane, 1.5));
    painter.setBrush(c.peak);
    painter.drawEllipse(dot, 5, 5);
}

} // namespace gcnscope
