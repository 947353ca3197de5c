#include "core/model/Pipeline.h"

namespace gcnscope {

qsizetype Pipeline::mostRows() const
{
    qsizetype most = 0;
    for (const Snapshot &snapshot : snapshots)
        most = std::max(most, snapshot.lines.size());
    return most;
}

std::optional<int> Pipeline::indexOf(const QString &id) const
{
    const QString wanted = id.endsWith(",0") ? id.chopped(2) : id;
    for (int index = 0; index < passes.size(); ++index) {
        if (wanted.startsWith(passes[index].argument, Qt::CaseInsensitive)
            && passes[index].id().compare(wanted, Qt::CaseInsensitive) == 0)
            return index;
    }
    return std::nullopt;
}

} // namespace gcnscope
