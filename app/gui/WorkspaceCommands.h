#pragma once

#include "core/workspace/LastWorkspace.h"

#include <QTimer>

class QWidget;

namespace gcnscope {

class PaneLayout;
class Workspace;

/// Saves the window's workspace and brings one back: from a file, or from the last run.
class WorkspaceCommands : public QObject
{
    Q_OBJECT

public:
    WorkspaceCommands(Workspace &workspace, PaneLayout &panes, QWidget &window);

    /// The file that the workspace came from or was saved as. Empty if there is none.
    const QString &path() const { return m_home.path; }
    /// Whether the source has no other file than that.
    bool holdsSource() const;
    /// Whether the source may be someone else's: it came from a workspace, and has no file of its own yet.
    bool isSourceReceived() const { return m_received.has_value(); }

    /// These three replace the document without asking. They throw a Rejection, and then keep what was open.
    void open(const QString &path);
    void openText(const QString &text);
    /// False if there is none.
    bool reopenLast();
    /// For when the user turns to another file: their own arrangement of the panes comes back.
    void leaveView();

    /// Each returns whether it was saved.
    bool save();
    bool saveAs();
    void copyCompilerCommands();

    /// From now on, keeps the workspace for the next start, also against a crash.
    void keepAsLast();
    /// For a clean exit.
    void finish();

signals:
    void failed(const QString &message);
    /// What the user should know about the workspace that was opened or saved. Empty if there is nothing.
    void noticed(const QString &message);
    /// It was opened from `path` or saved there, or `path` is now empty.
    void pathChanged();

private:
    void show(const Session &session);
    bool saveTo(const QString &path);
    void setHome(const WorkspaceHome &home);
    void followDocument();
    void keepIncludesInReach();
    void storeLast();

    Workspace &m_workspace;
    PaneLayout &m_panes;
    QWidget &m_window;
    WorkspaceHome m_home;
    ReceivedFiles m_received;
    QString m_sourcePath; ///< As last seen.
    LastWorkspace m_last;
    QTimer m_pause;
    bool m_keepsLast = false;
};

} // namespace gcnscope
