#include "app/gui/PaneLayout.h"

#include "core/workspace/Workspace.h"
#include "views/bundles/BundlesPane.h"
#include "views/kernels/KernelsPane.h"
#include "views/listing/ListingView.h"
#include "views/occupancy/OccupancyPane.h"
#include "views/pressure/PressurePane.h"
#include "views/problems/ProblemsPane.h"
#include "views/source/LinkedFilePane.h"
#include "views/source/SourcePane.h"
#include "views/stage/StagePane.h"

#include <QApplication>
#include <QLayout>
#include <QMainWindow>
#include <QPointer>

#include <algorithm>

namespace gcnscope {
namespace {

/// For a window that is yet to show maximised, Qt keeps a copy of docks that do not fit, and returns to it
/// after they have been removed, which crashes. `PaneLayout::eventFilter` loads them again at the full size
/// instead.
bool restoreDocks(QMainWindow &window, const QByteArray &docks)
{
    if (window.isVisible())
        return window.restoreState(docks);
    const Qt::WindowStates states = window.windowState();
    window.setWindowState(Qt::WindowNoState);
    const bool isRestored = window.restoreState(docks);
    window.setWindowState(states);
    return isRestored;
}

} // namespace

PaneLayout::PaneLayout(QMainWindow &window, Workspace &workspace, Appearance &appearance)
    : QObject(&window),
      m_window(window),
      m_workspace(workspace),
      m_panes{.original = new LinkedFilePane(workspace, appearance, "original", tr("Original source")),
              .source = new SourcePane(workspace, appearance),
              .ir = new StagePane(workspace, appearance, "ir", Stage::Ir),
              .included = new LinkedFilePane(workspace, appearance, "included", tr("Included file")),
              .mir = new StagePane(workspace, appearance, "mir", Stage::Legalized),
              .output = new StagePane(workspace, appearance, "output", Stage::Isa),
              .pressure = new PressurePane(workspace),
              .kernels = new KernelsPane(workspace),
              .problems = new ProblemsPane(workspace),
              .occupancy = new OccupancyPane(workspace),
              .bundles = new BundlesPane(workspace, appearance)},
      m_arrangements(makeArrangements({window, m_panes, workspace, appearance})),
      m_arrangement(&arrangementOf(m_layout)),
      m_arrangementName(m_arrangement->nameFor(workspace.document().source().format)),
      m_active(m_panes.source),
      m_activeCode(m_panes.source)
{
    for (const Pane *pane : all())
        m_defaultOptions[pane->objectName()] = pane->options();
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.installEventFilter(this);
    arrange();
    followFiles();

    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget *, QWidget *focused) { followFocus(focused); });
    connect(&workspace.document(), &Document::opened, this, &PaneLayout::followFormat);
    connect(&workspace, &Workspace::resultsChanged, this, &PaneLayout::followFiles);
    connect(&workspace, &Workspace::selectionChanged, this, &PaneLayout::showPickedFile);
    connect(m_panes.source, &SourcePane::problemsRequested, m_panes.problems, &Pane::activate);
}

QList<Pane *> PaneLayout::all() const
{
    QList<Pane *> panes;
    for (const Layout layout : allLayouts)
        panes += panesOf(layout);
    return panes;
}

CodePane &PaneLayout::activeCodePane() const
{
    const bool isBlank = m_activeCode == m_panes.source && !m_workspace.document().source().isText();
    return isBlank || m_needless.contains(m_activeCode) ? *m_panes.output : *m_activeCode;
}

bool PaneLayout::isWaiting() const
{
    return std::ranges::any_of(all(),
                               [](const Pane *pane) { return pane->isOnScreen() && pane->isWaiting(); });
}

void PaneLayout::setLayout(Layout layout)
{
    if (std::exchange(m_layout, layout) == layout)
        return;
    rearrange();
    if (!m_activeCode->isOnScreen())
        m_activeCode = m_panes.source;
    if (Pane *first = m_arrangement->firstFocus(); first && !first->isHidden())
        first->activate();
    emit layoutChanged();
}

void PaneLayout::showStage(Stage stage)
{
    const auto showsIt = [stage](const Pane *pane) {
        return pane->isOnScreen() && qobject_cast<const CodePane *>(pane)
               && pane->options().value("stage") == stageName(stage);
    };
    if (std::ranges::any_of(all(), showsIt))
        return;
    StagePane *pane = stage == Stage::Ir ? m_panes.ir : stage == Stage::Isa ? m_panes.output : m_panes.mir;
    pane->setStage(stage);
    pane->activate();
}

