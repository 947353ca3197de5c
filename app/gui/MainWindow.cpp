#include "app/gui/MainWindow.h"

#include "app/gui/DropTarget.h"
#include "app/gui/FileCommands.h"
#include "app/gui/Menus.h"
#include "app/gui/NoticeBar.h"
#include "app/gui/PaneLayout.h"
#include "app/gui/PreferencesDialog.h"
#include "app/gui/Presentation.h"
#include "app/gui/TabOrder.h"
#include "app/gui/WorkspaceCommands.h"
#include "core/jobs/Compiler.h"
#include "core/jobs/JobRunner.h"
#include "core/workspace/Recovery.h"
#include "core/workspace/Workspace.h"
#include "views/graph/DotLayout.h"
#include "views/learn/LessonPane.h"
#include "views/settings/SettingsBar.h"
#include "views/source/SourceEditor.h"
#include "views/source/SourcePane.h"
#include "views/status/StatusBar.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenu>
#include <QScreen>
#include <QStandardPaths>

namespace gcnscope {

MainWindow::MainWindow(Workspace &workspace, Appearance &appearance)
    : m_workspace(workspace),
      m_appearance(appearance),
      m_panes(new PaneLayout(*this, workspace, appearance)),
      m_workspaceCommands(new WorkspaceCommands(workspace, *m_panes, *this)),
      m_files(new FileCommands(workspace.document(), *m_workspaceCommands, *this)),
      m_recovery(new Recovery(workspace.document(), this)),
      m_notices(new NoticeBar(workspace, *m_files, *m_workspaceCommands, *m_recovery))
{
    workspace.compiler().runner().lowerJobPriority();
    setContentsMargins(5, 0, 5, 0);
    auto *settings = new SettingsBar(workspace);
    settings->setContentsMargins(0, 0, 0, 3);
    addToolBar(settings);
    addToolBarBreak();
    addToolBar(m_notices);
    auto *status = new StatusBar(workspace);
    setStatusBar(status);
    auto *menus = new Menus(*this, *m_files, *settings);
    new DropTarget(*this, *m_files);
    m_panes->source().editor().setFocus();

    connect(status, &StatusBar::stopRequested, menus, &Menus::stop);
    connect(status, &StatusBar::problemsRequested, &m_panes->problems(), &Pane::activate);
    connect(&m_panes->source(), &SourcePane::settingsRequested, settings, &SettingsBar::editMoreSettings);
    for (const auto signal : {&Document::opened, &Document::edited, &Document::saved, &Document::diskChanged})
        connect(&workspace.document(), signal, this, &MainWindow::showTitle);
    connect(m_workspaceCommands, &WorkspaceCommands::pathChanged, this, &MainWindow::showTitle);
}

MainWindow::~MainWindow()
{
    // Widgets lose the focus as they go, and a field that does would still change the settings.
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    delete m_panes;
}

void MainWindow::usePreferences()
{
    m_usesPreferences = true;
    const Preferences preferences = Preferences::load();
    m_appearance.setTheme(preferences.theme);
    m_appearance.setZoom(preferences.zoom);
    m_appearance.setFontChoice(preferences.codeFont);
    DotLayout::setProgram(preferences.dotPath);
    if (!restoreGeometry(preferences.geometry)) {
        resize((screen()->availableSize() * 0.94).boundedTo({1920, 1200}));
        // Three columns of code need all of a laptop's screen.
        if (width() < 1600)
            setWindowState(Qt::WindowMaximized);
    }
    m_panes->restore(preferences);
    rememberRocmPath(preferences.rocmPath);
    m_files->keepRecentFiles();
    m_recovery->start(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
}

void MainWindow::editPreferences()
{
    Preferences before = m_usesPreferences ? Preferences::load() : m_unstoredPreferences;
    // The View menu's choice is stored only on closing.
    if (m_appearance.theme() != m_themeOverride)
        before.theme = m_appearance.theme();
    auto *dialog = new PreferencesDialog(before, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, before] {
        dialog->writeTo(m_unstoredPreferences);
        applyChanges(before, m_unstoredPreferences);
        if (m_usesPreferences)
            Preferences::change([dialog](Preferences &stored) { dialog->writeTo(stored); });
    });
    dialog->open();
}

void MainWindow::overrideTheme(ThemeChoice theme)
{
    m_themeOverride = theme;
    m_appearance.setTheme(theme);
}

void MainWindow::report(const QString &message)
{
    m_notices->report(message);
}

QMenu *MainWindow::createPopupMenu()
{
    // Qt's own would also offer to hide the tool bars.
    auto *menu = new QMenu(this);
    for (const Pane *pane : m_panes->all())
        menu->addAction(pane->toggleViewAction());
    return menu;
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange)
        m_appearance.followSystem();
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool isNext)
{
    focusNeighbour(*this, isNext);
    return true;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!findChild<LessonPane *>()->tutor().storeEdits() && !m_files->mayDropChanges())
        return event->ignore();
    findChild<Presentation *>()->action()->setChecked(false);
    m_recovery->finish();
    m_workspaceCommands->finish();
    if (m_usesPreferences)
        storePreferences();
}

void MainWindow::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::BackButton)
        m_workspace.goBack();
    else if (event->button() == Qt::ForwardButton)
        m_workspace.goForward();
    else
        QMainWindow::mousePressEvent(event);
}

/// Only the changes, so that what the command line gave stays in force until the user says otherwise.
void MainWindow::applyChanges(const Preferences &before, const Preferences &after)
{
    if (after.theme != before.theme) {
        m_themeOverride.reset();
        m_appearance.setTheme(after.theme);
    }
    if (after.codeFont.points != before.codeFont.points)
        m_appearance.setZoom(0);
    DotLayout::setProgram(after.dotPath);
    // This also has the graphs laid out again.
    m_appearance.setFontChoice(after.codeFont);

    if (after.rocmPath != before.rocmPath) {
        QList<VariantSpec> specs = m_workspace.variantSpecs();
        for (VariantSpec &spec : specs)
            spec.settings.rocmPath = after.rocmPath;
        m_workspace.setVariants(specs, m_workspace.selection().variant);
    }
    if (after.limits != before.limits)
        m_workspace.setSettings(m_workspace.variant().settings(), after.limits);
}

/// One that the command line gives is for this session only.
void MainWindow::rememberRocmPath(const QString &stored)
{
    Settings settings = m_workspace.variant().settings();
    if (settings.rocmPath.isEmpty())
        settings.rocmPath = stored;
    m_workspace.setSettings(settings);
    connect(&m_workspace, &Workspace::settingsChanged, this, [this, last = settings.rocmPath]() mutable {
        if (const QString path = m_workspace.variant().settings().rocmPath; std::exchange(last, path) != path)
            Preferences::change([&](Preferences &preferences) { preferences.rocmPath = path; });
    });
}

void MainWindow::showTitle()
{
    const Document &document = m_workspace.document();
    const QString saved = QFileInfo(m_workspaceCommands->path()).fileName();
    QString name = saved.isEmpty() ? document.fileName() : tr("%1 in %2").arg(document.fileName(), saved);
    // Doubled, "[*]" in a file's name is no longer the place of the mark for unsaved changes.
    setWindowTitle(tr("%1[*] – gcnscope").arg(name.replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
}

void MainWindow::storePreferences()
{
    Preferences preferences = Preferences::load();
    preferences.geometry = saveGeometry();
    preferences.zoom = m_appearance.zoom();
    if (m_appearance.theme() != m_themeOverride)
        preferences.theme = m_appearance.theme();
    m_panes->store(preferences);
    preferences.store();
}

} // namespace gcnscope
