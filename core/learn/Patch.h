#pragma once

#include <QStringList>

namespace gcnscope::learn {

/// Applies the lines of a unified diff. Its hunks need no line numbers: each is found by its context and the
/// lines that it removes, which must occur just once. Throws a Rejection without a place.
QByteArray patched(const QByteArray &content, const QStringList &diff);

} // namespace gcnscope::learn
