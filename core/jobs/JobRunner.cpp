#include "core/jobs/JobRunner.h"

#include "core/jobs/Background.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QThread>

namespace gcnscope {
namespace {

// Something outside, such as the kernel's out-of-memory killer, ended the worker. A job that this
// keeps happening to is probably the reason.
constexpr int maxLosses = 3;
constexpr int maxFailedStarts = 5;
// Replies leave most of a frame to the window.
constexpr std::chrono::milliseconds turnLength{8};
constexpr qsizetype quickReplyBytes = 2 << 20;
// Small steps: on a busy machine a job that gets too little of a core runs into its time limit.
constexpr int urgentNiceness = 2;
constexpr int normalNiceness = 6;

} // namespace

JobRunner::JobRunner(QObject *parent) : QObject(parent), m_parallelism(QThread::idealThreadCount())
{
    m_nextTurn.setSingleShot(true);
    m_nextTurn.callOnTimeout(this, &JobRunner::takeFrames);
    startWorker();
}

JobRunner::~JobRunner()
{
    if (!m_worker)
        return;
    // At the end of its input the worker kills and reaps its jobs, which leaves no orphans to anyone.
    m_worker->disconnect(this);
    m_worker->closeWriteChannel();
    m_worker->waitForFinished(1000);
}

JobRunner::JobId JobRunner::submit(Job job, const Limits &limits, Priority priority, ResultSink sink)
{
    const auto place =
        std::ranges::find_if(m_entries, [&](const Entry &entry) { return entry.priority > priority; });
    const int niceness = priority == Priority::Urgent ? urgentNiceness : normalNiceness;
    m_entries.insert(
        place,
        {{++m_lastId, limits, std::move(job), m_lowersPriority ? niceness : 0}, priority, std::move(sink)});
    dispatch();
    return m_lastId;
}

void JobRunner::cancel(JobId id)
{
    const auto entry = std::ranges::find(m_entries, id, [](const Entry &e) { return e.start.id; });
    if (entry == m_entries.end())
        return;
    if (entry->isRunning)
        m_worker->write(protocol::encode(protocol::Command(protocol::Cancel{id})));
    m_entries.erase(entry);
    // Later, because the caller may be about to cancel the next in line as well.
    QMetaObject::invokeMethod(this, &JobRunner::dispatch, Qt::QueuedConnection);
}

qint64 JobRunner::workerProcessId() const
{
    return m_worker ? m_worker->processId() : 0;
}

void JobRunner::startWorker()
{
    m_expecting = Expecting::Version;
    m_worker = new QProcess(this);
    m_worker->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    connect(m_worker, &QProcess::readyReadStandardOutput, this, [this] {
        m_frames.append(m_worker->readAllStandardOutput());
        takeFrames();
    });
    connect(m_worker, &QProcess::finished, this, &JobRunner::recoverFromLoss);
    // Queued, because a failure to start can be signalled from within start().
    connect(
        m_worker, &QProcess::errorOccurred, m_worker,
        [this, worker = m_worker](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && worker == m_worker)
                giveUp(tr("Cannot start %1: %2").arg(worker->program(), worker->errorString()));
        },
        Qt::QueuedConnection);
    //: The code of this catalogue's language, such as de, in which the worker then writes its messages.
    const QString language = tr("en");
    m_worker->start(QCoreApplication::applicationDirPath() + "/gcnscope-worker", {language});
}

void JobRunner::dropWorker()
{
    m_worker->disconnect(this);
    m_worker->kill();
    m_frames = {};
    m_decoding.reset();
    std::exchange(m_worker, nullptr)->deleteLater();
}

