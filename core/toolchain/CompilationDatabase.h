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

} // namespace gcnscope
