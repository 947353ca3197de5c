#pragma once

#include "core/model/Settings.h"

#include <memory>

namespace CLI {
class App;
}

namespace gcnscope {

struct SavedWorkspace;

/// The options that the window and the command line share.
struct CommonOptions {
    Settings settings{};
    Launch launch{};
    Limits limits{};
    QString kernel{};
    /// Whether these were given, which their values do not tell.
    bool hasSelector = false;
    bool hasOptLevel = false;
    bool hasDynamicLds = false;
    /// On the command line: the one that FILE is, with these options laid over its variants.
    std::shared_ptr<const SavedWorkspace> workspace{};

    /// Declares them on `app`. Parsing fills this object, which must outlive it.
    void addTo(CLI::App &app);
    /// Lays those that were given over a workspace's. Flags, features and LLVM's options are added at the
    /// end, or move there if it has them already.
    void overrule(Settings &stored, Launch &storedLaunch) const;
};

/// Declares --version, and the hidden --describe, which prints the generated part of a file under packaging/.
void addProgramOptions(CLI::App &program);

/// Parses as `app.parse` does, except that an empty `--option=` does not take the next word for its value.
void parseArguments(CLI::App &app, int argc, const char *const *argv);

} // namespace gcnscope
