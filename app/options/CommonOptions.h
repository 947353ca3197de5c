#pragma once

#include "core/model/Settings.h"

namespace CLI {
class App;
}

namespace gcnscope {

/// The options that the window and the command line share.
struct CommonOptions {
    Settings settings{};
    Launch launch{};
    Limits limits{};
    QString kernel{};

    /// Declares them on `app`. Parsing fills this object, which must outlive it.
    void addTo(CLI::App &app);
};

/// Declares --version, and the hidden --describe, which prints the generated part of a file under packaging/.
void addProgramOptions(CLI::App &program);

/// Parses as `app.parse` does, except that an empty `--option=` does not take the next word for its value.
void parseArguments(CLI::App &app, int argc, char **argv);

} // namespace gcnscope
