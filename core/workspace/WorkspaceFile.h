#pragma once

#include "core/workspace/Packing.h"

namespace gcnscope {

inline constexpr auto workspaceSuffix = ".gcnscope";

/// By its suffix, or else by how it starts, since some sites take attachments only as .json or .txt.
bool isWorkspaceFile(const QString &path);
bool isWorkspaceText(const QString &text);

/// Unpacked, and with settings that are safe to compile with, whoever wrote it.
struct OpenedWorkspace {
    SavedWorkspace saved{};
    QString warning{}; ///< Names the settings that were dropped.
    FilesByPath includes{}; ///< As they were packed.
};

/// Both throw a Rejection.
OpenedWorkspace readWorkspace(const QString &path);
OpenedWorkspace parseWorkspace(const QByteArray &bytes, const QString &path);

/// Writes all or nothing. Gives the warning that opening it will bring. Throws a Rejection.
QString writeWorkspace(const QString &path, const SavedWorkspace &packed);

} // namespace gcnscope
