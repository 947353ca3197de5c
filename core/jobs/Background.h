#pragma once

/// Keeps what is slow for a long kernel off the thread that draws the window.

#include <QFuture>
#include <QThreadPool>

#include <memory>

namespace gcnscope {

/// Apart from Qt's global pool, on which painting may wait.
inline QThreadPool &analysisThreads()
{
    static QThreadPool threads;
    return threads;
}

/// `work` must hold all that it reads.
template <class Work>
auto runOn(QThreadPool &threads, Work work)
{
    auto promise = std::make_shared<QPromise<decltype(work())>>();
    promise->start();
    threads.start([promise, work = std::move(work)] {
        promise->addResult(work());
        promise->finish();
    });
    return promise->future();
}

/// For a value of millions of small blocks, which take many frames to free.
template <class Value>
void freeInBackground(Value value)
{
    // Never destroyed, so that no program waits for it at its end.
    static QThreadPool &threads = *new QThreadPool;
    threads.start([doomed = new Value(std::move(value))] { delete doomed; });
}

/// The same once its last owner lets go.
template <class Value>
std::shared_ptr<const Value> shareLarge(Value value)
{
    return {new Value(std::move(value)),
            [](const Value *unowned) { freeInBackground(std::unique_ptr<const Value>(unowned)); }};
}

} // namespace gcnscope
