#pragma once

/// The report's plots, as SVG that stretches with the page while its labels and strokes keep their size.

#include "core/analysis/Occupancy.h"
#include "core/analysis/PressureProfile.h"
#include "core/report/Html.h"

namespace gcnscope::report {

/// Live registers by row of the listing, which must have some. `allocated` and `losses` are levels in it.
Html pressurePlot(const Listing &listing, std::optional<int> allocated, const QList<WaveLoss> &losses);

/// The waves that one resource allows against how much of it a kernel takes, with a dot for this one.
Html occupancyPlot(const Hardware &hardware, const Demand &demand, Limiter resource, bool isLimiting);

} // namespace gcnscope::report
