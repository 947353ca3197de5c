#include "core/jobs/UnitCache.h"

#include "core/jobs/Trimming.h"

#include <QFileInfo>

namespace gcnscope {
namespace {

constexpr size_t maxEntries = 24;
constexpr qint64 maxBytes = qint64(256) << 20;

Settings withoutBackEndSettings(Settings settings)
{
    settings.selector = {};
    settings.wavesPerEu.clear();
    settings.maxWorkgroupSize.reset();
    settings.schedStrategy.clear();
    settings.llvmOptions.clear();
    return settings;
}

QList<QDateTime> changeTimes(const Unit &unit)
{
    QList<QDateTime> times;
    for (const QString &path : unit.dependencies)
        times << QFileInfo(path).metadataChangeTime();
    return times;
}

} // namespace

std::optional<UnitCache::Result> UnitCache::find(const FrontEndJob &job)
{
    const Settings settings = withoutBackEndSettings(job.settings);
    const auto entry = std::ranges::find_if(
        m_entries, [&](const Entry &e) { return e.settings == settings && e.source == job.source; });
    if (entry == m_entries.end())
        return std::nullopt;
    if (entry->changeTimes != changeTimes(*entry->result.unit)) {
        m_entries.erase(entry);
        return std::nullopt;
    }
    m_entries.splice(m_entries.begin(), m_entries, entry);
    return entry->result;
}

void UnitCache::insert(const FrontEndJob &job, const Result &result, const QDateTime &started)
{
    const QList<QDateTime> times = changeTimes(*result.unit);
    // A job takes longer than a millisecond to reach its first include, so it saw a change at `started`.
    if (std::ranges::any_of(times, [&](const QDateTime &time) { return time > started; }))
        return;
    m_entries.push_front({job.source, withoutBackEndSettings(job.settings), result, times});
    trim(m_entries, maxEntries, maxBytes,
         [](const Entry &entry) { return entry.source.content.size() + entry.result.unit->code.size(); });
}

} // namespace gcnscope
