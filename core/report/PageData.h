#pragma once

/// What the page's script reads: JSON, deflated and in base 64, in elements that no browser runs.

#include "core/report/Html.h"

#include <QMap>

namespace gcnscope {
struct Compilation;
struct Kernel;
struct Source;
} // namespace gcnscope

namespace gcnscope::report {

/// The other files that code comes from, by their index in the unit. Those that cannot be read are left out.
/// A source that was received in a workspace gets only those that came with it.
QMap<int, Source> otherFilesOf(const Compilation &result, bool isReceived);

/// The source texts, the grammars, and the lines that each kernel has code from.
Html sharedData(const Compilation &result, const QMap<int, Source> &otherFiles);

/// A kernel's listings, with the origins and ids by which core/analysis/Links.h relates their rows.
Html kernelData(const Compilation &result, int index);

/// A file of the program's resources.
QString resourceText(const QString &path);

} // namespace gcnscope::report
