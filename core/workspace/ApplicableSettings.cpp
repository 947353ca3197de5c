#include "core/workspace/ApplicableSettings.h"

namespace gcnscope {

bool applies(SettingGroup group, Format format)
{
    switch (group) {
    case SettingGroup::FrontEnd:
        return format == Format::OpenCl || format == Format::Hip;
    case SettingGroup::Selector:
        return !hasOwnTarget(format);
    case SettingGroup::CodeGenerator:
        return format != Format::Assembly && format != Format::Binary;
    case SettingGroup::Modes:
        return format != Format::Binary;
    case SettingGroup::ResumePoint:
        return format == Format::Mir;
    }
    return false;
}

bool hasOwnTarget(Format format)
{
    return format == Format::Mir || format == Format::Assembly || format == Format::Binary;
}

Settings applicableTo(Format format, const Settings &settings)
{
    Settings used = settings;
    const auto resetUnless = [&](SettingGroup group, auto... members) {
        if (!applies(group, format))
            ((used.*members = Settings().*members), ...);
    };
    resetUnless(SettingGroup::FrontEnd, &Settings::cflags, &Settings::compileCommands, &Settings::rocmPath);
    resetUnless(SettingGroup::Selector, &Settings::selector);
    resetUnless(SettingGroup::CodeGenerator, &Settings::optLevel, &Settings::wavesPerEu,
                &Settings::maxWorkgroupSize, &Settings::schedStrategy, &Settings::llvmOptions);
    resetUnless(SettingGroup::Modes, &Settings::waveSize, &Settings::features);
    resetUnless(SettingGroup::ResumePoint, &Settings::startBefore);
    return used;
}

const Processor *processorNamed(const Catalog &catalog, const QString &target)
{
    return catalog.find(target.section(':', 0, 0));
}

Settings withTarget(Settings settings, const QString &target, const Catalog &catalog)
{
    settings.target = target;
    const Processor *chosen = processorNamed(catalog, target);
    if (chosen && settings.waveSize && !chosen->waveSizes.contains(*settings.waveSize))
        settings.waveSize.reset();
    return settings;
}

Settings carriedOverTo(Format format, Settings settings)
{
    settings.startBefore.clear();
    if (hasOwnTarget(format))
        settings.waveSize.reset();
    return settings;
}

} // namespace gcnscope
