#pragma once

#include "views/graph/Graph.h"
#include "views/plot/Chart.h"

namespace gcnscope {

/// Lays out and draws every node, where a view has only those around the marked ones.
void drawWholeGraph(const Graph &graph, const QList<int> &related, int picked, const Appearance &appearance,
                    const PictureOrder &order);

} // namespace gcnscope
