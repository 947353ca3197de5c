#pragma once

#include "core/analysis/TargetChoice.h"
#include "core/model/Job.h"

#include <QMap>

namespace gcnscope {

class Toolchain;

/// A file that has to be made for a command.
struct VirtualFile {
    enum class Kind : quint8 {
        Header,
        Ir, ///< Bitcode, to be assembled from `content`.
        /// The library whose path is `content`, with generic pointers mangled as this clang mangles them,
        /// which OpenCL C 2.0 and later need.
        OpenClLibrary,
    };
    static constexpr auto folder = "/<gcnscope>/";
    static constexpr auto oldMangling = "PU3AS0";
    static constexpr auto newMangling = "P";

    Kind kind = Kind::Header;
    QByteArray content{};
};

/// The arguments for clang's driver that decide the code, and the files that they name which are on no disk.
/// The input and the output are not among them.
struct ClangCommand {
    QStringList arguments{};
    QMap<QString, VirtualFile> virtualFiles{};
    /// One of those, which holds what the source starts with and is worth precompiling. May be empty.
    QString prefixHeader{};
};

/// The flags of the compilation database and then the user's, apart from those that choose the target.
struct ClangFlags {
    QStringList flags{};
    FileTarget target{}; ///< What those others ask for.
};

ClangFlags sortClangFlags(const QStringList &fromDatabase, const QString &fromUser, const Catalog &catalog);

/// The driver refuses Debian's device libraries as too old, so this links them by hand.
ClangCommand clangCommandFor(const FrontEndJob &job, const QStringList &flags, const Target &target,
                             const Toolchain &toolchain);

} // namespace gcnscope
