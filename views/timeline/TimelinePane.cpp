#include "views/timeline/TimelinePane.h"

#include "core/workspace/LifeTracer.h"
#include "core/workspace/Workspace.h"
#include "views/pane/PaneHeader.h"
#include "views/timeline/PassCard.h"
#include "views/timeline/TimelineModel.h"
#include "views/timeline/TimelineView.h"

#include <QAction>
#include <QVBoxLayout>

namespace gcnscope {

TimelinePane::TimelinePane(Workspace &workspace)
    : Pane(workspace, "timeline", tr("Passes")),
      m_view(new TimelineView),
      m_card(new PassCard),
      m_showAll(new QAction(tr("show all"), this))
{
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_card);
    content->setFocusProxy(m_view);
    setContent(content);
    m_view->setAccessibleName(windowTitle());

    m_showAll->setObjectName("showUnchanged");
    m_showAll->setToolTip(tr("Show the passes that changed nothing too"));
    m_showAll->setCheckable(true);
    header().addButton(m_showAll);

    connect(m_showAll, &QAction::toggled, m_view, &TimelineView::setAllUnfolded);
    connect(&workspace.document(), &Document::opened, this, [this] { m_symbol.clear(); });
    connect(m_view, &TimelineView::passPicked, this, [this](int pass, Move move) {
        this->workspace().selectPass(m_view->timeline().pipeline()->passes[pass].id(), move);
    });
}

QVariantMap TimelinePane::options() const
{
    return {{"unchanged", m_showAll->isChecked()}};
}

void TimelinePane::setOptions(const QVariantMap &options)
{
    m_showAll->setChecked(options.value("unchanged").toBool());
}

void TimelinePane::refresh()
{
    if (awaitsNewPipeline(m_symbol))
        return;
    const std::shared_ptr<const Pipeline> pipeline = pipelineOrExplain();
    if (pipeline.get() != m_view->timeline().pipeline())
        m_view->setPipeline(pipeline);
    const std::optional<int> pass = workspace().passIndex();
    m_symbol = pass ? workspace().kernel()->function.name : QString();
    if (!pass) {
        header().setSubtitle({});
        if (pipeline)
            showEmpty(tr("No passes to show"), tr("No pass finished on this function."));
        return;
    }

    if (workspace().life().isPending)
        keepWaiting();
    QSet<int> traced;
    for (const LineageEvent &event : workspace().life().events) {
        if (event.kind != LineageEvent::Kind::Kept)
            traced << event.pass;
    }
    m_view->timeline().setTracedPasses(traced);
    m_view->setCurrentPass(*pass);
    m_card->showPass(pipeline->passes[*pass]);
    showSummary(*pipeline);
}

void TimelinePane::reveal()
{
    // A step scrolls by a row. A jump shows what lies on both sides.
    const QRect row = m_view->visualRect(m_view->currentIndex());
    if (!m_view->viewport()->rect().intersects(row.adjusted(0, -2 * row.height(), 0, 2 * row.height())))
        m_view->scrollTo(m_view->currentIndex(), QAbstractItemView::PositionAtCenter);
    // The first pass of a phase brings its heading along.
    m_view->scrollTo(m_view->indexAbove(m_view->currentIndex()));
    m_view->scrollTo(m_view->currentIndex());
}

void TimelinePane::showSummary(const Pipeline &pipeline)
{
    int changed = 0;
    double milliseconds = 0;
    for (const PassRun &pass : pipeline.passes) {
        changed += pass.changed ? 1 : 0;
        milliseconds += pass.milliseconds;
    }
    const QString count = tr("%1 of %2 changed the code").arg(changed).arg(pipeline.passes.size());
    if (workspace().kernel()->state == Kernel::State::Failed)
        header().setSubtitle(tr("%1 ran before the compile failed").arg(pipeline.passes.size()));
    else
        header().setSubtitle(count + " · " + TimelineModel::timeText(milliseconds), count);
}

} // namespace gcnscope
