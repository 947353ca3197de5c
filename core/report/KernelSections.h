#pragma once

/// The parts of a report that state figures. `kernel` is one of the shown side's.

#include "core/report/Html.h"
#include "core/report/Page.h"

namespace gcnscope::report {

/// A tile for each figure, with its limit. For a kernel that failed, the reason.
Html figuresOf(const Contents &contents, const Kernel &kernel);

/// Its pressure and its occupancy, and with several variants their table.
Html analysisOf(const Contents &contents, const Kernel &kernel);

/// Every function with its figures, as links that choose it.
Html kernelTableOf(const Contents &contents);

} // namespace gcnscope::report
