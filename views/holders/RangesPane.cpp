#include "views/holders/RangesPane.h"

#include "core/model/Registers.h"
#include "core/workspace/Workspace.h"
#include "views/holders/RangeStrip.h"
#include "views/listing/ListingView.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StageMenu.h"
#include "views/pane/Wording.h"

#include <QScrollBar>
#include <QSplitter>
#include <QToolTip>

namespace gcnscope {

RangesPane::RangesPane(Workspace &workspace, Appearance &appearance, RegisterTracker &tracker)
    : CodePane(workspace, "ranges", tr("Live ranges")),
      m_tracker(tracker),
      m_view(new ListingView(appearance)),
      m_strip(new RangeStrip(*m_view, appearance)),
      m_stageMenu(new StageMenu({Stage::Selected, Stage::Scheduled, Stage::Allocated, Stage::Isa},
                                tracker.chosenStage(), this))
{
    auto *splitter = new QSplitter;
    splitter->addWidget(m_strip);
    splitter->addWidget(m_view);
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);
    splitter->setFocusProxy(m_view);
    setCodeView(splitter, *m_view);
    m_view->setAccessibleName(windowTitle());
    m_strip->setAccessibleName(tr("Chart of the live ranges"));
    m_stageMenu->menuAction()->setToolTip(tr("The stage whose live ranges and holders are shown"));
    header().addButton(m_stageMenu->menuAction());

    connect(m_stageMenu, &StageMenu::stageChanged, this,
            [this] { m_tracker.setStage(m_stageMenu->stage()); });
    connect(&tracker, &RegisterTracker::changed, this, &RangesPane::requestRefresh);
    connect(&tracker, &RegisterTracker::jumped, this, [this] {
        m_owesScroll = true;
        requestRefresh();
    });
    connect(m_view, &ListingView::rowPicked, this, [this](int row, Move move) {
        if (m_tracker.isCurrent(m_study.get()))
            this->workspace().selectRow(m_study->stage, row, move);
    });
    connect(m_view, &ListingView::hoverCardRequested, this, [this](int row, const QPoint &position) {
        const bool isKnown = row >= 0 && m_tracker.isCurrent(m_study.get());
        const Workspace &open = this->workspace();
        QToolTip::showText(position,
                           isKnown ? Wording::toolTip(Wording::origin(*open.variant().result().unit,
                                                                      *open.kernel(), m_study->stage, row))
                                   : QString(),
                           m_view->viewport(), m_view->rowRect(row));
    });
    connect(m_strip, &RangeStrip::segmentPicked, this, [this](int segment) {
        if (m_tracker.isCurrent(m_study.get()))
            m_tracker.visit(m_study->flow.provenanceOf(segment).row, Move::Jump);
    });
    connect(m_strip, &RangeStrip::toolTipRequested, this, [this](int segment, const QPoint &position) {
        QToolTip::showText(position, Wording::toolTip(describe(segment)), m_strip);
    });
}

QVariantMap RangesPane::options() const
{
    return {{"stage", stageName(m_tracker.chosenStage())}};
}

void RangesPane::setOptions(const QVariantMap &options)
{
    m_stageMenu->setStage(m_tracker.chosenStage());
    m_stageMenu->setStage(stageNamed(options.value("stage").toString()).value_or(m_tracker.chosenStage()));
}

void RangesPane::refresh()
{
    const Stage stage = m_tracker.stage();
    // This may come back here through the tracker, with nothing changed.
    m_stageMenu->setStage(m_tracker.chosenStage());
    m_stageMenu->setTitle(Wording::title(stage));
    header().setSubtitle({});
    if (const QString obstacle = m_tracker.obstacle(); !obstacle.isEmpty())
        return showEmpty(tr("No live ranges to show"), obstacle);
    if (!listingOrExplain(stage))
        return;
    const std::shared_ptr<const RegisterStudy> study = m_tracker.study(stage);
    if (!study) {
        m_view->setMarkedRows({}, -1);
        return keepWaiting();
    }
    if (std::exchange(m_study, study) != study) {
        m_view->setListing(study->listing, grammarOf(stage));
        m_tracker.markSpills(*m_view, stage);
        m_owesScroll = true;
    }

    const Anchor &anchor = workspace().selection().anchor;
    const int row = m_tracker.row();
    m_view->setMarkedRows(workspace().relatedRows(stage), anchor.stage == stage ? anchor.row : -1);
    m_strip->setStudy(study, m_tracker.file(), row);
    if (std::exchange(m_owesScroll, false))
        scrollTo(row);
    const QString file = titleOf(m_tracker.file());
    header().setSubtitle(study->listing->counted == Counted::VirtualRegisters
                             ? tr("%1 · each bar runs from a write to the last read").arg(file)
                             : tr("%1 · a column for each register, and a bar for each value").arg(file),
                         file);
}

void RangesPane::reveal()
{
    m_view->revealMarkedRows();
}

void RangesPane::scrollTo(int row)
{
    QScrollBar *bar = m_view->verticalScrollBar();
    if (row <= bar->value() || row >= bar->value() + bar->pageStep())
        bar->setValue(row - bar->pageStep() / 2);
}

QString RangesPane::describe(int segment) const
{
    if (segment < 0 || !m_tracker.isCurrent(m_study.get()))
        return {};
    const Provenance &provenance = m_study->flow.provenanceOf(segment);
    const SourceLine line =
        sourceLineOf(workspace().variant().result(), workspace().kernel()->function, provenance.origin);
    const QString name =
        nameOfRegisters({m_study->flow.segments()[segment].number * registers::lanesPerRegister,
                         registers::lanesPerRegister});
    const QString heading = tr("%1, from %2").arg(name, line.title());
    return provenance.row < 0 ? heading : heading + '\n' + m_study->listing->compactText(provenance.row);
}

} // namespace gcnscope
