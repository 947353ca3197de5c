#pragma once

#include <QAction>

namespace gcnscope {

/// Ends the compiles that a pane runs by itself, and is enabled while there are any. The window's Stop
/// triggers each of these too.
class StopAction : public QAction
{
    Q_OBJECT

public:
    explicit StopAction(QObject *pane) : QAction(tr("stop"), pane) { setEnabled(false); }
};

} // namespace gcnscope
