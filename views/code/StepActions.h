#pragma once

#include "views/code/CodeView.h"

#include <functional>

class QWidget;

namespace gcnscope {

class CodePane;

struct StepWording {
    QString text{};
    QString toolTip{};
};

/// Gives `view` a context menu that steps to the previous and the next of something, copies and finds.
/// The two steps also become buttons in the pane's header.
void addStepActions(CodePane &pane, QWidget &view, const StepWording &previous, const StepWording &next,
                    const std::function<void(Seek)> &step);

/// The same for the changes of a diff.
void addChangeActions(CodePane &pane, QWidget &view, const std::function<void(Seek)> &goToChange);

} // namespace gcnscope
