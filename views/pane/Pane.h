#pragma once

#include "core/model/Legality.h"
#include "core/model/Stage.h"

#include <QDockWidget>

#include <memory>

class QVBoxLayout;

namespace gcnscope {

class Cover;
class PaneHeader;
class Workspace;
struct Kernel;
struct Listing;
struct Pipeline;

/// A dockable view of the workspace. It follows the results and the selection while it is on screen,
/// catches up when it comes back, and has the states that all panes share: waiting, stale, empty, failed.
class Pane : public QDockWidget
{
    Q_OBJECT

public:
    /// `name` identifies the pane in stored layouts.
    Pane(Workspace &workspace, const QString &name, const QString &title);

    PaneHeader &header() const { return *m_header; }
    /// False while it is closed or behind another tab.
    bool isOnScreen() const { return m_isOnScreen; }
    /// Whether its result, or the reason that there is none, is still to come.
    bool isWaiting() const { return m_isWaiting; }
    /// What it says in place of content. Empty while it has content.
    QString message() const;

    /// Opens it, brings it to the front and gives it the keyboard.
    void activate();

    /// The choices in the pane that outlast a session.
    virtual QVariantMap options() const;
    virtual void setOptions(const QVariantMap &options);

protected:
    Workspace &workspace() const { return m_workspace; }
    void setContent(QWidget *content);
    /// Adds a strip below the content.
    void addFooter(QWidget *footer);
    /// For a pane that does not show a compile's result, and so is never stale.
    void setAlwaysCurrent() { m_isAlwaysCurrent = true; }

    /// Shows the results and marks the selection, without scrolling. It runs often, so it should be
    /// cheap when little has changed. The content shows unless it calls one of the functions below.
    virtual void refresh() = 0;
    /// Brings the selection into view, after `refresh`.
    virtual void reveal() {}
    /// Runs `refresh` now, or when the pane is next on screen.
    void requestRefresh();
    void requestReveal();

    /// The selected kernel, or null after showing why there is none.
    const Kernel *kernelOrExplain();
    /// The same for a stage of it.
    std::shared_ptr<const Listing> listingOrExplain(Stage stage);
    /// And for its pipeline and its legalization, which these also ask the workspace for.
    std::shared_ptr<const Pipeline> pipelineOrExplain();
    std::shared_ptr<const Legalization> legalizationOrExplain();
    /// Whether a new pipeline is on its way for `symbol`, the kernel that the pane shows. The old content
    /// can then stay, which spares a flicker with every edit, but must select no line.
    bool awaitsNewPipeline(const QString &symbol);
    void showEmpty(const QString &heading, const QString &detail = {});
    void showFailure(const QString &heading, const QString &detail);
    /// Shows that `kernel` is being compiled, or else why it is not.
    void showPending(const Kernel &kernel);
    /// Shows that an analysis of the selected kernel runs in the background.
    void showStudying();
    /// Leaves the content, although more is on its way.
    void keepWaiting() { m_isWaiting = true; }

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void showBusy(const QString &heading);
    void showAbsence(const Kernel &kernel, const QString &heading, const QString &absence);
    void showFreshness();
    QString errorText(const QString &symbol) const;

    Workspace &m_workspace;
    PaneHeader *m_header;
    QVBoxLayout *m_layout;
    QWidget *m_content = nullptr;
    Cover *m_cover;
    bool m_isOnScreen = false;
    bool m_isAlwaysCurrent = false;
    bool m_isWaiting = true;
    bool m_hasMessage = false;
    bool m_wantsReveal = false;
};

} // namespace gcnscope
