#include "app/gui/Menus.h"

#include "app/gui/ExportCommands.h"
#include "app/gui/FileCommands.h"
#include "app/gui/LayoutButton.h"
#include "app/gui/LearnCommands.h"
#include "app/gui/MainWindow.h"
#include "app/gui/PaneLayout.h"
#include "app/gui/PaneMoves.h"
#include "app/gui/WorkspaceCommands.h"
#include "core/workspace/Examples.h"
#include "core/workspace/Reproduce.h"
#include "core/workspace/Workspace.h"
#include "views/palette/CommandPalette.h"
#include "views/palette/ShortcutsDialog.h"
#include "views/pane/FlatButton.h"
#include "views/pane/StopAction.h"
#include "views/pane/Wording.h"
#include "views/settings/SettingsBar.h"
#include "views/source/SourceEditor.h"
#include "views/source/SourcePane.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

namespace gcnscope {

Menus::Menus(MainWindow &window, FileCommands &files, SettingsBar &settings)
    : QObject(&window), m_window(window), m_files(files), m_settings(settings)
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addGoMenu();
    addTargetMenu();
    new LearnCommands(window, files);
    addHelpMenu();
    addButtons();
}

void Menus::addFileMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&File"));
    m_open = menu->addAction(tr("&Open…"), QKeySequence::Open, &m_files, &FileCommands::chooseAndOpen);
    menu->addAction(tr("Open from &Clipboard"), tr("Ctrl+Shift+V"), &m_files, &FileCommands::openClipboard);
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    m_examples = menu->addMenu(tr("&Examples"));
    m_examples->setObjectName("examples");
    m_examples->setToolTipsVisible(true);
    for (const Example &example : examples()) {
        QAction *action = m_examples->addAction(Wording::withoutMnemonics(example.title), this,
                                                [this, example] { m_files.openExample(example.source); });
        action->setToolTip(Wording::toolTip(example.description));
    }
    menu->addSeparator();
    QAction *save = menu->addAction(tr("&Save"), QKeySequence::Save, &m_files, &FileCommands::save);
    QAction *saveAs = menu->addAction(tr("Save &As…"), tr("Ctrl+Shift+S"), &m_files, &FileCommands::saveAs);
    const Document &document = m_window.workspace().document();
    connect(&document, &Document::opened, this, [save, saveAs, &document] {
        save->setEnabled(document.source().isText());
        saveAs->setEnabled(document.source().isText());
    });
    WorkspaceCommands *workspaces = &m_window.workspaceCommands();
    menu->addAction(tr("Save &Workspace"), tr("Ctrl+Alt+S"), workspaces, &WorkspaceCommands::save);
    menu->addAction(tr("Save Wor&kspace As…"), workspaces, &WorkspaceCommands::saveAs);
    menu->addSeparator();
    new ExportCommands(m_window, *menu);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), &m_window, &QWidget::close);
}

void Menus::fillRecentMenu(QMenu &menu)
{
    menu.clear();
    const QStringList paths = m_files.recentFiles();
    for (const QString &path : paths) {
        const QFileInfo file(path);
        const QString folder = menu.fontMetrics().elidedText(file.path(), Qt::ElideMiddle,
                                                             menu.fontMetrics().averageCharWidth() * 60);
        menu.addAction(Wording::withoutMnemonics(tr("%1 in %2").arg(file.fileName(), folder).simplified()),
                       this, [this, path] { m_files.open(path); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), &m_files, &FileCommands::clearRecentFiles)
        ->setEnabled(!paths.isEmpty());
}

void Menus::addEditMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&Edit"));
    PaneLayout &panes = m_window.panes();
    SourceEditor *editor = &panes.source().editor();
    QAction *undo = menu->addAction(tr("&Undo"), QKeySequence::Undo, editor, &SourceEditor::undo);
    QAction *redo = menu->addAction(tr("&Redo"), QKeySequence::Redo, editor, &SourceEditor::redo);
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(editor, &SourceEditor::undoAvailable, undo, &QAction::setEnabled);
    connect(editor, &SourceEditor::redoAvailable, redo, &QAction::setEnabled);
    menu->addSeparator();
    addClipboardActions(*menu);
    menu->addAction(tr("Copy Command &Line"), this,
                    [this] { QApplication::clipboard()->setText(commandLineFor(m_window.workspace())); });
    menu->addAction(tr("Copy clang and llc Co&mmands"), tr("Ctrl+Shift+C"), &m_window.workspaceCommands(),
                    &WorkspaceCommands::copyCompilerCommands);
    menu->addSeparator();
    menu->addAction(tr("&Find…"), QKeySequence::Find, this, [&panes] { panes.activeCodePane().openFind(); });
    menu->addAction(tr("Find &Next"), tr("F3"), this,
                    [&panes] { panes.activeCodePane().findAgain(Seek::Next); });
    menu->addAction(tr("Find &Previous"), tr("Shift+F3"), this,
                    [&panes] { panes.activeCodePane().findAgain(Seek::Previous); });
    menu->addSeparator();
    menu->addAction(tr("Pr&eferences…"), tr("Ctrl+,"), &m_window, &MainWindow::editPreferences);
}

