#pragma once

#include <QRegularExpression>

#include <map>

namespace gcnscope {

/// Compiled only once, since the tables match the same few for every GPU whenever a column arrives.
inline QRegularExpression keptPattern(const QString &pattern)
{
    thread_local std::map<QString, QRegularExpression> kept;
    return kept.try_emplace(pattern, pattern).first->second;
}

} // namespace gcnscope
