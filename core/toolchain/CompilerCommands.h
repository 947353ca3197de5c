#pragma once

/// The commands with which LLVM's own programs make the same instructions, as in:
///
///     clang-22 -O3 ... -c -emit-llvm -o - -- /src/blend.cl |
///     llc-22 -O3 -mcpu=gfx90a -o -

#include "core/model/Compilation.h"

namespace gcnscope {

/// Lines for a POSIX shell, which print the assembly of the whole file. They work in any folder, and hold the
/// source if no file does. Throws a Rejection for compiled code, and if the front end gave no result.
QString compilerCommands(const Compilation &compilation);

} // namespace gcnscope
