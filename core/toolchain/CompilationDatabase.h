#pragma once

#include "core/model/Job.h"

namespace gcnscope {

/// What a compile_commands.json says about one source file.
struct DatabaseFlags {
    QString database{}; ///< Empty if there is none.
    QStringList flags{}; ///< With absolute paths.
    QList<Diagnostic> diagnostics{};
};

/// Looks in the database that the settings name, else in the nearest one beside or above the
/// source, or in a `build` folder there. Such a file comes with whatever was downloaded, so only flags
/// that are known to do nothing but shape the code are taken. Throws a Rejection.
DatabaseFlags flagsFromDatabase(const FrontEndJob &job);

/// `cflags` with paths that do not depend on the current folder.
QString withAbsolutePaths(const QString &cflags);

/// The same after the database's flags: what gives the same code without the database. Throws a Rejection.
QString standaloneFlags(const FrontEndJob &job);

} // namespace gcnscope
