#include "core/jobs/CompileTask.h"

#include "core/jobs/Compiler.h"
#include "core/jobs/Failures.h"
#include "core/jobs/Inspector.h"
#include "core/jobs/ResultMerger.h"
#include "core/jobs/ShardRunner.h"
#include "core/jobs/UnitCache.h"

#include <QPointer>
#include <QSet>

namespace gcnscope {

class CompileTask::Private
{
public:
    Private(CompileTask &task, Compiler &compiler, Request request)
        : m_task(task),
          m_compiler(&compiler),
          m_merger(std::move(request)),
          m_shards(compiler.runner(), m_merger, [this] { followShards(); }),
          m_inspector(compiler.runner(), m_merger, [this] { notify(); })
    {}
    ~Private() { cancelFrontEnd(); }

    const Compilation &result() const { return m_merger.result(); }
    bool isBusy() const { return !m_hasStarted || m_frontEnd || m_shards.isBusy() || m_inspector.isBusy(); }

    bool answers(const Request &other) const;

    void start();
    void focus(const QString &name);
    void explain(const QString &name);
    void stop();

private:
    using Priority = JobRunner::Priority;

    const Request &request() const { return result().request; }
    void takeFrontEndResult(JobResult jobResult);
    void reportFrontEndFailure(const JobEnd &end);
    void plan();
    BackEndJob jobFor(const QStringList &functions, Priority priority) const;
    void inspect(const QString &name, InspectionJob::Kind kind);
    void followShards();
    void cancelFrontEnd();
    void notify();

