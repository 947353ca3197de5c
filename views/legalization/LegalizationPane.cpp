#include "views/legalization/LegalizationPane.h"

#include "core/analysis/LegalityFacts.h"
#include "core/analysis/Origins.h"
#include "core/workspace/Workspace.h"
#include "views/legalization/LegalizationCard.h"
#include "views/legalization/LegalizationModel.h"
#include "views/pane/PaneHeader.h"
#include "views/table/CodeTable.h"

#include <QAction>
#include <QEvent>
#include <QSplitter>

namespace gcnscope {

LegalizationPane::LegalizationPane(Workspace &workspace, Appearance &appearance)
    : Pane(workspace, "legalization", tr("Legalization")),
      m_model(new LegalizationModel(this)),
      m_table(new CodeTable(appearance)),
      m_card(new LegalizationCard(appearance)),
      m_hideLegal(new QAction(tr("hide legal"), this))
{
    m_table->setModel(m_model);
    m_table->setAccessibleName(windowTitle());
    m_table->installEventFilter(this);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(m_card);
    splitter->setChildrenCollapsible(false);
    splitter->setFocusProxy(m_table);
    m_card->setMinimumHeight(fontMetrics().lineSpacing() * 11 / 2);
    splitter->setSizes({3000, 1000});
    setContent(splitter);

    m_hideLegal->setObjectName("hideLegal");
    m_hideLegal->setToolTip(tr("Show only the instructions that are not simply legal"));
    m_hideLegal->setCheckable(true);
    header().addButton(m_hideLegal);
    connect(m_hideLegal, &QAction::toggled, this, &LegalizationPane::requestReveal);
    connect(m_table, &CodeTable::cellPicked, this, &LegalizationPane::selectInstruction);
    connect(m_card, &LegalizationCard::resultPicked, this, &LegalizationPane::selectResult);
}

QVariantMap LegalizationPane::options() const
{
    return {{"hideLegal", m_hideLegal->isChecked()}};
}

void LegalizationPane::setOptions(const QVariantMap &options)
{
    m_hideLegal->setChecked(options.value("hideLegal").toBool());
}

void LegalizationPane::refresh()
{
    if (m_model->rowCount() > 0 && awaitsNewPipeline(m_symbol)
        && !workspace().kernel()->legalization.isSettled())
        return m_table->setRelatedRows({});
    const Compilation &result = workspace().variant().result();
    const std::shared_ptr<const Legalization> legalization = legalizationOrExplain();
    const bool isNew = legalization.get() != m_model->legalization();
    m_model->setLegalization(legalization, selectorOf(result), m_hideLegal->isChecked());
    header().setSubtitle({});
    header().setNote({});
    if (!legalization)
        return;

    m_symbol = workspace().kernel()->function.name;
    const QString gpu = result.unit->target.id();
    if (selectorOf(result) == Selector::SelectionDag)
        header().setSubtitle(tr("on %1, from a GlobalISel run; the output is SelectionDAG's").arg(gpu),
                             tr("from a GlobalISel run"));
    else
        header().setSubtitle(tr("on %1").arg(gpu));
    header().setNote(
        tr("%L1 of %L2 not simply legal").arg(m_model->notableCount()).arg(legalization->size()));
    m_table->setRelatedRows(relatedRows());
    if (isNew)
        reveal();
    const Anchor &anchor = workspace().selection().anchor;
    m_card->setInstruction(leadingInstruction(),
                           anchor.stage == Stage::Legalized ? anchor.id : InstructionId::None);
    if (m_model->rowCount() == 0)
        showEmpty(tr("Every instruction is legal as it is"));
}

void LegalizationPane::reveal()
{
    m_table->revealRelatedRows();
}

bool LegalizationPane::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_table && event->type() == QEvent::Resize)
        sizeColumns();
    return Pane::eventFilter(watched, event);
}

/// By shares of the room, since some line of any kernel is too long for its column.
void LegalizationPane::sizeColumns()
{
    const int bank = fontMetrics().averageCharWidth() * 6 + 18;
    // In a narrow pane the last columns scroll out of sight, and the card has what they say.
    const int leastRoom = fontMetrics().averageCharWidth() * 84;
    const int room = std::max(m_table->width() - bank, leastRoom);
    m_model->setBrief(room < leastRoom * 3 / 2);
    m_table->setColumnWidth(LegalizationModel::Instruction, room * 33 / 100);
    m_table->setColumnWidth(LegalizationModel::Action, room * 24 / 100);
    m_table->setColumnWidth(LegalizationModel::Became, room * 20 / 100);
    m_table->setColumnWidth(LegalizationModel::Bank, bank);
    m_table->setColumnWidth(LegalizationModel::Dag, room * 15 / 100);
}

QList<int> LegalizationPane::relatedRows() const
{
    const QList<OriginId> origins = workspace().relatedOrigins();
    const Anchor &anchor = workspace().selection().anchor;
    QList<int> rows;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const LegalizedInstruction &instruction = m_model->at(row);
        if (std::ranges::binary_search(origins, instruction.origin)
            || (anchor.stage == Stage::Legalized && instruction.became.contains(anchor.id)))
            rows << row;
    }
    return rows;
}

const LegalizedInstruction *LegalizationPane::leadingInstruction() const
{
    if (const QModelIndex current = m_table->currentIndex(); current.isValid())
        return &m_model->at(current.row());
    const QList<int> &rows = m_table->relatedRows();
    const auto weightOf = [this](int row) {
        const LegalizedInstruction &instruction = m_model->at(row);
        return std::tuple(!isLegal(instruction.legality.steps), instruction.legality.dag.has_value(), row);
    };
    return rows.isEmpty() ? nullptr : &m_model->at(*std::ranges::max_element(rows, {}, weightOf));
}

void LegalizationPane::selectResult(InstructionId id, Move move)
{
    const Kernel *kernel = workspace().kernel();
    const Listing *legalized = kernel ? kernel->stage(Stage::Legalized).listing.get() : nullptr;
    if (legalized && kernel->legalization.value.get() == m_model->legalization()) {
        const auto line = std::ranges::find(legalized->lines, id, &Line::id);
        workspace().selectRow(Stage::Legalized, int(line - legalized->lines.begin()), move);
    }
}

void LegalizationPane::selectInstruction(const QModelIndex &cell, Move move)
{
    const Kernel *kernel = workspace().kernel();
    if (!kernel || kernel->legalization.value.get() != m_model->legalization())
        return;
    const LegalizedInstruction &instruction = m_model->at(cell.row());
    if (const int row = legalizedRowOf(*kernel, instruction); row >= 0)
        workspace().selectRow(Stage::Legalized, row, move);
    else
        workspace().selectOrigin(instruction.origin, move);
}

} // namespace gcnscope
