#pragma once

#include <QObject>

class QAction;

namespace gcnscope {

class MainWindow;

/// Large type, for a projector. What changes of the zoom and the window's size meanwhile is undone when it
/// ends, so the stored preferences stay as they were.
class Presentation : public QObject
{
    Q_OBJECT

public:
    explicit Presentation(MainWindow &window);

    /// Checked while it is on.
    QAction *action() const { return m_action; }

private:
    void begin();
    void end();

    MainWindow &m_window;
    QAction *m_action;
    int m_zoom = 0;
    QByteArray m_geometry;
};

} // namespace gcnscope
