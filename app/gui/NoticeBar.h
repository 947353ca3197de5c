#pragma once

#include "views/pane/Banner.h"

#include <QToolBar>

namespace gcnscope {

class FileCommands;
class Recovery;
class Workspace;
class WorkspaceCommands;

/// The failures, questions and offers that concern the whole window, a line each. A tool bar is the one
/// place in a main window that spans all of the docks.
class NoticeBar : public QToolBar
{
    Q_OBJECT

public:
    NoticeBar(Workspace &workspace, FileCommands &files, WorkspaceCommands &workspaces, Recovery &recovery);

    /// Shows a failure until the user dismisses it.
    void report(const QString &message) { m_report->setText(message); }
    Banner *addBanner(const QString &name, Banner::Tone tone);
    /// It shows while it has something to say, whatever a restored layout asks for.
    void setVisible(bool isVisible) override;

private:
    void addWorkspaceNotices(WorkspaceCommands &workspaces);
    void addDiskNotices(FileCommands &files);
    void addRecoveryOffer(FileCommands &files, Recovery &recovery);
    void addTargetOffer();
    void addReproducerOffer();
    void showReproducer();
    void saveReproducer();

    Workspace &m_workspace;
    QWidget *m_lines;
    QList<Banner *> m_banners;
    Banner *m_report = nullptr;
    Banner *m_reproducer = nullptr;
    QString m_reproducerFolder; ///< Where the one on offer has been saved.
};

} // namespace gcnscope
