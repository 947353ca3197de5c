#pragma once

#include "core/model/Listing.h"

#include <unordered_map>

namespace gcnscope {

/// Numbers the distinct lines of a function's snapshots. It keeps only their hashes, since the lines
/// themselves are sent on.
class LinePool
{
public:
    /// The number of each of the listing's lines. `earlierRows`, unless it is empty, has for each the row of
    /// the previous listing that is known to be the same, or -1.
    QList<qint32> share(const Listing &listing, std::span<const int> earlierRows);
    /// The lines that were numbered since the last call. Their offsets continue those of the earlier ones.
    Listing takeNewLines();

private:
    std::unordered_map<size_t, qint32> m_numbers;
    QList<qint32> m_previous;
    Listing m_new;
    qint32 m_textBytes = 0;
    qint32 m_operandCount = 0;
};

} // namespace gcnscope
