#include "app/options/CommonOptions.h"

#include "app/options/Syntax.h"
#include "core/analysis/Hardware.h"
#include "core/toolchain/CompilationDatabase.h"
#include "core/toolchain/Flags.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>
#include <ranges>
#include <span>

namespace gcnscope {
namespace {

CLI::Option *addText(CLI::App &app, const std::string &names, QString &value, const std::string &help)
{
    return app.add_option_function<std::string>(
        names, [&value](const std::string &text) { value = QString::fromStdString(text); }, help);
}

/// For options that may be given several times.
CLI::Option *addList(CLI::App &app, const std::string &names, const std::function<void(QString)> &append,
                     const std::string &help)
{
    const auto appendAll = [append](const std::vector<std::string> &texts) {
        for (const std::string &text : texts)
            append(QString::fromStdString(text));
    };
    return app.add_option_function<std::vector<std::string>>(names, appendAll, help)
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

std::function<void(QString)> joinInto(QString &value, QChar separator)
{
    return [&value, separator](const QString &text) { value += value.isEmpty() ? text : separator + text; };
}

/// The last workspace has the options of earlier starts, which must not pile up.
QStringList endingWith(QStringList stored, const QStringList &given)
{
    const auto earlier = std::ranges::search(stored, given);
    stored.erase(earlier.begin(), earlier.end());
    return stored + given;
}

/// The same for flags. Include paths keep their places, since the first of them wins.
QString flagsEndingWith(const QString &stored, const QString &given)
{
    QList<Flag> flags = parseFlags(splitFlags(withAbsolutePaths(stored)));
    const QList<Flag> added = parseFlags(splitFlags(withAbsolutePaths(given)));
    const auto earlier = std::ranges::search(flags, added, {}, &Flag::words, &Flag::words);
    if (earlier.empty())
        return stored.isEmpty() ? given : stored + ' ' + given;
    if (earlier.end() == flags.end())
        return stored;
    QList<Flag> moved = added;
    moved.removeIf(std::mem_fn(&Flag::isInclude));
    flags.erase(std::remove_if(earlier.begin(), earlier.end(), std::not_fn(&Flag::isInclude)), earlier.end());
    return joinFlags(wordsOf(flags + moved));
}

} // namespace

void CommonOptions::addTo(CLI::App &app)
{
    // As with a compiler, the last of several wins, so that a script can override its own defaults.
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);

