#include "core/workspace/OtherSelector.h"

#include "core/jobs/CompileTask.h"

#include <algorithm>

namespace gcnscope {

OtherSelector::OtherSelector(Compiler &compiler, QObject *parent) : QObject(parent), m_compiler(compiler) {}

OtherSelector::~OtherSelector() = default;

void OtherSelector::follow(const Compilation &result, const QString &symbol)
{
    Request request{.source = result.request.source,
                    .settings = result.request.settings,
                    .limits = result.request.limits,
                    .only = symbol,
                    .stages = {Stage::Isa}};
    request.settings.selector =
        request.settings.selector == Selector::SelectionDag ? Selector::GlobalIsel : Selector::SelectionDag;
    if (m_task && m_unit == result.unit && m_request.only == symbol && m_request.settings == request.settings
        && m_request.limits == request.limits)
        return;

    m_unit = result.unit;
    m_request = request;
    m_isStopped = false;
    m_task = std::make_unique<CompileTask>(m_compiler, std::move(request));
    // Queued, because whoever hears of it may replace the task.
    connect(m_task.get(), &CompileTask::finished, this, &OtherSelector::finished, Qt::QueuedConnection);
}

void OtherSelector::pause()
{
    if (isBusy() || std::exchange(m_isStopped, false))
        m_task.reset();
}

void OtherSelector::stop()
{
    if (!isBusy())
        return;
    m_isStopped = true;
    m_task->stop();
}

bool OtherSelector::isBusy() const
{
    return m_task && m_task->isBusy();
}

const Kernel *OtherSelector::kernel() const
{
    const Kernel *kernel = m_task && !isBusy() ? m_task->result().kernel(m_request.only) : nullptr;
    return kernel && kernel->stage(Stage::Isa).listing ? kernel : nullptr;
}

QString OtherSelector::failure() const
{
    if (!m_task || isBusy() || kernel())
        return {};
    if (m_isStopped)
        return tr("The compile was stopped.");
    const Compilation &result = m_task->result();
    const auto error = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != result.diagnostics.end())
        return error->message;
    const Kernel *failed = result.kernel(m_request.only);
    return failed ? failed->stage(Stage::Isa).absence : tr("The compile gave no code.");
}

} // namespace gcnscope
