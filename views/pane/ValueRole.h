#pragma once

#include <Qt>

namespace gcnscope {

/// What a table's cell or title is exported as, where its text is shortened or formatted for the locale: a
/// number, the whole text, or a list of them that takes several columns. Without it, the text is exported.
inline constexpr int valueRole = Qt::UserRole + 100;

} // namespace gcnscope
