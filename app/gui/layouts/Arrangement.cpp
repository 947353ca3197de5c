#include "app/gui/layouts/Arrangement.h"

#include "views/pane/Pane.h"

namespace gcnscope {

void Arrangement::dockFirst(Pane *pane) const
{
    m_window.addDockWidget(Qt::LeftDockWidgetArea, pane);
    pane->show();
}

void Arrangement::split(Pane *first, Pane *second, Qt::Orientation orientation) const
{
    m_window.splitDockWidget(first, second, orientation);
    second->show();
}

void Arrangement::putBehind(Pane *front, const QList<Pane *> &others) const
{
    for (Pane *tab : others) {
        m_window.tabifyDockWidget(front, tab);
        tab->show();
    }
    front->raise();
}

std::vector<std::unique_ptr<Arrangement>> makeArrangements(const Arrangement::Context &context)
{
    std::vector<std::unique_ptr<Arrangement>> arrangements;
    for (const auto make : {makeExploreArrangement, makePassesArrangement, makePressureArrangement,
                            makeCompareArrangement, makeArchitectureArrangement, makeLearnArrangement})
        arrangements.push_back(make(context));
    return arrangements;
}

} // namespace gcnscope
