#pragma once

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

namespace gcnscope {

/// In Qt 6.8 a menu takes no click until the pointer has moved over it several times.
inline void bringPointerTo(QMenu &menu)
{
    QAction *current = menu.activeAction();
    const QPointF corner(1, 1);
    for (int step = 0; step < 8; ++step) {
        QMouseEvent move(QEvent::MouseMove, corner, menu.mapToGlobal(corner), Qt::NoButton, {}, {});
        QApplication::sendEvent(&menu, &move);
    }
    menu.setActiveAction(current);
}

} // namespace gcnscope
