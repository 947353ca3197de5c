#include "views/plot/WaveSlots.h"

#include "views/theme/Colors.h"

#include <QPainter>

#include <algorithm>

namespace gcnscope {

WaveSlots::WaveSlots(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void WaveSlots::setWaves(double waves, int slotCount)
{
    if (waves == m_waves && slotCount == m_slotCount)
        return;
    m_waves = waves;
    m_slotCount = slotCount;
    setAccessibleName(figure() + ' ' + tr("waves per SIMD"));
    update();
}

QString WaveSlots::figure() const
{
    return tr("%L1 of %L2").arg(m_waves).arg(m_slotCount);
}

QSize WaveSlots::sizeHint() const
{
    return {300, QFontMetrics(figureFont()).height()};
}

void WaveSlots::paintEvent(QPaintEvent *)
{
    if (m_slotCount == 0)
        return;
    const Colors &c = colors();
    QPainter painter(this);
    const int baseline = QFontMetrics(figureFont()).ascent();
    int x = 0;
    const auto write = [&](const QString &text, const QFont &font, const QColor &color, int gap) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(x, baseline, text);
        x += painter.fontMetrics().horizontalAdvance(text) + gap;
    };
    write(figure(), figureFont(), m_waves > 0 ? c.text : c.error, 7);
    write(tr("waves per SIMD"), font(), c.text, 14);

    const int pitch = std::clamp((width() - x) / m_slotCount, 4, height() - 2);
    const int side = pitch - (pitch > 12 ? 3 : 2);
    const int boxHeight = std::max(side, height() * 2 / 3);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int slot = 0; slot < m_slotCount; ++slot) {
        const QRectF box(x + slot * pitch, (height() - boxHeight + 1) >> 1, side, boxHeight);
        painter.setPen(c.border);
        painter.setBrush(c.header);
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);

        const double filled = std::clamp(m_waves - slot, 0.0, 1.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(c.accent);
        if (filled > 0)
            painter.drawRoundedRect(box.adjusted(0, box.height() * (1 - filled), 0, 0), 3, 3);
    }
}

QFont WaveSlots::figureFont() const
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.65);
    large.setWeight(QFont::DemiBold);
    return large;
}

} // namespace gcnscope
