#include "app/gui/PaneMoves.h"

#include "app/gui/PaneLayout.h"
#include "views/pane/Pane.h"

#include <QLayout>
#include <QMainWindow>
#include <QMenu>

namespace gcnscope {
namespace {

constexpr int stepsAcrossWindow = 24;

int extentOf(const QWidget &widget, Qt::Orientation orientation)
{
    return orientation == Qt::Horizontal ? widget.width() : widget.height();
}

} // namespace

PaneMoves::PaneMoves(QMainWindow &window, PaneLayout &panes, QMenu &menu)
    : QObject(&menu), m_window(window), m_panes(panes)
{
    menu.addAction(tr("&Wider"), tr("Alt+Shift+Right"), this, [this] { grow(Qt::Horizontal, 1); });
    menu.addAction(tr("&Narrower"), tr("Alt+Shift+Left"), this, [this] { grow(Qt::Horizontal, -1); });
    menu.addAction(tr("&Taller"), tr("Alt+Shift+Down"), this, [this] { grow(Qt::Vertical, 1); });
    menu.addAction(tr("&Shorter"), tr("Alt+Shift+Up"), this, [this] { grow(Qt::Vertical, -1); });
    menu.addSeparator();
    menu.addAction(tr("Move to a New &Column"), this, [this] { moveToEdge(Qt::Horizontal); });
    menu.addAction(tr("Move to a New &Row"), this, [this] { moveToEdge(Qt::Vertical); });
    menu.addAction(tr("Stack on the &Previous Pane"), this, &PaneMoves::stackOnPrevious);
    menu.addAction(tr("&Float or Dock"), this, &PaneMoves::toggleFloating);
}

void PaneMoves::grow(Qt::Orientation orientation, int steps)
{
    Pane &pane = m_panes.activePane();
    const int change = steps * extentOf(m_window, orientation) / stepsAcrossWindow;
    if (pane.isFloating())
        pane.resize(pane.size() + (orientation == Qt::Horizontal ? QSize(change, 0) : QSize(0, change)));
    else
        m_window.resizeDocks({&pane}, {std::max(extentOf(pane, orientation) + change, 1)}, orientation);
}

void PaneMoves::moveToEdge(Qt::Orientation orientation)
{
    Pane &pane = m_panes.activePane();
    pane.setFloating(false);
    // Every layout lies in this one area, so a split of it runs across the window.
    m_window.addDockWidget(Qt::LeftDockWidgetArea, &pane, orientation);
    m_window.layout()->activate();
    m_window.resizeDocks({&pane}, {extentOf(m_window, orientation) / 4}, orientation);
    pane.activate();
}

void PaneMoves::stackOnPrevious()
{
    Pane &pane = m_panes.activePane();
    if (Pane &previous = m_panes.nextPane(-1); &previous != &pane && !previous.isFloating()) {
        pane.setFloating(false);
        m_window.tabifyDockWidget(&previous, &pane);
        m_window.layout()->activate();
    }
    pane.activate();
}

void PaneMoves::toggleFloating()
{
    Pane &pane = m_panes.activePane();
    pane.setFloating(!pane.isFloating());
    pane.activateWindow();
    pane.activate();
}

} // namespace gcnscope
