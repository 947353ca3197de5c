#include "core/reference/Findings.h"

#include "core/jobs/CompileTask.h"
#include "core/jobs/Compiler.h"
#include "core/jobs/Failures.h"
#include "core/jobs/JobRunner.h"

namespace gcnscope {
namespace {

// Several times what the widest table needs at once.
constexpr int capacity = 400;

QString keyOf(const Request &request)
{
    const Settings &settings = request.settings;
    return QStringList{settings.target, QString::number(settings.waveSize.value_or(0)), settings.features,
                       QString::fromUtf8(request.source.content)}
        .join('\n');
}

QString keyOf(const ReferenceJob &job)
{
    QStringList parts{QString::number(int(job.kind))};
    for (const Target &target : job.targets)
        parts << target.key();
    return (parts + job.subjects).join('\n');
}

} // namespace

Findings::Findings(Compiler &compiler, const Limits &limits)
    : m_compiler(&compiler), m_limits(limits), m_known(capacity)
{}

Findings::~Findings()
{
    cancel();
}

const Compilation *Findings::compiled(const Request &request)
{
    const QString key = keyOf(request);
    if (mayStart(key)) {
        Request limited = request;
        limited.limits = m_limits;
        auto *task = new CompileTask(*m_compiler, limited, this);
        m_running[key] = [task] { delete task; };
        connect(task, &CompileTask::finished, this, [this, task, key] {
            task->deleteLater();
            finish(key, task->result());
        });
    }
    return std::get_if<Compilation>(m_known.object(key));
}

const Findings::Answers *Findings::answered(const ReferenceJob &job)
{
    const QString key = keyOf(job);
    if (mayStart(key)) {
        const auto take = [this, key, count = job.targets.size(),
                           answers = std::make_shared<Answers>()](JobResult result) {
            if (auto *answer = std::get_if<ReferenceAnswer>(&result)) {
                answers->byTarget << std::move(*answer);
            } else if (const auto *diagnostic = std::get_if<Diagnostic>(&result)) {
                answers->failure = diagnostic->message;
            } else if (const auto *end = std::get_if<JobEnd>(&result)) {
                if (end->cause != JobEnd::Cause::Done)
                    answers->failure = describe(*end, m_limits);
                answers->byTarget.resize(count);
                finish(key, std::move(*answers));
            }
        };
        // The user waits for one instruction, and watches a whole column arrive.
        const auto priority =
            job.subjects.size() == 1 ? JobRunner::Priority::Urgent : JobRunner::Priority::Normal;
        m_running[key] = [this, id = m_compiler->runner().submit(job, m_limits, priority, take)] {
            if (m_compiler)
                m_compiler->runner().cancel(id);
        };
    }
    return std::get_if<Answers>(m_known.object(key));
}

void Findings::cancel()
{
    for (const auto &[key, cancelJob] : std::exchange(m_running, {}))
        cancelJob();
}

void Findings::setStopped(bool isStopped)
{
    m_isStopped = isStopped;
    cancel();
    emit changed();
}

bool Findings::mayStart(const QString &key) const
{
    return !m_isStopped && !m_known.contains(key) && !m_running.contains(key);
}

void Findings::finish(const QString &key, Finding finding)
{
    m_running.erase(key);
    m_known.insert(key, new Finding(std::move(finding)));
    emit changed();
}

} // namespace gcnscope