void PaneLayout::goToNextPeak()
{
    const auto hasPressure = [](const Pane *pane) {
        const auto *view = pane->findChild<ListingView *>();
        return view && view->listing().hasPressure() && pane->isOnScreen();
    };
    const std::array<Pane *, 2> candidates{m_activeCode, m_arrangement->mainPane()};
    const auto found = std::ranges::find_if(candidates, hasPressure);
    Pane *pane = found == candidates.end() ? m_panes.output : *found;
    pane->activate();
    pane->findChild<ListingView *>()->goToNextPeak();
}

Pane &PaneLayout::nextPane(int direction) const
{
    const QList<Pane *> panes = all();
    const qsizetype count = panes.size();
    for (qsizetype step = 1; step <= count; ++step) {
        Pane *pane = panes[(panes.indexOf(m_active) + count + direction * step) % count];
        if (pane->isOnScreen())
            return *pane;
    }
    return *m_active;
}

void PaneLayout::focusNext(int direction)
{
    if (Pane &pane = nextPane(direction); pane.isOnScreen()) {
        m_active = &pane;
        pane.activate();
    }
}

void PaneLayout::toggleMaximized()
{
    if (!m_stateBeforeMaximizing.isEmpty()) {
        m_window.restoreState(std::exchange(m_stateBeforeMaximizing, {}));
        followFiles();
        return;
    }
    m_stateBeforeMaximizing = m_window.saveState();
    const Pane *active = m_active;
    for (Pane *pane : all())
        pane->setVisible(pane == active);
}

void PaneLayout::reset()
{
    m_layouts.remove(m_arrangementName);
    m_displaced.remove(m_arrangementName);
    loadLayout();
}

void PaneLayout::restore(const Preferences &preferences)
{
    m_layouts = preferences.layouts;
    loadLayout();
    m_loadsOnResize = m_window.isMaximized();
}

void PaneLayout::store(Preferences &preferences)
{
    saveLayout();
    preferences.layouts.insert(m_layouts);
    preferences.layouts.insert(m_displaced);
}

bool PaneLayout::eventFilter(QObject *watched, QEvent *event)
{
    // Only now does the window have its size.
    if (event->type() == QEvent::Show && std::exchange(m_needsProportions, false))
        applyProportions();
    // A maximised window first shows at its normal size, which squeezes the restored panes out of shape.
    if (event->type() == QEvent::Resize && event->spontaneous() && std::exchange(m_loadsOnResize, false)
        && m_window.isMaximized() && m_layouts.contains(m_arrangementName))
        loadLayout();
    return QObject::eventFilter(watched, event);
}

void PaneLayout::followFocus(QWidget *focused)
{
    for (QWidget *widget = focused; widget; widget = widget->parentWidget()) {
        if (auto *pane = qobject_cast<Pane *>(widget); pane && m_window.isAncestorOf(pane->parentWidget())) {
            m_active = pane;
            if (auto *code = qobject_cast<CodePane *>(pane))
                m_activeCode = code;
            return;
        }
    }
}

void PaneLayout::followFormat()
{
    rearrange();
    ++m_documentCount;
    m_awaited.clear();
    // The editor is disabled, and the keyboard would go to whatever button comes next.
    if (!m_workspace.document().source().isText())
        m_panes.output->view().setFocus();
}

void PaneLayout::rearrange()
{
    Arrangement *wanted = &arrangementOf(m_layout);
    const QString name = wanted->nameFor(m_workspace.document().source().format);
    if (name == m_arrangementName)
        return followFiles();
    if (m_documentCount > 0)
        saveLayout();
    m_arrangement = wanted;
    m_arrangementName = name;
    loadLayout();
}

Arrangement &PaneLayout::arrangementOf(Layout layout) const
{
    return *m_arrangements[size_t(layout)];
}

void PaneLayout::arrange()
{
    m_arrangement->arrange(m_workspace.document().source().format);
    // Closed panes are docked too, so that the View menu has a place to open them in.
    Pane *host = m_arrangement->mainPane();
    for (Pane *pane : all()) {
        if (m_window.dockWidgetArea(pane) == Qt::NoDockWidgetArea) {
            m_window.tabifyDockWidget(host, pane);
            pane->hide();
        }
    }
    host->raise();
}

void PaneLayout::applyProportions()
{
    m_window.layout()->activate();
    m_arrangement->applyProportions(m_workspace.document().source().format);
    m_window.layout()->activate();
}

