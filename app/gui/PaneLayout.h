#pragma once

#include "app/gui/Preferences.h"
#include "app/gui/layouts/Arrangement.h"
#include "app/gui/layouts/Layout.h"
#include "core/model/Stage.h"

#include <QObject>
#include <QSet>

namespace gcnscope {

class Appearance;
class CodePane;
class Workspace;
struct SavedView;

/// Makes the panes and lays them out in a window. Each arrangement keeps what the user has made of it.
class PaneLayout : public QObject
{
    Q_OBJECT

public:
    PaneLayout(QMainWindow &window, Workspace &workspace, Appearance &appearance);

    /// In the order of the View menu and of F6.
    QList<Pane *> all() const;
    /// Those that a layout brings to the window. Any of them can be opened in any layout.
    QList<Pane *> panesOf(Layout layout) const { return arrangementOf(layout).panes(); }
    SourcePane &source() const { return *m_panes.source; }
    Pane &problems() const { return *m_panes.problems; }
    /// The one that last had the keyboard.
    Pane &activePane() const { return *m_active; }
    /// The pane of code that last had the keyboard, or the output if that one has nothing to show.
    CodePane &activeCodePane() const;
    /// Whether any pane on screen still waits for its result.
    bool isWaiting() const;

    Layout layout() const { return m_layout; }
    void setLayout(Layout layout);

    /// Makes sure that some pane shows this stage.
    void showStage(Stage stage);
    /// Picks the next peak of VGPRs in the active listing, or else in the output.
    void goToNextPeak();
    /// The pane on screen after the active one, or before it for -1.
    Pane &nextPane(int direction) const;
    /// Gives that pane the keyboard.
    void focusNext(int direction);
    /// Lets the active pane fill the window, or brings the others back.
    void toggleMaximized();
    void reset();

    /// The layout as it is now, for a workspace.
    SavedView view() const;
    /// For the open document. A borrowed view takes the place of the user's own arrangement only until
    /// `giveBackView`, and is never stored among the preferences.
    void showView(const SavedView &view, bool isBorrowed);
    bool isViewBorrowed() const { return !m_displaced.isEmpty(); }
    void giveBackView();

    void restore(const Preferences &preferences);
    /// Adds the layouts. It restores a maximised pane, so it is for closing.
    void store(Preferences &preferences);

signals:
    void layoutChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followFocus(QWidget *focused);
    void followFormat();
    Arrangement &arrangementOf(Layout layout) const;
    void rearrange();
    void arrange();
    void applyProportions();
    void followFiles();
    void showPickedFile();
    Pane *paneForOtherFiles() const;
    void setNeedless(Pane *pane, bool isNeedless);
    StoredLayout currentLayout() const;
    void saveLayout();
    void loadLayout();

    QMainWindow &m_window;
    Workspace &m_workspace;
    CommonPanes m_panes;
    QVariantMap m_defaultOptions;
    Layout m_layout = Layout::Explore;
    std::vector<std::unique_ptr<Arrangement>> m_arrangements; ///< By Layout.
    Arrangement *m_arrangement;
    QString m_arrangementName;
    QMap<QString, StoredLayout> m_layouts;
    QMap<QString, StoredLayout> m_displaced; ///< The user's own, while a borrowed one has its name.

    Pane *m_active;
    CodePane *m_activeCode;
    QByteArray m_stateBeforeMaximizing;
    QSet<Pane *> m_needless; ///< For the open file.
    QSet<Pane *> m_yielding; ///< Those of them that are hidden for that reason, and not by the user.
    QSet<Pane *> m_awaited; ///< Those of them that a view had in front.
    int m_documentCount = 0;
    bool m_loadsOnResize = false;
    bool m_needsProportions = true;
};

} // namespace gcnscope
