#pragma once

#include <QStringList>

namespace gcnscope {

/// Rows of cells. The first row has the titles.
using Table = QList<QStringList>;

/// As in RFC 4180, in UTF-8. Text that a spreadsheet would take for a formula gets an apostrophe before it.
QByteArray toCsv(const Table &table);

} // namespace gcnscope
