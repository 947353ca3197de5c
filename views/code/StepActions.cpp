#include "views/code/StepActions.h"

#include "views/code/CodePane.h"
#include "views/pane/PaneHeader.h"

#include <QAction>

namespace gcnscope {

void addStepActions(CodePane &pane, QWidget &view, const StepWording &previous, const StepWording &next,
                    const std::function<void(Seek)> &step)
{
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto addStep = [&](const StepWording &wording, const QString &sign, Seek seek) {
        QAction *action = view.addAction(wording.text, &pane, [step, seek] { step(seek); });
        action->setIconText(sign);
        action->setToolTip(wording.toolTip);
        pane.header().addButton(action);
    };
    addStep(previous, "↑", Seek::Previous);
    addStep(next, "↓", Seek::Next);
    view.addAction(CodePane::tr("&Copy"), &pane, &CodePane::copy);
    view.addAction(CodePane::tr("&Find…"), &pane, &CodePane::openFind);
}

void addChangeActions(CodePane &pane, QWidget &view, const std::function<void(Seek)> &goToChange)
{
    addStepActions(pane, view, {CodePane::tr("&Previous Change"), CodePane::tr("Previous change (P)")},
                   {CodePane::tr("&Next Change"), CodePane::tr("Next change (N)")}, goToChange);
}

} // namespace gcnscope
