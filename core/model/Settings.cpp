#include "core/model/Settings.h"

namespace gcnscope {

QString selectorName(Selector selector)
{
    return selector == Selector::GlobalIsel ? "gisel" : "sdag";
}

QStringList schedulerStrategies()
{
    return {"max-occupancy", "max-ilp",          "max-memory-clause",
            "iterative-ilp", "iterative-minreg", "iterative-maxocc"};
}

QStringList Settings::backEndOptions() const
{
    QStringList options;
    if (selector == Selector::GlobalIsel)
        options << "-global-isel";
    if (!schedStrategy.isEmpty())
        options << "-amdgpu-sched-strategy=" + schedStrategy;
    if (!startBefore.isEmpty())
        options << "-start-before=" + startBefore;
    for (const QString &option : llvmOptions)
        options << (option.startsWith('-') ? option : '-' + option);
    return options;
}

QStringList Settings::commandLineOptions() const
{
    QStringList words;
    const auto add = [&](const QString &option, const QString &value) {
        if (!value.isEmpty())
            words += option.endsWith('=') ? QStringList{option + value} : QStringList{option, value};
    };
    const auto textOf = [](std::optional<int> number) {
        return number ? QString::number(*number) : QString();
    };

    add("-t", target);
    add("--wave", textOf(waveSize));
    if (selector != Settings().selector)
        add("--isel", selectorName(selector));
    if (optLevel != Settings().optLevel)
        words << "-O" + QString::number(optLevel);
    add("--cflags=", cflags);
    add("--features=", features);
    add("--waves-per-eu", wavesPerEu);
    add("--max-workgroup-size", textOf(maxWorkgroupSize));
    add("--sched-strategy", schedStrategy);
    for (const QString &option : llvmOptions)
        add("--llvm-option=", option);
    add("--start-before", startBefore);
    add("--compile-commands", compileCommands);
    add("--rocm-path", rocmPath);
    return words;
}

} // namespace gcnscope
