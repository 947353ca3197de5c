#pragma once

#include "core/workspace/Packing.h"

#include <QThreadPool>

namespace gcnscope {

/// The workspace file that Save Workspace writes to.
struct WorkspaceHome {
    QString path{}; ///< Absolute. Empty if there is none.
    QDateTime modified{}; ///< As of when it was last opened or saved.

    static WorkspaceHome at(const QString &path);
    bool hasChanged() const;
};

/// What a window had open. It points to the user's files and never holds unsaved edits, which are Recovery's.
struct Session {
    SavedWorkspace saved{};
    bool hasFile = false; ///< The source is read from its file again.
    WorkspaceHome home{};
    bool isViewBorrowed = false; ///< It came with a workspace file, and is not the user's own.
    QString warning{};
    ReceivedFiles received{};
};

/// Keeps a session from one start to the next.
class LastWorkspace
{
public:
    explicit LastWorkspace(const QString &folder);

    /// As its files are now. Unset if there is none, or if a later release stored it. Throws a Rejection,
    /// after setting a damaged one aside.
    std::optional<Session> load() const;
    /// Writes in the background, and leaves alone what a later release stored.
    void store(Session session);
    void waitUntilStored() { m_disk.waitForDone(); }

private:
    std::optional<Session> read() const;

    QString m_path;
    QThreadPool m_disk;
};

} // namespace gcnscope
