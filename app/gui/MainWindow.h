#pragma once

#include "app/gui/Preferences.h"

#include <QMainWindow>

#include <optional>

namespace gcnscope {

class FileCommands;
class NoticeBar;
class PaneLayout;
class Recovery;
class Workspace;
class WorkspaceCommands;

/// Puts the panes, the bars and the menus around one workspace.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Workspace &workspace, Appearance &appearance);
    ~MainWindow() override;

    Workspace &workspace() const { return m_workspace; }
    Appearance &appearance() const { return m_appearance; }
    PaneLayout &panes() const { return *m_panes; }
    NoticeBar &notices() const { return *m_notices; }
    WorkspaceCommands &workspaceCommands() const { return *m_workspaceCommands; }

    /// Takes up the size, layout and look of the last session, and stores them again on closing.
    /// Only from then on does the window keep recent files and drafts of unsaved text.
    void usePreferences();
    /// Opens the dialog. What the user changes there takes effect, and is stored if preferences are in use.
    void editPreferences();
    /// Sets the theme for this session only.
    void overrideTheme(ThemeChoice theme);
    /// Shows a failure above the panes until the user dismisses it.
    void report(const QString &message);

    QMenu *createPopupMenu() override;

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;
    void closeEvent(QCloseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void applyChanges(const Preferences &before, const Preferences &after);
    void rememberRocmPath(const QString &stored);
    void showTitle();
    void storePreferences();

    Workspace &m_workspace;
    Appearance &m_appearance;
    PaneLayout *m_panes;
    WorkspaceCommands *m_workspaceCommands;
    FileCommands *m_files;
    Recovery *m_recovery;
    NoticeBar *m_notices;
    bool m_usesPreferences = false;
    Preferences m_unstoredPreferences; ///< Those of a window that uses none.
    std::optional<ThemeChoice> m_themeOverride;
};

} // namespace gcnscope
