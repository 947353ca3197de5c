#pragma once

#include "views/theme/Colors.h"

#include <QHash>

class QFont;
class QPainter;
class QRect;

namespace gcnscope {

/// A wash of colour behind a line of code, with a label at the right edge that says what it stands for.
struct LineTint {
    QString label{}; ///< Its parts are joined by " · ".
    float strength = 1; ///< From 0 to 1.
    QColor Colors::*color = &Colors::peak;

    /// Both take the line's whole row. The wash goes behind the text, and the label over it.
    void drawWash(QPainter &painter, const QRect &row) const;
    /// Where the text leaves it little room, the label loses its last parts.
    void drawLabel(QPainter &painter, const QFont &codeFont, const QRect &row, int textEnd) const;
};

/// By line of a file, or by row of a listing.
using LineTints = QHash<int, LineTint>;

} // namespace gcnscope
