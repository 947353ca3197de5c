#pragma once

#include "core/model/Settings.h"

namespace gcnscope {

/// Settings that came with someone else's file, without whatever could load a plugin, run a program or write
/// a file.
struct VettedSettings {
    Settings settings{};
    QStringList dropped{}; ///< As the command line spells them.
};

/// Keeps only the flags and LLVM options that are known to do nothing but shape the code. A ROCm path and the
/// path of a compilation database are dropped too: they are for the owner of a machine to choose.
VettedSettings vetted(const Settings &untrusted);

/// A sentence for the user. Empty if nothing was dropped.
QString whyDropped(QStringList dropped);

} // namespace gcnscope