void Menus::addClipboardActions(QMenu &edit)
{
    PaneLayout &panes = m_window.panes();
    SourceEditor *editor = &panes.source().editor();
    QAction *cut = edit.addAction(tr("Cu&t"), QKeySequence::Cut, editor, &SourceEditor::cut);
    edit.addAction(tr("&Copy"), QKeySequence::Copy, this, [&panes] { panes.activeCodePane().copy(); });
    QAction *paste = edit.addAction(tr("P&aste"), QKeySequence::Paste, editor, &SourceEditor::paste);
    // The same keys in a listing must not edit the source behind the user's back.
    connect(qApp, &QApplication::focusChanged, editor,
            [cut, paste, editor](QWidget *, const QWidget *focused) {
                if (!focused || qobject_cast<const QMenuBar *>(focused)
                    || focused->window()->windowType() == Qt::Popup)
                    return;
                cut->setEnabled(focused == editor);
                paste->setEnabled(focused == editor);
            });
}

void Menus::addViewMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&View"));
    PaneLayout &panes = m_window.panes();
    menu->addAction(tr("Command &Palette…"), tr("Ctrl+Shift+P"), this, &Menus::showPalette);
    menu->addSeparator();
    addLayoutActions(*menu);
    menu->addSeparator();
    for (const Layout layout : allLayouts) {
        QMenu *group = menu->addMenu(tr("%1 Panes").arg(layoutTitle(layout)));
        for (Pane *pane : panes.panesOf(layout))
            group->addAction(pane->toggleViewAction());
    }
    menu->addSeparator();
    new PaneMoves(m_window, panes, *menu->addMenu(tr("Arran&ge Pane")));
    menu->addAction(tr("&Maximise or Restore Pane"), tr("Ctrl+M"), &panes, &PaneLayout::toggleMaximized);
    menu->addAction(tr("&Close Pane"), tr("Ctrl+W"), this, [&panes] {
        panes.activePane().close();
        panes.focusNext(1);
    });
    menu->addAction(tr("&Reset Layout"), &panes, &PaneLayout::reset)->setObjectName("resetLayout");
    menu->addSeparator();

    Appearance &appearance = m_window.appearance();
    menu->addAction(tr("Zoom &In"), this, [&appearance] { appearance.setZoom(appearance.zoom() + 1); })
        ->setShortcuts({tr("Ctrl++"), tr("Ctrl+=")});
    menu->addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, this,
                    [&appearance] { appearance.setZoom(appearance.zoom() - 1); });
    menu->addAction(tr("&Actual Size"), tr("Ctrl+0"), this, [&appearance] { appearance.setZoom(0); });
    addThemeMenu(*menu);
}

void Menus::addLayoutActions(QMenu &view)
{
    PaneLayout &panes = m_window.panes();
    m_layouts = new QActionGroup(&view);
    for (const Layout layout : allLayouts) {
        const QKeySequence keys(Qt::CTRL | Qt::Key(Qt::Key_1 + int(layout)));
        QAction *action = view.addAction(tr("%1 Layout").arg(layoutTitle(layout)), keys, this,
                                         [&panes, layout] { panes.setLayout(layout); });
        action->setObjectName(layoutName(layout) + "Layout");
        action->setIconText(layoutTitle(layout));
        action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        action->setCheckable(true);
        action->setChecked(panes.layout() == layout);
        m_layouts->addAction(action);
        connect(&panes, &PaneLayout::layoutChanged, action,
                [action, &panes, layout] { action->setChecked(panes.layout() == layout); });
    }
}

void Menus::addThemeMenu(QMenu &view)
{
    QMenu *menu = view.addMenu(tr("&Theme"));
    auto *group = new QActionGroup(menu);
    Appearance &appearance = m_window.appearance();
    const auto add = [&](const QString &text, ThemeChoice theme) {
        QAction *action = menu->addAction(text, this, [&appearance, theme] { appearance.setTheme(theme); });
        action->setCheckable(true);
        group->addAction(action);
        connect(menu, &QMenu::aboutToShow, action,
                [action, &appearance, theme] { action->setChecked(appearance.theme() == theme); });
    };
    add(tr("Follow the &System"), ThemeChoice::System);
    add(tr("&Light"), ThemeChoice::Light);
    add(tr("&Dark"), ThemeChoice::Dark);
}

