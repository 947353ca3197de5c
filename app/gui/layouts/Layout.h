#pragma once

#include <QString>

#include <array>
#include <optional>

namespace gcnscope {

/// A set of panes for one kind of work.
enum class Layout : quint8 { Explore, Passes, Pressure, Compare, Architecture, Learn };

inline constexpr std::array allLayouts{Layout::Explore, Layout::Passes,       Layout::Pressure,
                                       Layout::Compare, Layout::Architecture, Layout::Learn};

/// The name on the command line and in the preferences.
QString layoutName(Layout layout);
std::optional<Layout> layoutNamed(const QString &name);
/// The name for people.
QString layoutTitle(Layout layout);

} // namespace gcnscope
