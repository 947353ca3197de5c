#pragma once

#include <QFileInfo>
#include <QStandardPaths>

namespace gcnscope::test {

/// Not by its link in /usr/bin, since it looks beside itself for an llvm-objcopy without a version.
inline QString offloadBundler()
{
    return QFileInfo(QStandardPaths::findExecutable("clang-offload-bundler-22")).canonicalFilePath();
}

} // namespace gcnscope::test
