#pragma once

#include "core/model/Job.h"

namespace gcnscope {

/// Runs the whole pipeline and sends the detailed function's Pipeline, a part after each pass.
void recordPipeline(const InspectionJob &job, const ResultSink &sink);

} // namespace gcnscope
