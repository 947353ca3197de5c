#pragma once

/// The format of a workspace file, which docs/workspaces.md describes. Every later release must read what
/// this one writes: add keys, but never rename one or change its meaning.

#include "core/workspace/SavedWorkspace.h"

#include <QJsonObject>

namespace gcnscope {

/// Raise it only when an older release would show something wrong by ignoring a new key.
inline constexpr int workspaceFormat = 1;

/// Thrown for a file that is sound, but that a later release wrote.
class LaterFormat : public Rejection
{
public:
    using Rejection::Rejection;
};

QJsonObject toJson(const SavedWorkspace &saved);

/// Takes any encoding that a source may have. Both throw a Rejection that names `path`.
QJsonObject parseWorkspaceJson(const QByteArray &bytes, const QString &path);
SavedWorkspace fromJson(const QJsonObject &object, const QString &path);

} // namespace gcnscope
