#include "views/gutter/LineTints.h"

#include <QGuiApplication>
#include <QPainter>

namespace gcnscope {

void LineTint::drawWash(QPainter &painter, const QRect &row) const
{
    painter.fillRect(row, translucent(colors().*color, 0.05F + 0.25F * strength));
}

void LineTint::drawLabel(QPainter &painter, const QFont &codeFont, const QRect &row, int textEnd) const
{
    constexpr int padding = 6;
    QFont prose = QGuiApplication::font();
    prose.setPointSizeF(codeFont.pointSizeF() * 0.9);
    const QFontMetrics metrics(prose);
    const int room = std::max(row.right() - textEnd - 3 * padding, row.width() / 4);
    QStringList parts = label.split(" · ");
    while (parts.size() > 1 && metrics.horizontalAdvance(parts.join(" · ")) > room)
        parts.removeLast();
    const QString text = metrics.elidedText(parts.join(" · "), Qt::ElideRight, room);
    QRect box = row;
    box.setLeft(row.right() - metrics.horizontalAdvance(text) - 2 * padding);

    painter.save();
    painter.fillRect(box, colors().pane);
    drawWash(painter, box);
    painter.fillRect(QRect(box.topLeft(), QSize(2, box.height())), colors().*color);
    painter.setFont(prose);
    painter.setPen(colors().text);
    painter.drawText(box.adjusted(2, 0, 0, 0), Qt::AlignCenter, text);
    painter.restore();
}

} // namespace gcnscope
