#include "core/jobs/Inspector.h"

#include "core/jobs/Background.h"
#include "core/jobs/Failures.h"
#include "core/jobs/ResultMerger.h"

namespace gcnscope {
namespace {

using Kind = InspectionJob::Kind;

void append(Pipeline &pipeline, const Pipeline &more)
{
    pipeline.passes += more.passes;
    pipeline.snapshots += more.snapshots;
    pipeline.sharedLines.utf8 += more.sharedLines.utf8;
    pipeline.sharedLines.lines += more.sharedLines.lines;
    pipeline.sharedLines.operands += more.sharedLines.operands;
    pipeline.divergence += more.divergence;
    pipeline.dags += more.dags;
    pipeline.remarks += more.remarks;
    pipeline.regions += more.regions;
}

/// The job sends all of it again after the register banks are chosen, and starts with an empty piece.
void append(std::optional<Legalization> &whole, Legalization piece)
{
    if (whole && piece.isEmpty()) {
        piece.reserve(whole->size());
        freeInBackground(std::exchange(whole, std::nullopt));
    }
    if (whole)
        whole->append(std::move(piece));
    else
        whole = std::move(piece);
}

} // namespace

Inspector::Inspector(JobRunner &runner, ResultMerger &merger, std::function<void()> notify)
    : m_runner(&runner), m_merger(merger), m_notify(std::move(notify))
{}

Inspector::~Inspector()
{
    for (const Running &running : m_running) {
        if (m_runner)
            m_runner->cancel(running.id);
    }
    if (!m_running.empty())
        freeInBackground(std::move(m_running));
}

void Inspector::inspect(InspectionJob job)
{
    Running running{job.kind, job.backEnd.detailed.first()};
    if (m_asked.contains(std::pair(running.kind, running.function)))
        return;
    m_asked.emplaceBack(running.kind, running.function);

    const BackEndJob &backEnd = job.backEnd;
    running.failure =
        whyJobLacks(backEnd, job.kind == Kind::Legalization ? Stage::Legalized : Stage::Selected);
    if (backEnd.excluded.contains(running.function))
        running.failure = m_merger.failure(running.function);
    if (job.kind == Kind::Legalization && backEnd.format == Format::Mir
        && backEnd.settings.selector != Selector::GlobalIsel)
        running.failure = tr("This MIR has no generic instructions left to legalize.");
    if (!running.failure.isEmpty()) {
        publish(std::move(running));
        return;
    }

    if (job.kind == Kind::Legalization)
        job.backEnd.settings.selector = Selector::GlobalIsel;
    const auto entry = m_running.insert(m_running.end(), std::move(running));
    entry->id =
        m_runner->submit(std::move(job), m_merger.result().request.limits, JobRunner::Priority::Urgent,
                         [this, entry](JobResult result) { take(entry, std::move(result)); });
}

void Inspector::stop(const QString &reason)
{
    for (const Running &running : std::exchange(m_running, {})) {
        m_runner->cancel(running.id);
        m_asked.removeOne(std::pair(running.kind, running.function));
        publish({.kind = running.kind, .function = running.function, .failure = reason});
    }
}

void Inspector::take(std::list<Running>::iterator running, JobResult result)
{
    const auto *finding = std::get_if<Finding>(&result);
    const Diagnostic *diagnostic = finding ? &finding->diagnostic : std::get_if<Diagnostic>(&result);
    if (diagnostic && diagnostic->severity == Severity::Error && running->failure.isEmpty()) {
        running->failure = diagnostic->message;
    } else if (const auto *part = std::get_if<PipelinePart>(&result)) {
        append(running->pipeline, part->more);
    } else if (auto *legalization = std::get_if<Legalization>(&result)) {
        append(running->legalization, std::move(*legalization));
    } else if (auto *saved = std::get_if<Reproducer>(&result)) {
        m_merger.setSavedSnapshot(std::move(*saved));
    } else if (const auto *end = std::get_if<JobEnd>(&result)) {
        Running ended = std::move(*running);
        m_running.erase(running);
        if (ended.failure.isEmpty()) {
            ended.failure = end->cause == JobEnd::Cause::Done
                                ? tr("The function did not reach these passes.")
                                : describe(*end, m_merger.result().request.limits);
        }
        publish(std::move(ended));
        m_notify();
    }
}

void Inspector::publish(Running running)
{
    if (running.kind == Kind::SavedSnapshot && !m_merger.result().savedSnapshot)
        m_merger.add(Diagnostic{Severity::Error, running.failure});
    Kernel *kernel = m_merger.kernel(running.function);
    if (kernel && running.kind == Kind::Pipeline) {
        kernel->pipeline = running.pipeline.passes.isEmpty()
                               ? Explained<Pipeline>{nullptr, running.failure}
                               : Explained<Pipeline>{shareLarge(std::move(running.pipeline))};
    } else if (kernel && running.kind == Kind::Legalization) {
        kernel->legalization = running.legalization
                                   ? Explained<Legalization>{shareLarge(std::move(*running.legalization))}
                                   : Explained<Legalization>{nullptr, running.failure};
    }
}

} // namespace gcnscope
