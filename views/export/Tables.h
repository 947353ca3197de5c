#pragma once

#include "core/report/Csv.h"

class QAbstractItemView;
class QWidget;

namespace gcnscope {

/// The rows in the view's order and as it filters them, folded or not. A tree's rows start with their level.
Table tableOf(const QAbstractItemView &view);

/// The tables in a label or a browser of rich text. None for any other widget.
QList<Table> textTablesOf(const QWidget &widget);

} // namespace gcnscope
