#include "views/compare/SideBySidePane.h"

#include "core/jobs/Background.h"
#include "core/workspace/Workspace.h"
#include "views/code/StepActions.h"
#include "views/compare/SideBySideView.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StageMenu.h"
#include "views/pane/Wording.h"

#include <QPromise>
#include <QScrollBar>

namespace gcnscope {

using namespace comparison;

static_assert(Workspace::maxVariants <= CodeDiff::maxSides);

SideBySidePane::SideBySidePane(Workspace &workspace, Appearance &appearance)
    : ComparePane(workspace, "sideBySide", tr("Side by side")),
      m_view(new SideBySideView(appearance)),
      m_stages(new StageMenu(everyStage(), Stage::Isa, this))
{
    addFooter(m_view->textScrollBar());
    setCodeView(m_view, *m_view);
    m_view->setAccessibleName(windowTitle());
    createActions();
    connect(m_stages, &StageMenu::stageChanged, this, &SideBySidePane::requestReveal);
    connect(&m_alignment, &QFutureWatcherBase::finished, this, &SideBySidePane::takeDiff);
    connect(m_view, &SideBySideView::linePicked, this, [this](int side, int line, Move move) {
        selectRowOf(Sides(m_view->diff().sides()), side, m_view->diff().stage(), line, move);
    });
}

QVariantMap SideBySidePane::options() const
{
    return {{"stage", stageName(m_stages->stage())}, {"grouped", m_grouped->isChecked()}};
}

void SideBySidePane::setOptions(const QVariantMap &options)
{
    m_stages->setStage(stageNamed(options.value("stage").toString()).value_or(Stage::Isa));
    m_grouped->setChecked(options.value("grouped", true).toBool());
}

void SideBySidePane::refresh()
{
    const Stage stage = m_stages->stage();
    m_stages->setTitle(Wording::title(stage));
    const Sides sides = currentSides(stage);
    if (!hasCodeOrExplain(sides, stage)) {
        header().setSubtitle({});
        return header().setNote({});
    }
    const CodeDiff &shown = m_view->diff();
    if (shown.stage() != stage || shown.order() != order() || !showTheSame(sides, shown.sides(), stage)) {
        keepWaiting();
        return align(sides);
    }
    const qsizetype differing = std::ranges::count_if(shown.rows(), &CodeDiff::Row::differs);
    const QString basis = CodeDiff::describe(shown.basis());
    header().setSubtitle(tr("%1, ignoring register numbers and respellings").arg(basis), basis);
    header().setNote(sides.size() == 1 ? QString()
                                       : tr("rows that differ: %L1 of %L2")
                                             .arg(differing)
                                             .arg(shown.rows().size() - shown.headings().size()));
    markSelection(sides);
}

void SideBySidePane::reveal()
{
    m_owesReveal = m_isAligning;
    if (!m_isAligning)
        m_view->revealMarks();
}

void SideBySidePane::createActions()
{
    addChangeActions(*this, *m_view, [this](Seek seek) { m_view->goToChange(seek); });

    m_grouped = new QAction(tr("grouped"), this);
    m_grouped->setObjectName("grouped");
    m_grouped->setToolTip(
        tr("Gather the instructions under what they came from, or else keep the order of the code"));
    m_grouped->setCheckable(true);
    m_grouped->setChecked(true);
    connect(m_grouped, &QAction::toggled, this, &SideBySidePane::requestReveal);
    header().addButton(m_grouped);
    m_stages->menuAction()->setToolTip(tr("Choose the stage to compare"));
    header().addButton(m_stages->menuAction());
}

CodeDiff::Order SideBySidePane::order() const
{
    return m_grouped->isChecked() ? CodeDiff::Order::Grouped : CodeDiff::Order::Program;
}

/// One at a time. When it ends, a refresh starts the next if more has changed.
void SideBySidePane::align(const Sides &sides)
{
    if (std::exchange(m_isAligning, true))
        return;
    m_alignment.setFuture(runOn(analysisThreads(), [sides, stage = m_stages->stage(), order = order()] {
        return CodeDiff(sides, stage, order);
    }));
}

void SideBySidePane::takeDiff()
{
    m_isAligning = false;
    const auto subjectOf = [](const CodeDiff &diff) {
        return std::pair(diff.sides().value(0).symbol, diff.order());
    };
    const CodeDiff diff = m_alignment.result();
    const bool isOtherCode =
        subjectOf(diff) != subjectOf(m_view->diff()) || diff.stage() != m_view->diff().stage();
    const auto columnsOf = [](const CodeDiff &each) {
        return std::ranges::count_if(each.sides(),
                                     [&](const Side &side) { return side.listing(each.stage()) != nullptr; });
    };
    m_owesReveal |= isOtherCode || columnsOf(diff) != columnsOf(m_view->diff());
    m_view->setDiff(diff);
    if (isOtherCode)
        m_view->scrollToTop();
    if (m_owesReveal)
        requestReveal();
    else
        requestRefresh();
}

/// A source line marks its code in every variant. An instruction does so only where they share their IR.
void SideBySidePane::markSelection(const Sides &sides)
{
    const Selection &selection = workspace().selection();
    const Anchor &anchor = selection.anchor;
    const CodeDiff &diff = m_view->diff();
    QList<QList<int>> related(sides.size());
    for (int index = 0; index < sides.size(); ++index) {
        const Side &side = sides[index];
        if (!side.listing(diff.stage()))
            continue;
        if (index == selection.variant || !anchor.isRow()) {
            related[index] =
                relatedRows(*side.result.unit, *side.kernel(), selectorOf(side.result), diff.stage(), anchor);
        } else if (diff.basis() == CodeDiff::Basis::Origin && anchor.origin != OriginId::None) {
            const Anchor sameOrigin{.stage = diff.stage(), .origin = anchor.origin};
            related[index] = relatedRows(*side.result.unit, *side.kernel(), selectorOf(side.result),
                                         diff.stage(), sameOrigin);
        }
    }
    m_view->setMarks(selection.variant, anchor.stage == diff.stage() ? anchor.row : -1, related);
}

} // namespace gcnscope