void Menus::addGoMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&Go"));
    Workspace &workspace = m_window.workspace();
    PaneLayout &panes = m_window.panes();
    m_back = menu->addAction(tr("&Back"), tr("Alt+Left"), &workspace, &Workspace::goBack);
    m_forward = menu->addAction(tr("&Forward"), tr("Alt+Right"), &workspace, &Workspace::goForward);
    connect(&workspace, &Workspace::selectionChanged, this, [this, &workspace] {
        m_back->setEnabled(workspace.history().canGoBack());
        m_forward->setEnabled(workspace.history().canGoForward());
    });
    menu->addSeparator();
    menu->addAction(tr("To &Kernel…"), tr("Ctrl+P"), &m_settings, &SettingsBar::chooseKernel);
    menu->addAction(tr("To &Line…"), tr("Ctrl+G"), this, [&panes] { panes.activeCodePane().openGoToLine(); });
    menu->addAction(tr("To Next &Peak of VGPRs"), tr("F4"), &panes, &PaneLayout::goToNextPeak);
    menu->addAction(tr("To P&roblems"), tr("F8"), &panes.problems(), &Pane::activate);
    menu->addSeparator();
    menu->addAction(tr("&Next Pane"), tr("F6"), this, [&panes] { panes.focusNext(1); });
    menu->addAction(tr("Pre&vious Pane"), tr("Shift+F6"), this, [&panes] { panes.focusNext(-1); });
}

void Menus::addTargetMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&Target"));
    Workspace &workspace = m_window.workspace();
    menu->addAction(tr("Choose &GPU…"), tr("Ctrl+T"), &m_settings, &SettingsBar::chooseGpu);
    menu->addAction(tr("Co&mpiler Settings…"), tr("Ctrl+B"), &m_settings, &SettingsBar::editMoreSettings);
    menu->addSeparator();
    menu->addAction(tr("&Compile Again"), tr("F5"), &workspace, &Workspace::recompile);
    QAction *stop = menu->addAction(tr("&Stop"), tr("Shift+F5"), this, &Menus::stop);
    const QList<StopAction *> ofPanes = m_window.findChildren<StopAction *>();
    const auto enable = [stop, &workspace, ofPanes] {
        stop->setEnabled(workspace.variant().isBusy() || std::ranges::any_of(ofPanes, &QAction::isEnabled));
    };
    connect(&workspace, &Workspace::resultsChanged, stop, enable);
    for (const StopAction *action : ofPanes)
        connect(action, &QAction::enabledChanged, stop, enable);
}

void Menus::stop()
{
    m_window.workspace().stop();
    for (StopAction *action : m_window.findChildren<StopAction *>())
        action->trigger();
}

void Menus::addHelpMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Keyboard Shortcuts"), this, &Menus::showShortcuts)
        ->setShortcuts({tr("Ctrl+?"), tr("Ctrl+/")});
    menu->addSeparator();
    menu->addAction(tr("&About gcnscope"), this, &Menus::showAbout);
    menu->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void Menus::addButtons()
{
    QAction *first = m_settings.actions().constFirst();
    auto *open = new QPushButton(tr("Open…"));
    connect(open, &QPushButton::clicked, m_open, &QAction::trigger);
    m_settings.insertWidget(first, open);
    auto *examples = new QPushButton(tr("Examples"));
    examples->setMenu(m_examples);
    m_settings.insertWidget(first, examples);

    // Beside the menus, since on a laptop the settings need all of their bar.
    auto *corner = new QWidget;
    auto *row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(2);
    m_back->setIconText(tr("← Back"));
    m_forward->setIconText(tr("Forward →"));
    for (QAction *action : {m_back, m_forward}) {
        action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        auto *button = new FlatButton(QPalette::WindowText);
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    row->addSpacing(12);
    for (QAction *action : m_layouts->actions())
        row->addWidget(new LayoutButton(action));
    m_window.menuBar()->setNativeMenuBar(false);
    m_window.menuBar()->setCornerWidget(corner);
}

void Menus::showPalette()
{
    if (!m_palette)
        m_palette = new CommandPalette(&m_window);
    const PaneLayout &panes = m_window.panes();
    m_palette->open(commandsOf(*m_window.menuBar()) + commandsOf(panes.activePane()) + commandsOf(panes.all())
                    + commandsOf(m_window.workspace()));
}

void Menus::showShortcuts()
{
    auto *dialog = new ShortcutsDialog(commandsOf(*m_window.menuBar()), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Menus::showAbout()
{
    QMessageBox::about(
        &m_window, tr("About gcnscope"),
        tr("gcnscope %1 shows what AMD's GPU compiler does to a kernel, and why.\n\n"
           "Its code generator is LLVM %2.\n\n"
           "The German and Chinese interfaces are model-translated.")
            .arg(QApplication::applicationVersion(), m_window.workspace().catalog().llvmVersion));
}

} // namespace gcnscope