    CompileTask &m_task;
    QPointer<Compiler> m_compiler;
    ResultMerger m_merger;
    ShardRunner m_shards;
    Inspector m_inspector;
    bool m_hasStarted = false;
    bool m_wasStopped = false;
    JobRunner::JobId m_frontEnd = 0;
    QDateTime m_frontEndStart;
    UnitCache::Result m_frontEndResult;
    std::optional<QString> m_focus = request().focus;
    std::optional<QString> m_explained;
    QSet<QString> m_focused;
};

bool CompileTask::Private::answers(const Request &other) const
{
    if (m_wasStopped || result().outcome == Outcome::Crashed || other.settings != request().settings
        || other.limits != request().limits || other.source != request().source)
        return false;
    const std::optional<UnitCache::Result> current = m_compiler->units().find({other.source, other.settings});
    return current && current->unit == result().unit;
}

void CompileTask::Private::start()
{
    if (std::exchange(m_hasStarted, true))
        return;
    const FrontEndJob job{request().source, request().settings};
    if (const std::optional<UnitCache::Result> cached = m_compiler->units().find(job)) {
        m_frontEndResult = *cached;
        plan();
        notify();
        return;
    }
    m_frontEndStart = QDateTime::currentDateTime();
    m_frontEnd =
        m_compiler->runner().submit(job, request().limits, Priority::Urgent,
                                    [this](JobResult result) { takeFrontEndResult(std::move(result)); });
}

void CompileTask::Private::takeFrontEndResult(JobResult jobResult)
{
    if (const auto *diagnostic = std::get_if<Diagnostic>(&jobResult)) {
        m_frontEndResult.diagnostics << *diagnostic;
    } else if (auto *unit = std::get_if<Unit>(&jobResult)) {
        m_frontEndResult.unit = std::make_shared<const Unit>(std::move(*unit));
    } else if (const auto *end = std::get_if<JobEnd>(&jobResult)) {
        m_frontEnd = 0;
        if (m_frontEndResult.unit) {
            m_compiler->units().insert({request().source, request().settings}, m_frontEndResult,
                                       m_frontEndStart);
            plan();
        } else {
            reportFrontEndFailure(*end);
        }
        notify();
    }
}

void CompileTask::Private::reportFrontEndFailure(const JobEnd &end)
{
    for (const Diagnostic &diagnostic : std::as_const(m_frontEndResult.diagnostics))
        m_merger.add(diagnostic);
    if (end.cause != JobEnd::Cause::Done)
        m_merger.add(Diagnostic{Severity::Error, describe(end, request().limits)}, Outcome::Crashed);
    else if (result().outcome == Outcome::Compiled)
        m_merger.add(Diagnostic{Severity::Error, tr("With these flags the compiler produces no code.")});
}

void CompileTask::Private::plan()
{
    const bool hasWork = m_merger.setUnit(m_frontEndResult.unit);
    for (const Diagnostic &diagnostic : std::as_const(m_frontEndResult.diagnostics))
        m_merger.add(diagnostic);
    if (!hasWork)
        return;

    if (request().pipeline)
        inspect(request().only, InspectionJob::Kind::Pipeline);
    if (request().legalization)
        inspect(request().only, InspectionJob::Kind::Legalization);
    if (!request().saveAfter.isEmpty())
        inspect(request().only, InspectionJob::Kind::SavedSnapshot);

    QStringList covered;
    if (m_focus) {
        focus(*m_focus);
        if (request().stages.isEmpty() && !request().moduleText)
            covered = m_merger.calls().connectedTo(m_focused.values());
    }
    if (m_explained)
        explain(*m_explained);
    QStringList rest;
    for (const Kernel &kernel : result().kernels) {
        if (!covered.contains(kernel.function.name))
            rest << kernel.function.name;
    }
    // Most of the time for MIR and assembly goes into parsing, which each shard would repeat.
    const Format format = request().source.format;
    const bool isOneJob = request().staysOnOneCore || request().moduleText || format == Format::Mir
                          || format == Format::Assembly;
    BackEndJob job = jobFor(rest, Priority::Normal);
    job.moduleText = request().moduleText;
    m_shards.compile(job, request().stages, Priority::Normal,
                     isOneJob ? 1 : m_compiler->runner().parallelism());
}

void CompileTask::Private::focus(const QString &name)
{
    m_focus = name;
    const Kernel *kernel = result().kernelOrFirst(name);
    if (!kernel || m_focused.contains(kernel->function.name))
        return;
    const QString symbol = kernel->function.name;
    m_focused << symbol;
    m_merger.reopenStages(symbol);
    m_shards.compile(jobFor({symbol}, Priority::Urgent), everyStage(), Priority::Urgent, 1);
}

void CompileTask::Private::explain(const QString &name)
{
    m_explained = name;
    inspect(name, InspectionJob::Kind::Pipeline);
    inspect(name, InspectionJob::Kind::Legalization);
}

void CompileTask::Private::inspect(const QString &name, InspectionJob::Kind kind)
{
    const Kernel *kernel = result().kernelOrFirst(name);
    if (!kernel)
        return;
    InspectionJob job{kind, jobFor({kernel->function.name}, Priority::Urgent), request().saveAfter,
                      request().pipelineIsTextOnly};
    job.backEnd.figures = false;
    job.backEnd.functions = m_merger.calls().connectedTo(job.backEnd.detailed);
    job.backEnd.functions.removeIf(
        [&](const QString &function) { return job.backEnd.excluded.contains(function); });
    m_inspector.inspect(std::move(job));
}

BackEndJob CompileTask::Private::jobFor(const QStringList &functions, Priority priority) const
{
    BackEndJob job{.format = request().source.format,
                   .sourcePath = request().source.path,
                   .code = result().unit->code,
                   .target = result().unit->target,
                   .settings = request().settings,
                   .excluded = m_merger.failedFunctions(),
                   .detailed = functions};
    job.settings.startBefore = result().unit->startBefore;
    if (job.format == Format::Mir)
        job.settings.selector =
            result().unit->needsGlobalIsel ? Selector::GlobalIsel : Selector::SelectionDag;
    // A function that failed in the back end runs again when it is looked at, to show how far it got.
    if (priority == Priority::Urgent) {
        for (const QString &function : m_merger.calls().reachedFrom(functions.first()))
            job.excluded.removeAll(function);
        for (const Diagnostic &diagnostic : std::as_const(m_frontEndResult.diagnostics)) {
            if (diagnostic.severity == Severity::Error)
                job.excluded += m_merger.calls().reaching(diagnostic.function);
        }
    }
    return job;
}

void CompileTask::Private::stop()
{
    if (!isBusy())
        return;
    const QString reason = tr("The compile was stopped.");
    cancelFrontEnd();
    m_shards.stop(reason);
    m_inspector.stop(reason);
    m_hasStarted = true;
    m_wasStopped = true;
    m_focused.clear();
    m_merger.add(Diagnostic{Severity::Note, reason});
    notify();
}

void CompileTask::Private::followShards()
{
    // The function in focus may have turned out to have no code, and then the window shows another.
    if (m_focus)
        focus(*m_focus);
    notify();
}

void CompileTask::Private::cancelFrontEnd()
{
    if (m_compiler && m_frontEnd)
        m_compiler->runner().cancel(std::exchange(m_frontEnd, 0));
}

void CompileTask::Private::notify()
{
    emit m_task.changed();
    if (!isBusy())
        emit m_task.finished();
}

CompileTask::CompileTask(Compiler &compiler, Request request, QObject *parent)
    : QObject(parent), m_private(std::make_unique<Private>(*this, compiler, std::move(request)))
{
    QMetaObject::invokeMethod(this, [this] { m_private->start(); }, Qt::QueuedConnection);
}

CompileTask::~CompileTask() = default;

const Compilation &CompileTask::result() const
{
    return m_private->result();
}

bool CompileTask::isBusy() const
{
    return m_private->isBusy();
}

bool CompileTask::answers(const Request &request) const
{
    return m_private->answers(request);
}

void CompileTask::focus(const QString &name)
{
    m_private->focus(name);
    emit changed();
}

void CompileTask::explain(const QString &name)
{
    m_private->explain(name);
    emit changed();
}

void CompileTask::stop()
{
    m_private->stop();
}

} // namespace gcnscope
