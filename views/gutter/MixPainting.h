#pragma once

#include "core/analysis/Cost.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace gcnscope {

/// In the current theme.
QColor colorOf(CostClass costClass);
/// Black or white, for text on one of those.
QColor inkOn(const QColor &background);
/// That of all that is divergent: values, branches and edges.
QColor divergentColor();

/// Fills a rectangle with a stripe for each class, as wide as its share.
void drawMixBar(QPainter &painter, const QRectF &rect, const Mix &mix);

} // namespace gcnscope