void JobRunner::dispatch()
{
    if (!m_worker && !m_entries.empty())
        startWorker();
    if (!m_worker || m_expecting != Expecting::Replies)
        return;

    // An urgent job does not wait for a core that a long shard holds.
    auto running = std::ranges::count_if(m_entries, &Entry::isRunning);
    for (Entry &entry : m_entries) {
        const int capacity = m_parallelism * (entry.priority == Priority::Urgent ? 2 : 1);
        if (entry.isRunning || running >= capacity)
            continue;
        m_worker->write(protocol::encode(protocol::Command(entry.start)));
        entry.isRunning = true;
        ++running;
    }
}

void JobRunner::takeFrames()
{
    for (const QDeadlineTimer turn(turnLength); !m_decoding;) {
        if (turn.hasExpired())
            return m_nextTurn.start();
        const std::optional<QByteArrayView> payload = m_frames.next();
        if (!payload)
            return;
        takeFrame(*payload);
    }
}

void JobRunner::takeFrame(QByteArrayView payload)
{
    switch (m_expecting) {
    case Expecting::Version:
        if (payload != QByteArrayView(protocol::version())) {
            return giveUp(
                tr("The worker is version %1 and this program is version %2. Rebuild or reinstall both.")
                    .arg(QString::fromUtf8(payload), protocol::version()));
        }
        m_expecting = Expecting::Catalog;
        break;
    case Expecting::Catalog:
        m_expecting = Expecting::Replies;
        m_failedStarts = 0;
        dispatch();
        if (m_catalog.processors.isEmpty()) {
            m_catalog = protocol::decode<Catalog>(payload);
            emit catalogChanged();
        }
        break;
    case Expecting::Replies:
        if (payload.size() > quickReplyBytes)
            deliverOnceDecoded(payload.toByteArray());
        else
            deliver(protocol::decode<protocol::Reply>(payload));
    }
}

void JobRunner::deliverOnceDecoded(QByteArray payload)
{
    m_decoding = std::make_unique<Decoding>();
    connect(m_decoding.get(), &Decoding::finished, this, [this] {
        protocol::Reply reply = std::move(*m_decoding->result());
        m_decoding.release()->deleteLater();
        m_nextTurn.start();
        deliver(std::move(reply));
    });
    m_decoding->setFuture(runOn(m_decoder, [payload = std::move(payload)] {
        return std::make_shared<protocol::Reply>(protocol::decode<protocol::Reply>(payload));
    }));
}

void JobRunner::deliver(protocol::Reply reply)
{
    const auto entry = std::ranges::find(m_entries, reply.id, [](const Entry &e) { return e.start.id; });
    if (entry == m_entries.end())
        return;
    // A copy, because the sink may cancel its own job.
    const ResultSink sink = entry->sink;
    if (std::holds_alternative<JobEnd>(reply.result)) {
        m_entries.erase(entry);
        dispatch();
    }
    sink(std::move(reply.result));
}

void JobRunner::recoverFromLoss()
{
    if (m_expecting != Expecting::Replies && ++m_failedStarts >= maxFailedStarts) {
        giveUp(tr("%1 ends as soon as it starts.").arg(m_worker->program()));
        return;
    }
    dropWorker();
    QList<JobId> lost;
    for (Entry &entry : m_entries) {
        if (std::exchange(entry.isRunning, false) && ++entry.losses >= maxLosses)
            lost << entry.start.id;
    }
    for (const JobId id : lost)
        deliver(
            {id, JobEnd{JobEnd::Cause::WorkerLost, tr("The worker process was killed again and again.")}});
    if (!m_worker && m_catalog.processors.isEmpty())
        startWorker();
    dispatch();
}

void JobRunner::giveUp(const QString &message)
{
    dropWorker();
    m_failedStarts = 0;
    emit unavailable(message);
    // One at a time, because a sink may cancel other jobs.
    for (const JobId last = m_lastId; !m_entries.empty() && m_entries.front().start.id <= last;) {
        const ResultSink sink = std::move(m_entries.front().sink);
        m_entries.pop_front();
        sink(JobEnd{JobEnd::Cause::WorkerLost, message});
    }
}

} // namespace gcnscope
