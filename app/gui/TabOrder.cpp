#include "app/gui/TabOrder.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>

#include <algorithm>

namespace gcnscope {
namespace {

QWidgetList widgetsIn(const QLayout &layout)
{
    QWidgetList widgets;
    for (int index = 0; QLayoutItem *item = layout.itemAt(index); ++index)
        widgets += item->layout() ? widgetsIn(*item->layout()) : QWidgetList{item->widget()};
    return widgets;
}

QWidgetList childrenAsSeen(const QWidget &parent)
{
    // The layouts of these two keep no useful order, and put a pane behind a tab by moving it out of sight.
    const bool docks =
        qobject_cast<const QMainWindow *>(&parent) || qobject_cast<const QDockWidget *>(&parent);
    const QWidgetList laidOut = parent.layout() && !docks ? widgetsIn(*parent.layout()) : QWidgetList();
    QWidgetList children = parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    children.removeIf([&](const QWidget *child) {
        return child->isWindow() || !child->isVisible() || !child->isEnabled()
               || (docks && !parent.rect().intersects(child->geometry()));
    });
    std::ranges::sort(children, {}, [&laidOut](const QWidget *child) {
        return std::tuple(laidOut.indexOf(child), child->y(), child->x());
    });
    return children;
}

QWidgetList tabStopsIn(const QWidget &parent)
{
    QWidgetList stops;
    for (QWidget *child : childrenAsSeen(parent)) {
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && !child->focusProxy())
            stops << child;
        stops += tabStopsIn(*child);
    }
    return stops;
}

} // namespace

void focusNeighbour(QWidget &window, bool isNext)
{
    QWidgetList stops = tabStopsIn(window);
    if (!isNext)
        std::ranges::reverse(stops);
    if (!stops.isEmpty())
        stops[(stops.indexOf(window.focusWidget()) + 1) % stops.size()]->setFocus(
            isNext ? Qt::TabFocusReason : Qt::BacktabFocusReason);
}

} // namespace gcnscope
