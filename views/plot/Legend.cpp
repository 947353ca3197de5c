#include "views/plot/Legend.h"

#include <QPainter>

namespace gcnscope {
namespace {

constexpr int swatchWidth = 10;
constexpr int textLeft = swatchWidth + 5;
constexpr int gap = 12;

} // namespace

void Legend::setEntries(const QList<Entry> &entries)
{
    m_entries = entries;
    updateGeometry();
    update();
}

QSize Legend::sizeHint() const
{
    int width = 0;
    for (const Entry &entry : m_entries)
        width += widthOf(entry);
    return {width, fontMetrics().height()};
}

void Legend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    // Where room is short, each name gives up its share. A swatch without a name would say nothing.
    const double scale = std::min(double(width()) / std::max(sizeHint().width(), 1), 1.0);
    if (scale < 0.4)
        return;
    int x = 0;
    for (const Entry &entry : std::as_const(m_entries)) {
        const int room = int(widthOf(entry) * scale);
        const QColor color = colors().*entry.color;
        painter.fillRect(x, height() / 2 - 1, swatchWidth, 2, color);
        painter.setPen(color);
        painter.drawText(rect().adjusted(x + textLeft, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(entry.name, Qt::ElideMiddle, room - textLeft - gap / 4));
        x += room;
    }
}

int Legend::widthOf(const Entry &entry) const
{
    return textLeft + fontMetrics().horizontalAdvance(entry.name) + gap;
}

} // namespace gcnscope
