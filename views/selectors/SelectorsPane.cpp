#include "views/selectors/SelectorsPane.h"

#include "core/analysis/Advice.h"
#include "core/analysis/Cost.h"
#include "core/workspace/Progress.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StopAction.h"
#include "views/pane/Wording.h"
#include "views/table/CodeTable.h"

#include <QAction>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QStyle>

namespace gcnscope {
namespace {

constexpr int maxSummaryLength = 300;

Selector opposite(Selector selector)
{
    return selector == Selector::SelectionDag ? Selector::GlobalIsel : Selector::SelectionDag;
}

QLabel *createLabel(const QString &text, bool isHeading)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setContentsMargins(9, 0, 9, 0);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    label->setWordWrap(!isHeading);
    // So that the three columns stay as wide as the table's.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setForegroundRole(isHeading ? QPalette::Text : QPalette::PlaceholderText);
    QFont font = label->font();
    font.setWeight(isHeading ? QFont::DemiBold : QFont::Normal);
    label->setFont(font);
    return label;
}

} // namespace

SelectorsPane::SelectorsPane(Workspace &workspace, Appearance &appearance)
    : Pane(workspace, "selectors", tr("Selectors")),
      m_other(workspace.compiler()),
      m_model(new SelectorsModel(this)),
      m_table(new CodeTable(appearance)),
      m_hideSame(new QAction(tr("hide alike"), this)),
      m_stop(new StopAction(this))
{
    m_table->setModel(m_model);
    m_table->setAccessibleName(windowTitle());
    m_table->setHeaderHidden(true);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContent(createContent());
    header().setSubtitle(tr("both final outputs by IR origin, tinted where their opcodes differ"),
                         tr("by IR origin"));

    m_hideSame->setObjectName("hideSame");
    m_hideSame->setToolTip(tr("Hide the IR instructions that became the same opcodes on both sides"));
    m_hideSame->setCheckable(true);
    header().addButton(m_hideSame);
    connect(m_hideSame, &QAction::toggled, this, &SelectorsPane::requestReveal);
    header().addButton(m_stop);
    connect(m_stop, &QAction::triggered, this, [this] {
        m_other.stop();
        requestRefresh();
    });
    connect(&m_other, &OtherSelector::finished, this, &SelectorsPane::requestReveal);
    connect(m_table, &CodeTable::cellPicked, this, &SelectorsPane::selectCell);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool isOnScreen) {
        if (!isOnScreen) {
            m_other.pause();
            m_stop->setEnabled(false);
        }
    });
}

QString SelectorsPane::summaryOf(Selector selector) const
{
    return m_summaries[size_t(selector)]->text();
}

QVariantMap SelectorsPane::options() const
{
    return {{"hideSame", m_hideSame->isChecked()}};
}

void SelectorsPane::setOptions(const QVariantMap &options)
{
    m_hideSame->setChecked(options.value("hideSame").toBool());
}

void SelectorsPane::refresh()
{
    m_stop->setEnabled(false);
    // Compiling again also takes up a compile that was stopped.
    if (const QDateTime start = workspace().variant().startTime(); std::exchange(m_startTime, start) != start)
        m_other.pause();
    const Compilation &result = workspace().variant().result();
    const Kernel *own = kernelOrExplain();
    if (!own)
        return m_other.pause();
    if (const Source &source = result.request.source; source.isCompiled() || source.format == Format::Mir) {
        m_other.pause();
        return showEmpty(tr("Nothing to compare"),
                         tr("Only source code and IR can go through both selectors."));
    }
    if (result.unit->target.processor.isR600()) {
        m_other.pause();
        return showEmpty(tr("Nothing to compare"), tr("The R600 family has only SelectionDAG."));
    }
    const StageResult &output = own->stage(Stage::Isa);
    if (!output.isSettled() || awaitsFigures(workspace()))
        return showPending(*own);

    m_other.follow(result, own->function.name);
    const Kernel *other = m_other.kernel();
    setSummary(ownSelector(), output.listing ? figuresOf(*own) : tr("No code: %1").arg(output.absence));
    setSummary(opposite(ownSelector()), other              ? figuresOf(*other)
                                        : m_other.isBusy() ? tr("Compiling…")
                                                           : tr("No code: %1").arg(m_other.failure()));
    m_stop->setEnabled(m_other.isBusy());
    if (m_other.isBusy())
        keepWaiting();

    SelectorsModel::Outputs outputs;
    outputs[size_t(ownSelector())] = output.listing;
    outputs[size_t(opposite(ownSelector()))] = other ? other->stage(Stage::Isa).listing : nullptr;
    const bool isQuick = std::ranges::all_of(
        outputs, [](const auto &listing) { return !listing || listing->rowCount() <= 4 * quickRowCount; });
    const auto groups = m_groups.of(outputs, isQuick, [outputs] { return SelectorsModel::align(outputs); });
    if (!groups)
        return showStudying();
    m_model->setOutputs(*own, outputs, *groups, m_hideSame->isChecked());
    m_table->setRelatedRows(relatedRows());
}

