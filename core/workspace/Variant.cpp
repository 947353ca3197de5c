#include "core/workspace/Variant.h"

#include "core/analysis/Links.h"
#include "core/jobs/CompileTask.h"
#include "core/jobs/Compiler.h"
#include "core/jobs/FinishedTasks.h"
#include "core/workspace/ApplicableSettings.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace gcnscope {
namespace {

/// How much has arrived of one function's results.
int outputsOf(const Compilation &compilation, const QString &name)
{
    const Kernel *kernel = compilation.kernelOrFirst(name);
    if (!kernel)
        return -1;
    return int(std::ranges::count_if(kernel->stages, &StageResult::isSettled)) + kernel->pipeline.isSettled()
           + kernel->legalization.isSettled() + (kernel->state != Kernel::State::Pending);
}

} // namespace

Variant::Variant(Compiler &compiler, VariantSpec spec)
    : m_compiler(compiler),
      m_settings(std::move(spec.settings)),
      m_launch(spec.launch),
      m_pin(std::move(spec.pin))
{
    m_collectTimer.setSingleShot(true);
    connect(&m_collectTimer, &QTimer::timeout, this, &Variant::collect);
}

Variant::~Variant() = default;

Variant::Freshness Variant::freshness() const
{
    if (m_isCurrent || !m_result.unit)
        return Freshness::Current;
    return m_isBusy ? Freshness::Superseded : Freshness::Outdated;
}

int Variant::pendingCount() const
{
    return int(std::ranges::count(m_result.kernels, Kernel::State::Pending, &Kernel::state));
}

const Diagnostic *Variant::firstError(const QString &symbol) const
{
    const auto found = std::ranges::find_if(m_diagnostics, [&](const Diagnostic &diagnostic) {
        return diagnostic.severity == Severity::Error
               && (diagnostic.function.isEmpty() || diagnostic.function == symbol);
    });
    return found == m_diagnostics.end() ? nullptr : &*found;
}

void Variant::compile(const Source &source, const Limits &limits, const QString &kernel)
{
    const Request request{.source = {source.path, source.format, m_pin ? m_pin->content : source.content},
                          .settings = applicableTo(source.format, m_settings),
                          .limits = limits,
                          .focus = kernel};
    // Before the present task joins them, so that compiling again does compile.
    std::unique_ptr<CompileTask> finished = m_compiler.finishedTasks().take(request);
    const bool isReused = finished != nullptr;
    m_isPostponed = false;
    {
        // Panes would say that they are out of date, and be painted for it, just before they are not.
        const QSignalBlocker quiet(isReused ? this : nullptr);
        supersede();
    }
    findPinnedLines(source);
    m_path = source.path;
    m_format = source.format;
    m_startTime = QDateTime::currentDateTime();
    m_focus = kernel;
    m_task = isReused ? std::move(finished) : std::make_unique<CompileTask>(m_compiler, request);
    // A task reports every kernel and stage by itself. Each report refreshes all panes, so they gather.
    connect(m_task.get(), &CompileTask::changed, this, [this] {
        const Compilation &latest = m_task->result();
        const bool isAwaited = m_isCurrent ? outputsOf(latest, m_focus) != outputsOf(m_result, m_focus)
                                           : !m_result.unit || isWorthShowing(latest);
        const bool isDue = !m_task->isBusy() || (isAwaited && !m_isCurrent);
        const auto gathering = isAwaited ? 15ms : 150ms;
        const auto delay = isDue ? 0ms : gathering;
        if (!m_collectTimer.isActive() || m_collectTimer.remainingTimeAsDuration() > delay)
            m_collectTimer.start(delay);
    });
    // A file that is being opened gets its result only after the panes have cleared themselves.
    if (isReused && m_result.unit)
        focus(kernel);
    else if (isReused)
        m_task->focus(kernel);
}

void Variant::update(const Source &source, const Limits &limits, const QString &kernel)
{
    const auto hasFailed = [](const Kernel &each) { return each.state == Kernel::State::Failed; };
    if (!m_pin || !m_task || !m_result.unit || std::ranges::any_of(m_result.kernels, hasFailed))
        return compile(source, limits, kernel);
    m_path = source.path;
    findPinnedLines(source);
    collect();
}

void Variant::postpone()
{
    m_isPostponed = true;
    supersede();
}

void Variant::focus(const QString &kernel)
{
    m_focus = kernel;
    if (!m_task)
        return;
    m_task->focus(kernel);
    collect();
}

void Variant::explain(const QString &symbol)
{
    // Until the task's result shows, the symbol is one of the result before it.
    if (!m_task || !m_isCurrent || m_explained.contains(symbol))
        return;
    m_explained << symbol;
    m_task->explain(symbol);
    m_isBusy = true;
    m_collectTimer.start(0ms);
}

void Variant::supersede()
{
    m_explained.clear();
    m_collectTimer.stop();
    m_compiler.finishedTasks().keep(std::move(m_task));
    const bool wasSuperseded = m_isBusy && !m_isCurrent;
    m_isBusy = true;
    m_isCurrent = false;
    if (!wasSuperseded)
        emit changed();
}

void Variant::turnTo(const Source &source)
{
    m_result = {};
    m_diagnostics.clear();
    m_collectTimer.stop();
    m_task.reset();
    const bool isSameFile = isFor(source);
    m_path = source.path;
    const Format previousFormat = std::exchange(m_format, source.format);
    if (isSameFile)
        return;
    m_pin.reset();
    m_launch = {};
    m_settings = carriedOverTo(source.format, m_settings);
    // OpenCL C and HIP refuse each other's flags.
    m_flagsByLanguage[previousFormat] = m_settings.cflags;
    m_settings.cflags = m_flagsByLanguage.value(source.format);
}

bool Variant::isFor(const Source &source) const
{
    return m_path.isEmpty() || (m_path == source.path && m_format == source.format);
}

void Variant::stop()
{
    if (!m_task)
        return;
    m_task->stop();
    collect();
}

void Variant::findPinnedLines(const Source &source)
{
    m_pinnedLines = m_pin && source.isText() ? LineMap(m_pin->content, source.content) : LineMap();
}

void Variant::collect()
{
    m_collectTimer.stop();
    Compilation latest = m_task->result();
    if (m_pin) {
        followLines(latest, m_pinnedLines);
        for (Diagnostic &diagnostic : latest.diagnostics) {
            if (diagnostic.location.file == latest.request.source.path)
                diagnostic.location.line = m_pinnedLines(diagnostic.location.line);
        }
    }
    m_isBusy = m_task->isBusy();
    // Error marks would blink with every key if they went before the front end has had its say.
    if (latest.unit || !m_isBusy)
        m_diagnostics = latest.diagnostics;
    m_isCurrent = m_isCurrent || !m_result.unit || isWorthShowing(latest);
    if (m_isCurrent)
        m_result = std::move(latest);
    emit changed();
}

bool Variant::isWorthShowing(const Compilation &compilation) const
{
    if (!compilation.unit)
        return false;
    const Kernel *kernel = compilation.kernelOrFirst(m_focus);
    if (!kernel || !m_isBusy)
        return true;
    return kernel->state != Kernel::State::Pending && std::ranges::all_of(allStages, [&](Stage stage) {
               return kernel->stage(stage).isSettled() || isSideRun(stage, selectorOf(compilation));
           });
}

} // namespace gcnscope
