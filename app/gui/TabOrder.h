#pragma once

class QWidget;

namespace gcnscope {

/// Gives the keyboard to the next or the previous control in the order in which they are seen. Qt's own
/// chain goes by the order in which they were made, and leads into panes that lie behind other tabs.
void focusNeighbour(QWidget &window, bool isNext);

} // namespace gcnscope
