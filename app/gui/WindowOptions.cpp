#include "app/gui/WindowOptions.h"

#include "app/gui/Preferences.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace gcnscope {
namespace {

constexpr int wrongUsage = 2;
constexpr int minSide = 200;
constexpr int maxSide = 16384;

WindowOptions::Place parsePlace(const QString &text)
{
    const QString name = text.section(':', 0, 0);
    const WindowOptions::Place place{stageNamed(name), text.section(':', 1).toInt()};
    if (place.line < 1 || (!place.stage && name.compare("source", Qt::CaseInsensitive) != 0)) {
        throw CLI::ValidationError("--select",
                                   "give source, ir, legalized, selected, scheduled, allocated or "
                                   "isa, and a line from 1 on, as in isa:12");
    }
    return place;
}

QSize parseSize(const QString &text)
{
    const QRegularExpressionMatch match = QRegularExpression(R"(^(\d+)[xX](\d+)$)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < minSide || std::max(size.width(), size.height()) > maxSide) {
        throw CLI::ValidationError("--size", "give a width and a height from " + std::to_string(minSide)
                                                 + " to " + std::to_string(maxSide) + ", as in 1920x1080");
    }
    return size;
}

void addWindowOptions(CLI::App &app, WindowOptions &options)
{
    const auto add = [&app](const std::string &name, const std::string &type, const std::string &help,
                            const std::function<void(const QString &)> &take) {
        const auto takeText = [take](const std::string &text) { take(QString::fromStdString(text)); };
        return app.add_option_function<std::string>(name, takeText, help)->type_name(type);
    };
    const auto oneOf = [](const std::vector<std::string> &names) {
        return CLI::IsMember(names, CLI::ignore_case);
    };

    add("file", "FILE", "The file or workspace to open, or - for standard input; default: the last workspace",
        [&](const QString &path) { options.file = path; })
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    add("--layout", "NAME", "The window's layout; default: the workspace's, else explore",
        [&](const QString &name) { options.layout = layoutNamed(name); })
        ->transform(oneOf({"explore", "passes", "pressure", "compare", "architecture", "learn"}));
    add("--theme", "NAME", "Default: the last one chosen, else the system's", [&](const QString &name) {
        options.theme = name == "dark" ? ThemeChoice::Dark : ThemeChoice::Light;
    })->transform(oneOf({"light", "dark"}));
    add("--language", "CODE", "The interface's language, as in de or zh_CN; default: the system's",
        [&](const QString &code) { options.language = code; });
    add("--select", "STAGE:LINE", "Select a line of a stage, or of the source, as in source:12",
        [&](const QString &text) { options.select = parsePlace(text); });
    add("--pass", "ID", "Select a pass in the passes layout, as in machine-scheduler or machine-cse,1",
        [&](const QString &id) { options.pass = id; });
    app.add_flag("--sweep", options.sweeps, "Try other settings on the kernel at once, in the What if pane");
    add("--show", "PANE,…", "Bring these panes to the front, as in flow,ir",
        [&](const QString &names) { options.panes = names.split(',', Qt::SkipEmptyParts); });
    add("--course", "FOLDER", "Open these lessons in the learn layout",
        [&](const QString &folder) { options.course = folder; });
    add("--lesson", "LESSON[:STEP]", "Open a lesson, by its number or a part of its file's name, as in 3:2",
        [&](const QString &lesson) { options.lesson = lesson; });
    app.add_flag("--present", options.presents, "Large type, for a projector");
    add("--size", "WxH", "The window's size in pixels",
        [&](const QString &text) { options.size = parseSize(text); });
    add("--screenshot", "OUT.png", "Wait for every visible pane, save the window and exit",
        [&](const QString &path) { options.screenshot = path; });
}

} // namespace

std::variant<WindowOptions, int> WindowOptions::parse(int argc, const char *const *argv)
{
    WindowOptions options;
    CLI::App app("Shows what AMD's GPU compiler does to a kernel, and why.", "gcnscope");
    addProgramOptions(app);
    options.common.addTo(app);
    addWindowOptions(app, options);
    try {
        parseArguments(app, argc, argv);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? 0 : wrongUsage;
    }
    options.givesTimeLimit = app.count("--timeout") > 0;
    options.givesMemoryLimit = app.count("--memory-limit") > 0;
    return options;
}

WindowOptions WindowOptions::withPreferences() const
{
    const Preferences preferences = isReproducible() ? Preferences() : Preferences::load();
    WindowOptions options = *this;
    if (language.isEmpty())
        options.language = preferences.language;
    if (!givesTimeLimit)
        options.common.limits.seconds = preferences.limits.seconds;
    if (!givesMemoryLimit)
        options.common.limits.memoryMib = preferences.limits.memoryMib;
    return options;
}

} // namespace gcnscope
