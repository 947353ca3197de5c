#include "app/gui/Preferences.h"

#include <QSettings>

namespace gcnscope {
namespace {

const QStringList themeNames{"system", "light", "dark"};

bool isFromLaterRelease(const QSettings &settings)
{
    return settings.value("format").toInt() > Preferences::formatVersion;
}

/// A number that is missing or out of range, as after an edit by hand, gives way to the default.
template <class Number>
Number readNumber(const QSettings &settings, const char *key, Number least, Number most, Number usual)
{
    const auto number = settings.value(key).value<Number>();
    return number >= least && number <= most ? number : usual;
}

/// From the current group.
StoredLayout readLayout(QSettings &settings)
{
    StoredLayout layout{settings.value("docks").toByteArray()};
    for (const QString &pane : settings.childGroups()) {
        settings.beginGroup(pane);
        QVariantMap options;
        for (const QString &key : settings.childKeys())
            options[key] = settings.value(key);
        layout.paneOptions[pane] = options;
        settings.endGroup();
    }
    return layout;
}

void writeLayout(QSettings &settings, const QString &name, const StoredLayout &layout)
{
    settings.remove(name);
    settings.setValue(name + "/docks", layout.dockState);
    for (const auto &[pane, stored] : layout.paneOptions.asKeyValueRange()) {
        const QVariantMap options = stored.toMap();
        for (const auto &[key, value] : options.asKeyValueRange())
            settings.setValue(name + '/' + pane + '/' + key, value);
    }
}

} // namespace

Preferences Preferences::load()
{
    QSettings settings;
    if (isFromLaterRelease(settings))
        return {};
    const qsizetype theme = themeNames.indexOf(settings.value("appearance/theme").toString());
    Preferences preferences{
        .geometry = settings.value("window/geometry").toByteArray(),
        .theme = theme < 0 ? ThemeChoice::System : ThemeChoice(theme),
        .zoom = settings.value("appearance/zoom").toInt(),
        .recentFiles = settings.value("files/recent").toStringList(),
        .rocmPath = settings.value("toolchain/rocmPath").toString(),
        .dotPath = settings.value("toolchain/dotPath").toString(),
        .codeFont = {settings.value("appearance/codeFont").toString(),
                     readNumber(settings, "appearance/codeFontSize", minFontSize, maxFontSize, 0)},
        .language = settings.value("appearance/language").toString(),
        .limits = {readNumber(settings, "limits/seconds", 0.001, 1e6, Limits().seconds),
                   readNumber(settings, "limits/memoryMib", 1, 1 << 24, Limits().memoryMib)}};
    for (const QString &group : settings.childGroups()) {
        settings.beginGroup(group);
        if (settings.contains("docks"))
            preferences.layouts[group] = readLayout(settings);
        settings.endGroup();
    }
    return preferences;
}

void Preferences::store() const
{
    QSettings settings;
    if (isFromLaterRelease(settings))
        return;
    settings.setValue("format", formatVersion);
    settings.setValue("window/geometry", geometry);
    settings.setValue("appearance/theme", themeNames[qsizetype(theme)]);
    settings.setValue("appearance/zoom", zoom);
    settings.setValue("files/recent", recentFiles);
    settings.setValue("toolchain/rocmPath", rocmPath);
    settings.setValue("toolchain/dotPath", dotPath);
    settings.setValue("appearance/codeFont", codeFont.family);
    settings.setValue("appearance/codeFontSize", codeFont.points);
    settings.setValue("appearance/language", language);
    settings.setValue("limits/seconds", limits.seconds);
    settings.setValue("limits/memoryMib", limits.memoryMib);
    for (const auto &[name, layout] : layouts.asKeyValueRange())
        writeLayout(settings, name, layout);
}

void Preferences::change(const std::function<void(Preferences &)> &edit)
{
    Preferences preferences = load();
    edit(preferences);
    preferences.store();
}

} // namespace gcnscope
