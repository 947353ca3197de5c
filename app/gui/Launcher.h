#pragma once

#include "app/gui/WindowOptions.h"

#include <QTimer>

namespace gcnscope {

class MainWindow;

/// Does to a new window what its command line asks: opens the file or the last workspace, selects a line once
/// there is one, and saves the screenshot when every pane has its result.
class Launcher : public QObject
{
    Q_OBJECT

public:
    Launcher(WindowOptions options, MainWindow &window);

    void start();

signals:
    /// The screenshot is done with. The status is 1 if it could not be saved, or if the file, the
    /// kernel, the line, the pass or a pane to show does not exist. A compile's errors are part of the
    /// picture.
    void finished(int exitStatus);

private:
    /// These two return false after a complaint.
    bool openSource();
    bool startLearning();
    void keepAsLast(bool hasStartedWell);
    /// False if what it opens is no workspace. Throws a Rejection.
    bool openFirst();
    void overruleWorkspace();
    void replaceUnpinnedVariants(const QStringList &targets);
    void showPanes();
    void advance();
    /// These three return false while they wait for a result.
    bool checkKernel();
    bool selectPlace();
    bool selectPass();
    void saveScreenshot();
    void complain(const QString &message);

    WindowOptions m_options; ///< Each part is cleared when it is done.
    MainWindow &m_window;
    QTimer m_paneWatch;
    int m_exitStatus = 0;
};

} // namespace gcnscope