void PaneLayout::followFiles()
{
    if (!m_stateBeforeMaximizing.isEmpty())
        return;
    const Format format = m_workspace.document().source().format;
    Pane *linked = m_workspace.linkedFiles().isEmpty() ? nullptr : paneForOtherFiles();
    const bool wasHidden = linked && linked->isHidden();
    for (Pane *pane : {m_panes.original, m_panes.included})
        setNeedless(pane, pane != linked);
    // Qt gives a pane that opens in a full column no more than its least height.
    if (wasHidden && !linked->isHidden()) {
        m_window.layout()->activate();
        if (linked->height() < m_window.height() / 6)
            m_window.resizeDocks({linked}, {m_window.height() / 4}, Qt::Vertical);
    }
    // Bitcode has no text of its own, and a second copy of a file of IR would only take the editor's room.
    setNeedless(m_panes.source, format == Format::Bitcode && linked && !linked->isHidden());
    setNeedless(m_panes.ir,
                (format == Format::Ir || format == Format::Mir) && m_panes.ir->stage() == Stage::Ir);
    const Unit *unit = m_workspace.variant().result().unit.get();
    const bool hadBundles = !m_panes.bundles->isHidden();
    setNeedless(m_panes.bundles, !unit || !unit->target.processor.isR600());
    // Most of the MIR pane's room, since there it only says that it has nothing to show.
    if (const int room = m_panes.mir->height(); !hadBundles && !m_panes.bundles->isHidden())
        m_window.resizeDocks({m_panes.mir, m_panes.bundles}, {room / 4, room * 3 / 4}, Qt::Vertical);
}

/// Choosing a problem in another file asks for that file, even after its pane was closed.
void PaneLayout::showPickedFile()
{
    followFiles();
    const Anchor &anchor = m_workspace.selection().anchor;
    if (anchor.isInOtherFile() && m_workspace.linkedFiles().contains(anchor.otherFile)
        && !m_panes.original->isOnScreen() && !m_panes.included->isOnScreen()) {
        paneForOtherFiles()->show();
        paneForOtherFiles()->raise();
    }
}

Pane *PaneLayout::paneForOtherFiles() const
{
    const Format format = m_workspace.document().source().format;
    return format == Format::Ir || format == Format::Bitcode ? m_panes.original : m_panes.included;
}

/// It acts only on a change, so that the user can still open or close the pane.
void PaneLayout::setNeedless(Pane *pane, bool isNeedless)
{
    if (isNeedless == m_needless.contains(pane))
        return;
    if (isNeedless) {
        m_needless << pane;
        if (!pane->isHidden())
            m_yielding << pane;
        pane->hide();
    } else {
        m_needless.remove(pane);
        if (m_yielding.remove(pane))
            pane->show();
        if (m_awaited.remove(pane))
            pane->raise();
    }
}

StoredLayout PaneLayout::currentLayout() const
{
    StoredLayout layout{m_stateBeforeMaximizing.isEmpty() ? m_window.saveState() : m_stateBeforeMaximizing};
    for (Pane *pane : all()) {
        QVariantMap options = pane->options();
        if (m_yielding.contains(pane))
            options["yielding"] = true;
        layout.paneOptions[pane->objectName()] = options;
    }
    return layout;
}

void PaneLayout::saveLayout()
{
    if (!m_stateBeforeMaximizing.isEmpty())
        toggleMaximized();
    m_layouts[m_arrangementName] = currentLayout();
}

void PaneLayout::loadLayout()
{
    const StoredLayout stored = m_layouts.value(m_arrangementName);
    const QPointer focused = m_window.focusWidget();
    m_stateBeforeMaximizing.clear();
    m_needless.clear();
    m_yielding.clear();
    for (Pane *pane : all()) {
        // setFloating(false) hides and shows even a pane that is docked.
        if (pane->isFloating())
            pane->setFloating(false);
        m_window.removeDockWidget(pane);
        pane->setOptions(m_defaultOptions[pane->objectName()].toMap());
    }
    arrange();

    const bool isRestored = restoreDocks(m_window, stored.dockState);
    for (Pane *pane : all()) {
        const QVariantMap options = stored.paneOptions[pane->objectName()].toMap();
        if (!options.isEmpty())
            pane->setOptions(options);
        if (isRestored && options["yielding"].toBool()) {
            m_needless << pane;
            m_yielding << pane;
        }
    }
    followFiles();
    m_needsProportions = !isRestored && !m_window.isVisible();
    if (!isRestored && m_window.isVisible())
        applyProportions();
    if (focused && focused->isEnabled() && focused->isVisibleTo(&m_window))
        focused->setFocus();
}

} // namespace gcnscope
