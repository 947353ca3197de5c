#include "views/pane/Pane.h"

#include "core/workspace/Workspace.h"
#include "views/pane/Cover.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"

#include <QEvent>
#include <QVBoxLayout>

namespace gcnscope {

Pane::Pane(Workspace &workspace, const QString &name, const QString &title)
    : m_workspace(workspace), m_header(new PaneHeader)
{
    setObjectName(name);
    setTitleBarWidget(m_header);
    connect(this, &QWidget::windowTitleChanged, m_header, &PaneHeader::setTitle);
    connect(m_header, &PaneHeader::closeRequested, this, &QWidget::close);
    setWindowTitle(title);

    auto *body = new QWidget;
    body->setBackgroundRole(QPalette::Base);
    body->setAutoFillBackground(true);
    m_layout = new QVBoxLayout(body);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_cover = new Cover(body);
    setWidget(body);

    connect(&workspace, &Workspace::resultsChanged, this, &Pane::requestRefresh);
    connect(&workspace, &Workspace::selectionChanged, this, &Pane::requestReveal);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool isOnScreen) {
        if (std::exchange(m_isOnScreen, isOnScreen) != isOnScreen)
            requestRefresh();
    });
}

QString Pane::message() const
{
    return m_cover->message();
}

void Pane::activate()
{
    show();
    raise();
    m_content->setFocus(Qt::OtherFocusReason);
}

QVariantMap Pane::options() const
{
    return {};
}

void Pane::setOptions(const QVariantMap &) {}

void Pane::setContent(QWidget *content)
{
    m_content = content;
    m_layout->insertWidget(0, content, 1);
    content->installEventFilter(this);
    m_cover->raise();
}

void Pane::addFooter(QWidget *footer)
{
    m_layout->addWidget(footer);
}

void Pane::requestRefresh()
{
    if (!m_isOnScreen)
        return;
    m_isWaiting = m_hasMessage = false;
    refresh();
    showFreshness();
    if (!m_hasMessage && std::exchange(m_wantsReveal, false))
        reveal();
}

void Pane::requestReveal()
{
    m_wantsReveal = true;
    requestRefresh();
}

const Kernel *Pane::kernelOrExplain()
{
    if (const Kernel *kernel = m_workspace.kernel())
        return kernel;
    const Variant &variant = m_workspace.variant();
    if (variant.isBusy())
        showBusy(tr("Compiling %1…").arg(m_workspace.document().fileName()));
    else if (variant.firstError() || !variant.result().unit)
        showFailure(tr("Nothing was compiled"), errorText({}));
    else
        showEmpty(tr("No code"), tr("The file defines no kernel and no function."));
    return nullptr;
}

std::shared_ptr<const Listing> Pane::listingOrExplain(Stage stage)
{
    const Kernel *kernel = kernelOrExplain();
    if (!kernel)
        return nullptr;
    const StageResult &result = kernel->stage(stage);
    const QString heading = tr("%1 is not available").arg(Wording::title(stage));
    if (!result.isSettled())
        showPending(*kernel);
    else if (!result.listing && kernel->state == Kernel::State::Failed)
        showFailure(heading, result.absence);
    else if (!result.listing)
        showEmpty(heading, result.absence);
    return result.listing;
}

std::shared_ptr<const Pipeline> Pane::pipelineOrExplain()
{
    m_workspace.explain();
    const Kernel *kernel = kernelOrExplain();
    if (kernel && !kernel->pipeline.value)
        showAbsence(*kernel, tr("No passes to show"), kernel->pipeline.absence);
    return kernel ? kernel->pipeline.value : nullptr;
}

std::shared_ptr<const Legalization> Pane::legalizationOrExplain()
{
    m_workspace.explain();
    const Kernel *kernel = kernelOrExplain();
    if (kernel && !kernel->legalization.value)
        showAbsence(*kernel, tr("No legalization to show"), kernel->legalization.absence);
    return kernel ? kernel->legalization.value : nullptr;
}

bool Pane::awaitsNewPipeline(const QString &symbol)
{
    m_workspace.explain();
    const Kernel *kernel = m_workspace.kernel();
    m_isWaiting = kernel && kernel->function.name == symbol && !kernel->pipeline.isSettled()
                  && m_workspace.variant().isBusy();
    return m_isWaiting;
}

void Pane::showAbsence(const Kernel &kernel, const QString &heading, const QString &absence)
{
    // Even a kernel that failed has the passes that it got through.
    if (absence.isEmpty() && m_workspace.variant().isBusy())
        showBusy(tr("Following %1 through the passes…").arg(kernel.function.displayName));
    else if (absence.isEmpty())
        showPending(kernel);
    else if (kernel.state == Kernel::State::Failed)
        showFailure(heading, absence);
    else
        showEmpty(heading, absence);
}

void Pane::showEmpty(const QString &heading, const QString &detail)
{
    m_hasMessage = true;
    m_cover->showMessage(heading, detail, false);
}

void Pane::showFailure(const QString &heading, const QString &detail)
{
    m_hasMessage = true;
    m_cover->showMessage(heading, detail, true);
}

void Pane::showPending(const Kernel &kernel)
{
    const Function &function = kernel.function;
    if (m_workspace.variant().isBusy() && kernel.state != Kernel::State::Failed)
        showBusy(tr("Compiling %1…").arg(function.displayName));
    else
        showFailure(tr("%1 was not compiled").arg(function.displayName), errorText(function.name));
}

bool Pane::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_content && event->type() == QEvent::Resize)
        m_cover->setGeometry(m_content->geometry());
    return QDockWidget::eventFilter(watched, event);
}

void Pane::showStudying()
{
    showBusy(tr("Analysing %1…").arg(m_workspace.kernel()->function.displayName));
}

void Pane::showBusy(const QString &heading)
{
    m_isWaiting = true;
    showEmpty(heading);
}

void Pane::showFreshness()
{
    using enum Variant::Freshness;
    const Variant::Freshness freshness = m_isAlwaysCurrent ? Current : m_workspace.variant().freshness();
    m_isWaiting |= freshness == Superseded;
    if (freshness == Outdated && !m_hasMessage) {
        m_header->setBadge(tr("last good result"));
        m_cover->dim();
        return;
    }
    m_header->setBadge(m_isWaiting && (freshness == Superseded || !m_hasMessage) ? tr("updating…")
                                                                                 : QString());
    if (!m_hasMessage)
        m_cover->lift();
}

QString Pane::errorText(const QString &symbol) const
{
    const Variant &variant = m_workspace.variant();
    const Diagnostic *error = variant.firstError(symbol);
    // A compile that the user stopped has no error, and ends on a note that says so.
    if (!error && !variant.diagnostics().isEmpty())
        error = &variant.diagnostics().last();
    return error ? Wording::brief(*error, m_workspace.anchorOf(*error)) : QString();
}

} // namespace gcnscope