void SelectorsPane::reveal()
{
    m_table->revealRelatedRows();
}

QWidget *SelectorsPane::createContent()
{
    auto *content = new QWidget;
    content->setFocusProxy(m_table);
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(4);
    grid->addWidget(createLabel(Wording::title(Stage::Ir), true), 0, SelectorsModel::Ir);
    for (const Selector selector : {Selector::SelectionDag, Selector::GlobalIsel}) {
        const int column = SelectorsModel::SelectionDag + int(selector);
        QLabel *summary = m_summaries[size_t(selector)] = createLabel({}, false);
        summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(createLabel(Wording::title(selector), true), 0, column);
        grid->addWidget(summary, 1, column);
    }
    for (int column = 0; column < SelectorsModel::ColumnCount; ++column)
        grid->setColumnStretch(column, 1);
    grid->setColumnMinimumWidth(SelectorsModel::ColumnCount,
                                style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    grid->addWidget(m_table, 2, 0, 1, SelectorsModel::ColumnCount + 1);
    grid->setRowStretch(2, 1);
    return content;
}

QString SelectorsPane::figuresOf(const Kernel &kernel)
{
    const Resources &resources = kernel.resources;
    const Listing &isa = *kernel.stage(Stage::Isa).listing;
    const Mix mix = mixOf(isa, {.endRow = isa.rowCount()});
    QStringList size{Wording::instructions(mix.total())};
    if (resources.codeBytes)
        size << formatBytes(*resources.codeBytes);

    QStringList registers{resources.vgprs ? Wording::vgprs(*resources.vgprs) : tr("VGPRs unknown")};
    if (const int agprs = resources.agprs.value_or(0); agprs > 0)
        registers << Wording::agprs(agprs);
    registers << (resources.sgprs ? Wording::sgprs(*resources.sgprs) : tr("SGPRs unknown"));
    if (resources.llvmOccupancy)
        registers << tr("%1 by LLVM").arg(Wording::waves(*resources.llvmOccupancy));
    if (const int spills = resources.vgprSpills.value_or(0) + resources.sgprSpills.value_or(0); spills > 0)
        registers << tr("%L1 spilled").arg(spills);
    if (const int scratch = resources.scratchBytes.value_or(0); scratch > 0)
        registers << tr("%1 of scratch").arg(formatBytes(scratch));
    return QStringList{size.join(" · "), registers.join(" · "), describe(mix)}.join('\n');
}

void SelectorsPane::setSummary(Selector selector, const QString &summary)
{
    QLabel *label = m_summaries[size_t(selector)];
    const bool isTooLong = summary.size() > maxSummaryLength;
    label->setText(isTooLong ? summary.left(maxSummaryLength) + u'…' : summary);
    label->setToolTip(isTooLong ? Wording::toolTip(summary) : QString());
}

Selector SelectorsPane::ownSelector() const
{
    return selectorOf(workspace().variant().result());
}

QList<int> SelectorsPane::relatedRows() const
{
    const QList<OriginId> origins = workspace().relatedOrigins();
    const QList<int> ownRows = workspace().relatedRows(Stage::Isa);
    QList<int> rows;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (std::ranges::binary_search(origins, m_model->originAt(row))
            || std::ranges::binary_search(ownRows, m_model->listingRowAt(row, ownSelector())))
            rows << row;
    }
    return rows;
}

void SelectorsPane::selectCell(const QModelIndex &cell, Move move)
{
    const Kernel *kernel = workspace().kernel();
    if (!kernel || kernel->stage(Stage::Isa).listing != m_model->outputs()[size_t(ownSelector())])
        return;
    // The other selector's instructions are in no other pane, so their IR stands for them.
    const OriginId origin = m_model->originAt(cell.row());
    const int row = m_model->listingRowAt(cell.row(), ownSelector());
    if (row >= 0 && cell.column() == SelectorsModel::SelectionDag + int(ownSelector()))
        workspace().selectRow(Stage::Isa, row, move);
    else
        workspace().selectOrigin(origin, move);
}

} // namespace gcnscope