    addText(app, "-t,--target", settings.target,
            "gfx942, tahiti, mi300x or gfx90a:xnack+; default: the file's own, else gfx1100")
        ->type_name("GPU");
    app.add_option("--wave", settings.waveSize, "Wave size; default: the target's own")
        ->check(CLI::IsMember({32, 64}));
    app.add_option_function<std::string>(
           "--isel",
           [this](const std::string &name) {
               settings.selector = name == "gisel" ? Selector::GlobalIsel : Selector::SelectionDag;
               hasSelector = true;
           },
           "Instruction selector; default: sdag")
        ->transform(CLI::IsMember({"sdag", "gisel"}, CLI::ignore_case));
    app.add_option("-O", settings.optLevel, "Optimisation level; default: 3")
        ->check(CLI::Range(0, 3))
        ->each([this](const std::string &) { hasOptLevel = true; });
    addText(app, "-k,--kernel", kernel, "A kernel or function, by its symbol or demangled name")
        ->type_name("NAME");
    addList(app, "--cflags", joinInto(settings.cflags, ' '),
            "Front-end flags, such as -I, -D and -cl-std=CL2.0")
        ->type_name("FLAGS");
    addList(app, "--features", joinInto(settings.features, ','),
            "Subtarget features, as in +cumode,-real-true16")
        ->type_name("LIST");
    addText(app, "--waves-per-eu", settings.wavesPerEu, "The occupancy that the register allocator aims for")
        ->type_name("MIN[,MAX]");
    app.add_option("--max-workgroup-size", settings.maxWorkgroupSize,
                   "The largest work-group to compile for, in kernels that require no size")
        ->check(CLI::Range(1, Hardware::maxWorkgroupSize));
    addText(app, "--sched-strategy", settings.schedStrategy, "The scheduler's strategy")
        ->type_name("NAME:{" + schedulerStrategies().join(',').toStdString() + '}');
    addList(
        app, "--llvm-option", [this](const QString &option) { settings.llvmOptions << option; },
        "An option for LLVM's back end, as llc takes it")
        ->type_name("OPT");
    addText(app, "--start-before", settings.startBefore, "For MIR: the pass to resume at; default: inferred")
        ->type_name("PASS");
    addText(app, "--compile-commands", settings.compileCommands,
            "A compilation database to take flags from, or none; default: the nearest compile_commands.json")
        ->type_name("PATH");
    addText(app, "--rocm-path", settings.rocmPath,
            "The ROCm whose headers and device libraries to use; default: ROCM_PATH, else the system's")
        ->type_name("PATH");
    app.add_option("--workgroup-size", launch.workgroupSize,
                   "Work-items at launch; default: the kernel's required size, else its maximum")
        ->check(CLI::Range(1, Hardware::maxWorkgroupSize));
    app.add_option("--dynamic-lds", launch.dynamicLds, "Bytes of LDS added at launch")
        ->check(CLI::Range(0, 1 << 30))
        ->each([this](const std::string &) { hasDynamicLds = true; });
    app.add_option("--timeout", limits.seconds, "A job's time limit in seconds")
        ->check([](const std::string &text) {
            const double seconds = QByteArray::fromStdString(text).toDouble();
            return seconds >= 0.001 && seconds <= 1e6 ? "" : "must be from 0.001 to 1000000";
        })
        ->capture_default_str();
    app.add_option("--memory-limit", limits.memoryMib, "A job's memory limit in MiB")
        ->check(CLI::Range(1, 1 << 24))
        ->capture_default_str();
}

void CommonOptions::overrule(Settings &stored, Launch &storedLaunch) const
{
    const auto replaceIfSet = [](auto &into, const auto &from, auto... members) {
        const std::remove_cvref_t<decltype(from)> unset;
        ((into.*members = from.*members == unset.*members ? into.*members : from.*members), ...);
    };
    // Another GPU may lack that wave size.
    if (!settings.target.isEmpty() && settings.target != stored.target)
        stored.waveSize.reset();
    replaceIfSet(stored, settings, &Settings::target, &Settings::waveSize, &Settings::wavesPerEu,
                 &Settings::maxWorkgroupSize, &Settings::schedStrategy, &Settings::startBefore,
                 &Settings::compileCommands, &Settings::rocmPath);
    replaceIfSet(storedLaunch, launch, &Launch::workgroupSize);
    if (hasSelector)
        stored.selector = settings.selector;
    if (hasOptLevel)
        stored.optLevel = settings.optLevel;
    if (hasDynamicLds)
        storedLaunch.dynamicLds = launch.dynamicLds;
    if (!settings.cflags.isEmpty())
        stored.cflags = flagsEndingWith(stored.cflags, settings.cflags);
    if (!settings.features.isEmpty())
        stored.features =
            endingWith(stored.features.split(',', Qt::SkipEmptyParts), settings.features.split(','))
                .join(',');
    stored.llvmOptions = endingWith(stored.llvmOptions, settings.llvmOptions);
}

void addProgramOptions(CLI::App &program)
{
    static const std::map<std::string, QString (*)(const Syntax &)> writers{
        {"man", manualSections}, {"bash", bashCompletion}, {"zsh", zshCompletion}, {"fish", fishCompletion}};
    const auto describe = [&program](const std::string &format) {
        std::cout << writers.at(format)(syntaxOf(program)).toStdString();
        throw CLI::Success();
    };
    program.set_version_flag("--version", "gcnscope " GCNSCOPE_VERSION);
    program.add_option_function<std::string>("--describe", describe)
        ->check(CLI::IsMember(writers))
        ->group("");
}

void parseArguments(CLI::App &app, int argc, const char *const *argv)
{
    std::vector<std::string> reversed;
    for (const QByteArray argument : std::span(argv, argc).subspan(1) | std::views::reverse) {
        if (!argument.startsWith("--") || argument.indexOf('=') != argument.size() - 1)
            reversed.push_back(argument.toStdString());
    }
    app.parse(reversed);
}

} // namespace gcnscope
