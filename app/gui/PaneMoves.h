#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace gcnscope {

class PaneLayout;

/// Does by menu and keys, to the active pane, what the mouse does by dragging.
class PaneMoves : public QObject
{
    Q_OBJECT

public:
    PaneMoves(QMainWindow &window, PaneLayout &panes, QMenu &menu);

private:
    void grow(Qt::Orientation orientation, int steps);
    void moveToEdge(Qt::Orientation orientation);
    void stackOnPrevious();
    void toggleFloating();

    QMainWindow &m_window;
    PaneLayout &m_panes;
};

} // namespace gcnscope
