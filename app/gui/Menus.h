#pragma once

#include <QObject>

class QAction;
class QActionGroup;
class QMenu;
class QToolBar;

namespace gcnscope {

class CommandPalette;
class FileCommands;
class MainWindow;
class SettingsBar;

/// The window's commands: its menus, their shortcuts, and the buttons that repeat some of them.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(MainWindow &window, FileCommands &files, SettingsBar &settings);

    /// Ends every compile: the workspace's, and those that panes run.
    void stop();

private:
    void addFileMenu();
    void fillRecentMenu(QMenu &menu);
    void addEditMenu();
    void addClipboardActions(QMenu &edit);
    void addViewMenu();
    void addLayoutActions(QMenu &view);
    void addThemeMenu(QMenu &view);
    void addGoMenu();
    void addTargetMenu();
    void addHelpMenu();
    void addButtons();
    void showPalette();
    void showShortcuts();
    void showAbout();

    MainWindow &m_window;
    FileCommands &m_files;
    SettingsBar &m_settings;
    QAction *m_open = nullptr;
    QMenu *m_examples = nullptr;
    QActionGroup *m_layouts = nullptr;
    CommandPalette *m_palette = nullptr;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
};

} // namespace gcnscope
