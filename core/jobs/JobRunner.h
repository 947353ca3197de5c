#pragma once

#include "core/protocol/Messages.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <list>
#include <memory>

class QProcess;

namespace gcnscope {

/// Runs jobs on the worker process, one to a core, and starts the worker anew when it has died.
class JobRunner : public QObject
{
    Q_OBJECT

public:
    using JobId = protocol::JobId;
    enum class Priority : quint8 { Urgent, Normal };

    explicit JobRunner(QObject *parent = nullptr);
    ~JobRunner() override;

    /// `sink` gets the job's results from the event loop, ending with a JobEnd.
    JobId submit(Job job, const Limits &limits, Priority priority, ResultSink sink);
    /// Kills the job or takes it off the queue. Its sink gets nothing more.
    void cancel(JobId id);

    /// Later jobs run at a higher nice value, so that a window stays responsive on busy cores.
    void lowerJobPriority() { m_lowersPriority = true; }

    int parallelism() const { return m_parallelism; }
    const Catalog &catalog() const { return m_catalog; }
    qint64 workerProcessId() const;

signals:
    void catalogChanged();
    void unavailable(const QString &message);

private:
    struct Entry {
        protocol::Start start;
        Priority priority;
        ResultSink sink;
        bool isRunning = false;
        int losses = 0;
    };
    using Decoding = QFutureWatcher<std::shared_ptr<protocol::Reply>>;
    enum class Expecting : quint8 { Version, Catalog, Replies };

    void startWorker();
    void dropWorker();
    void dispatch();
    void takeFrames();
    void takeFrame(QByteArrayView payload);
    void deliverOnceDecoded(QByteArray payload);
    void deliver(protocol::Reply reply);
    void recoverFromLoss();
    void giveUp(const QString &message);

    int m_parallelism;
    QProcess *m_worker = nullptr;
    protocol::FrameReader m_frames;
    QTimer m_nextTurn;
    QThreadPool m_decoder;
    /// A large reply, which those after it wait for.
    std::unique_ptr<Decoding> m_decoding;
    bool m_lowersPriority = false;
    Expecting m_expecting = Expecting::Version;
    int m_failedStarts = 0;
    Catalog m_catalog;
    std::list<Entry> m_entries;
    JobId m_lastId = 0;
};

} // namespace gcnscope
