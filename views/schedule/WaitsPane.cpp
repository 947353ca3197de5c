#include "views/schedule/WaitsPane.h"

#include "core/workspace/Workspace.h"
#include "views/code/StepActions.h"
#include "views/pane/PaneHeader.h"
#include "views/plot/Legend.h"
#include "views/schedule/StallWording.h"
#include "views/schedule/WaitView.h"

#include <QAction>
#include <QPlainTextEdit>

namespace gcnscope {

WaitsPane::WaitsPane(Workspace &workspace, Appearance &appearance)
    : CodePane(workspace, "waits", tr("Waits")), m_view(new WaitView(appearance))
{
    setCodeView(m_view, *m_view);
    m_view->setAccessibleName(tr("Waits and hazards"));
    createActions();
    createExplanation();
    auto *legend = new Legend;
    legend->setEntries(
        {{tr("vector"), &Colors::vgpr}, {tr("scalar"), &Colors::sgpr}, {tr("LDS"), &Colors::agpr}});
    header().addLegend(legend);

    connect(&workspace.document(), &Document::opened, m_view, &ListingView::scrollToStart);
    connect(m_view, &ListingView::rowPicked, this, [this](int row, Move move) {
        const Kernel *kernel = this->workspace().kernel();
        if (kernel && kernel->stage(Stage::Isa).listing == m_isa)
            this->workspace().selectRow(Stage::Isa, row, move);
    });
}

QString WaitsPane::explanation() const
{
    return m_explanation->toPlainText();
}

void WaitsPane::refresh()
{
    header().setNote({});
    const std::shared_ptr<const Listing> isa = listingOrExplain(Stage::Isa);
    const bool applies = isa && !workspace().variant().result().unit->target.processor.isR600();
    m_explanation->setVisible(applies);
    if (isa && !applies)
        showEmpty(
            tr("No waits on this GPU"),
            tr("The R600 family runs its fetches in clauses of their own, and has no counters to wait on."));
    if (!applies)
        return;

    const auto stalls =
        m_stalls.of(isa, isa->rowCount() <= quickRowCount,
                    [isa, unit = workspace().variant().result().unit] { return Stalls(*isa, unit->target); });
    if (!stalls) {
        m_explanation->clear();
        return showStudying();
    }
    if (std::exchange(m_isa, isa) != isa)
        m_view->setCode(*isa, *stalls);
    if (const QString &symbol = workspace().kernel()->function.name;
        std::exchange(m_symbol, symbol) != symbol)
        m_view->scrollToStart();
    const Anchor &anchor = workspace().selection().anchor;
    m_view->setMarkedRows(workspace().relatedRows(Stage::Isa), anchor.stage == Stage::Isa ? anchor.row : -1);
    header().setNote(StallWording(*isa, m_view->stalls()).summary());
    explain(rowToExplain());
}

void WaitsPane::reveal()
{
    m_view->revealMarkedRows();
}

void WaitsPane::createActions()
{
    addStepActions(*this, *m_view, {tr("&Previous Wait"), tr("Previous wait, no-op or delay (P)")},
                   {tr("&Next Wait"), tr("Next wait, no-op or delay (N)")},
                   [this](Seek seek) { m_view->goToStall(seek); });
}

void WaitsPane::createExplanation()
{
    m_explanation = new QPlainTextEdit;
    m_explanation->setAccessibleName(tr("Explanation of the selected instruction"));
    m_explanation->setReadOnly(true);
    m_explanation->setFrameShape(QFrame::NoFrame);
    m_explanation->viewport()->setBackgroundRole(QPalette::AlternateBase);
    m_explanation->document()->setDocumentMargin(6);
    // Of one height, so that the code does not move under the pointer.
    m_explanation->setFixedHeight(3 * fontMetrics().lineSpacing() + 18);
    m_explanation->setPlaceholderText(tr(
        "Select a wait, a memory operation, a no-op or a matrix instruction. “Awaited after 12” counts the "
        "independent instructions before the wait. Dashed arrows go round a loop. Cycles are the estimates "
        "of "
        "LLVM's scheduling model, not measurements."));
    addFooter(m_explanation);
}

int WaitsPane::rowToExplain() const
{
    const ListingMarks &marks = m_view->marks();
    if (marks.picked >= 0)
        return marks.picked;
    const StallWording wording(*m_isa, m_view->stalls());
    const auto found =
        std::ranges::find_if(marks.related, [&](int row) { return !wording.note(row).isEmpty(); });
    return found == marks.related.end() ? -1 : *found;
}

void WaitsPane::explain(int row)
{
    m_view->setExplainedRow(row);
    const QString text = StallWording(*m_isa, m_view->stalls()).explanation(row).join('\n');
    if (text != explanation())
        m_explanation->setPlainText(text);
}

} // namespace gcnscope
