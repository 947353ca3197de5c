#include "core/toolchain/Untrusted.h"

#include "core/toolchain/Flags.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gcnscope {
namespace {

/// LLVM has thousands of options, so they are let in by family, and with values that cannot be paths.
bool isHarmlessLlvmOption(const QString &option)
{
    static const QRegularExpression allowed(QRegularExpression::anchoredPattern(
        "-{0,2}((amdgpu|r600|enable|disable|misched|combiner|structurizecfg|greedy|join|machine-sink|tail-dup"
        R"(|unroll|slp|licm)-[\w-]+|misched|((sgpr|vgpr|wwm|stress)-)?regalloc|split-spill-mode|pre-RA-sched)"
        "|post-RA-scheduler|sink-insts-to-avoid-spills|verify-machineinstrs|amdhsa-code-object-version"
        "|fp-contract|denormal-fp-math(-f32)?|new-reg-bank-select|inline-threshold|opt-bisect-limit)"
        R"((=([\w,+-]+|\d*\.\d+))?)"));
    static const QRegularExpression reachesOut(
        R"(^[^=]*(print|dump|view|dot|file|path|plugin|symboli|module-splitting))");
    return option.contains(allowed) && !option.contains(reachesOut);
}

bool isHarmless(const Flag &flag)
{
    return flag.describesSource() || flag.kind == Flag::Kind::Tuning
           || (flag.kind == Flag::Kind::LlvmOption && isHarmlessLlvmOption(flag.value));
}

} // namespace

VettedSettings vetted(const Settings &untrusted)
{
    Settings settings = untrusted;
    QStringList dropped;
    QStringList kept;
    for (const Flag &flag : parseFlags(splitFlags(settings.cflags))) {
        if (isHarmless(flag))
            kept += flag.words();
        else
            dropped << flag.words().join(' ');
    }
    if (!dropped.isEmpty())
        settings.cflags = joinFlags(kept);

    settings.llvmOptions.clear();
    for (const QString &option : untrusted.llvmOptions)
        (isHarmlessLlvmOption(option) ? settings.llvmOptions : dropped) << option;
    if (!settings.compileCommands.isEmpty() && settings.compileCommands != "none")
        dropped << "--compile-commands " + std::exchange(settings.compileCommands, "none");
    if (!settings.rocmPath.isEmpty())
        dropped << "--rocm-path " + std::exchange(settings.rocmPath, {});
    return {settings, dropped};
}

QString whyDropped(QStringList dropped)
{
    if (dropped.isEmpty())
        return {};
    dropped.removeDuplicates();
    return QCoreApplication::translate(
               "Untrusted", "These settings were left out, since only those that are known to do nothing but "
                            "shape the code are taken from a file: %1")
        .arg(dropped.join(' '));
}

} // namespace gcnscope
