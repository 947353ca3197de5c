#pragma once

#include <QtGlobal>

#include <algorithm>
#include <list>

namespace gcnscope {

/// Drops the oldest of a cache's entries, which are its last, until the rest are within both limits.
template <class Entry, class BytesOf>
void trim(std::list<Entry> &entries, size_t maxCount, qint64 maxBytes, BytesOf bytesOf)
{
    qint64 bytes = 0;
    size_t count = 0;
    const auto isTooMuch = [&](const Entry &entry) {
        bytes += bytesOf(entry);
        return ++count > maxCount || bytes > maxBytes;
    };
    entries.erase(std::ranges::find_if(entries, isTooMuch), entries.end());
}

} // namespace gcnscope
