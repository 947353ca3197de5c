#pragma once

#include "app/gui/layouts/Layout.h"
#include "app/options/CommonOptions.h"
#include "core/model/Stage.h"
#include "views/theme/Appearance.h"

#include <QSize>

#include <variant>

namespace gcnscope {

/// The window's command line.
struct WindowOptions {
    /// A line of a stage, or of the source. Lines count from 1, as the panes show them.
    struct Place {
        std::optional<Stage> stage{};
        int line = 0;
    };

    CommonOptions common{};
    QString file{};
    std::optional<Layout> layout{}; ///< Unset: the workspace's, else Explore.
    std::optional<ThemeChoice> theme{};
    QString language{};
    std::optional<Place> select{};
    QString pass{};
    QStringList panes{}; ///< To bring to the front, by their object names.
    bool sweeps = false;
    QString course{};
    QString lesson{}; ///< As `Course::placeCalled` takes it.
    bool presents = false;
    std::optional<QSize> size{};
    QString screenshot{};
    bool givesTimeLimit = false;
    bool givesMemoryLimit = false;

    /// Whether the window should neither depend on earlier sessions nor leave anything for later ones.
    bool isReproducible() const { return size || !screenshot.isEmpty(); }

    /// These, with the preferred language and limits where the command line gives none.
    WindowOptions withPreferences() const;

    /// Gives the exit status instead, after printing the help, the version, or what is wrong.
    static std::variant<WindowOptions, int> parse(int argc, const char *const *argv);
};

} // namespace gcnscope
