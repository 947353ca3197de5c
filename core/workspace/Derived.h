#pragma once

#include "core/jobs/Background.h"

#include <QFutureWatcher>

#include <functional>
#include <memory>
#include <optional>

namespace gcnscope {

/// Rows of code that an analysis gets through within a frame or two.
inline constexpr qsizetype quickRowCount = 2500;

/// The latest value that was worked out from some input. Slow work goes to another thread, one piece at a
/// time.
template <class Input, class Value>
class Derived
{
public:
    using Result = std::shared_ptr<const Value>;

    /// `onArrival` should ask again, which also starts on an input that has changed meanwhile.
    explicit Derived(std::function<void()> onArrival)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher,
                         [this, onArrival = std::move(onArrival)] {
                             m_input = std::exchange(m_awaited, std::nullopt);
                             // Taking it would reset the future, which the promise then finishes again as it
                             // goes.
                             m_value = m_watcher.result();
                             onArrival();
                         });
    }

    /// Null while it is worked out. `work` must hold all that it reads.
    Result of(const Input &input, bool isQuick, std::function<Value()> work)
    {
        if (m_input == input)
            return m_value;
        if (isQuick) {
            m_value = std::make_shared<const Value>(work());
            m_input = input;
            return m_value;
        }
        if (!m_awaited) {
            m_awaited = input;
            m_watcher.setFuture(
                runOn(analysisThreads(), [work = std::move(work)] { return shareLarge(work()); }));
        }
        return nullptr;
    }

private:
    std::optional<Input> m_input;
    Result m_value;
    std::optional<Input> m_awaited;
    QFutureWatcher<Result> m_watcher;
};

} // namespace gcnscope
