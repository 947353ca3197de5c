#pragma once

#include "core/workspace/Workspace.h"

namespace gcnscope {

/// A kernel's stages arrive before its figures, which are neither unknown nor 0 in the meantime.
inline bool awaitsFigures(const Workspace &workspace)
{
    const Kernel *kernel = workspace.kernel();
    return kernel && kernel->state == Kernel::State::Pending && workspace.variant().isBusy();
}

} // namespace gcnscope
