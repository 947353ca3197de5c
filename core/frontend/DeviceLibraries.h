#pragma once

#include "core/toolchain/ClangCommand.h"

namespace gcnscope {

/// Makes the file. A library is made once and kept in the cache folder. Throws a Rejection.
QByteArray bytesOf(const VirtualFile &file);

} // namespace gcnscope
