#pragma once

#include "core/model/Settings.h"
#include "views/theme/Appearance.h"

#include <QVariantMap>

#include <functional>

namespace gcnscope {

/// Where the panes are, and the choices made in them.
struct StoredLayout {
    QByteArray dockState{};
    QVariantMap paneOptions{}; ///< By the pane's name.
};

/// What the window remembers from one session to the next.
struct Preferences {
    /// Raise it when a key changes its meaning, and convert the older form in `load`.
    static constexpr int formatVersion = 1;
    static constexpr int minFontSize = 6;
    static constexpr int maxFontSize = 48;

    QByteArray geometry{};
    QMap<QString, StoredLayout> layouts{}; ///< By the arrangement's name.
    ThemeChoice theme = ThemeChoice::System;
    int zoom = 0;
    QStringList recentFiles{}; ///< Absolute paths, newest first.
    QString rocmPath{};
    QString dotPath{};
    FontChoice codeFont{};
    QString language{}; ///< As `--language` takes it. Empty: the system's.
    Limits limits{};

    /// Gives the defaults if nothing is stored, or if a later release stored it.
    static Preferences load();
    /// Leaves alone what a later release stored.
    void store() const;
    /// Changes what is stored now, which another window may have written since this one started.
    static void change(const std::function<void(Preferences &)> &edit);
};

} // namespace gcnscope
