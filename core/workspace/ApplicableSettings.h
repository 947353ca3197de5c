#pragma once

#include "core/model/Settings.h"
#include "core/model/Source.h"
#include "core/model/Target.h"

namespace gcnscope {

/// The groups of settings that only some formats have a use for.
enum class SettingGroup : quint8 {
    FrontEnd, ///< Compiler flags, the compilation database and the ROCm path.
    Selector,
    CodeGenerator, ///< The optimisation level, waves per EU, the scheduler and LLVM's options.
    Modes, ///< The wave size and the features.
    ResumePoint,
};

bool applies(SettingGroup group, Format format);

/// Whether such a file says which GPU it is for, whatever the user chooses.
bool hasOwnTarget(Format format);

/// With the groups that do not apply at their defaults. The user's choices wait for the next file that has a
/// use for them.
Settings applicableTo(Format format, const Settings &settings);

/// A target ID, such as "gfx90a:xnack+", names its processor before the colon. Null for an unknown one.
const Processor *processorNamed(const Catalog &catalog, const QString &target);

/// For another GPU, and without a wave size that it lacks.
Settings withTarget(Settings settings, const QString &target, const Catalog &catalog);

/// Without what was meant for the file before only.
Settings carriedOverTo(Format format, Settings settings);

} // namespace gcnscope
