#pragma once

/// Between a workspace on this machine and one that stands alone.

#include "core/workspace/SavedWorkspace.h"

namespace gcnscope {

inline constexpr qint64 maxWorkspaceBytes = qint64(256) << 20;
inline constexpr qsizetype maxWorkspaceIncludes = 10'000;

/// Throws a Rejection if a workspace file of this size, with so many includes, is past a limit.
void checkWorkspaceSize(qint64 bytes, qsizetype includeCount, const QString &path);

using FilesByPath = QMap<QString, QByteArray>;
/// Set for a source that came from a workspace: the includes that came with it, by their packed paths.
using ReceivedFiles = std::optional<FilesByPath>;

/// Takes in the user's files that the source needs and the flags of the compilation database, and makes all
/// paths relative. A source that came from a workspace keeps all its files, of which there may be no other
/// copy, and gains none of this machine's, since it can name any. `leftOut` gets those that it does name.
/// Throws a Rejection.
SavedWorkspace pack(const Workspace &workspace, const SavedView &view, const ReceivedFiles &received = {},
                    QStringList *leftOut = nullptr);

/// Writes the files into a folder of their own within the cache, where clang and the panes find them, and
/// turns the paths to it. Text that needs no other file stays in memory. Throws a Rejection that names
/// `path`.
SavedWorkspace unpack(SavedWorkspace packed, const QString &path);

/// The folder that `unpack` put a source in. Empty for any other source.
QString unpackedFolderOf(const QString &sourcePath);
/// Whether a clean, absolute path is that folder or lies within it.
bool isUnpackedWith(const QString &path, const QString &sourcePath);
/// Counts the unpacked folders that a workspace points into as used today.
void renewUnpackedFolders(const SavedWorkspace &saved);

/// For a source that was unpacked at `formerPath` and is now saved elsewhere: lets it find the includes that
/// lay beside it.
void followOutOfCache(Workspace &workspace, const QString &formerPath);

} // namespace gcnscope
