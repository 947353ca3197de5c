// How the PaneLayout gives and takes the view that a workspace holds.

#include "app/gui/PaneLayout.h"
#include "core/workspace/SavedWorkspace.h"
#include "core/workspace/Workspace.h"
#include "views/code/CodePane.h"
#include "views/source/SourcePane.h"

namespace gcnscope {

SavedView PaneLayout::view() const
{
    const StoredLayout current = currentLayout();
    SavedView view{layoutName(m_layout), current.dockState, current.paneOptions};
    for (Pane *pane : all()) {
        if (pane->isOnScreen() || m_awaited.contains(pane))
            view.frontPanes << pane->objectName();
    }
    if (!m_stateBeforeMaximizing.isEmpty())
        view.maximizedPane = view.frontPanes.value(0);
    return view;
}

void PaneLayout::showView(const SavedView &view, bool isBorrowed)
{
    // Before the first document, the user has changed nothing.
    if (m_documentCount > 1)
        saveLayout();
    m_layouts.insert(std::exchange(m_displaced, {}));
    const Layout previous = std::exchange(m_layout, layoutNamed(view.layout).value_or(Layout::Explore));
    m_arrangement = &arrangementOf(m_layout);
    m_arrangementName = m_arrangement->nameFor(m_workspace.document().source().format);
    if (isBorrowed)
        m_displaced[m_arrangementName] = m_layouts.value(m_arrangementName);
    m_layouts[m_arrangementName] = {view.dockState, view.paneOptions};
    loadLayout();

    for (Pane *pane : all()) {
        if (!view.frontPanes.contains(pane->objectName()))
            continue;
        if (m_needless.contains(pane)) {
            m_awaited << pane;
        } else if (view.dockState.isEmpty()) {
            pane->show();
            pane->raise();
        }
        if (pane->objectName() == view.maximizedPane) {
            m_active = pane;
            toggleMaximized();
        }
    }
    if (!m_activeCode->isOnScreen())
        m_activeCode = m_panes.source;
    if (m_layout != previous)
        emit layoutChanged();
}

void PaneLayout::giveBackView()
{
    const bool isShown = m_displaced.contains(m_arrangementName);
    m_layouts.insert(std::exchange(m_displaced, {}));
    if (isShown)
        loadLayout();
}

} // namespace gcnscope
