#pragma once

#include <QVariantMap>

#include <utility>

namespace gcnscope {

/// A pane's stored options that hold for one kernel only. They wait until the pane has a kernel to show.
class KernelOptions
{
public:
    void keep(const QVariantMap &options) { m_waiting = options; }

    /// Gives them once, and only to the kernel that they were stored for.
    QVariantMap takeFor(const QString &symbol)
    {
        const QVariantMap options = std::exchange(m_waiting, {});
        return options.value("kernel") == symbol ? options : QVariantMap();
    }

    /// What to store: those that still wait, or else `current`, which are for that kernel.
    QVariantMap toStore(const QString &symbol, QVariantMap current) const
    {
        if (!current.isEmpty())
            current["kernel"] = symbol;
        return m_waiting.contains("kernel") ? m_waiting : current;
    }

private:
    QVariantMap m_waiting;
};

} // namespace gcnscope
