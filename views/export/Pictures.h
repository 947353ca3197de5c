#pragma once

#include <QPicture>

namespace gcnscope {

/// A chart on the panes' colour, below a heading that lets it stand alone.
struct Sheet {
    QPicture background{}; ///< With the heading. Its size is the sheet's.
    QPicture chart{};
    QPoint chartPosition{};
};

/// `legend` may be empty.
Sheet sheetOf(const QPicture &chart, const QString &title, const QString &subject, const QPicture &legend);

/// Either may run on any thread.
QByteArray toSvg(const Sheet &sheet);
/// With two pixels to the window's one. Throws a Rejection if that is too many.
QByteArray toPng(const Sheet &sheet);

} // namespace gcnscope
