#include "views/compare/MatrixPane.h"

#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Workspace.h"
#include "views/compare/MatrixModel.h"
#include "views/pane/Banner.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StopAction.h"

#include <QActionGroup>
#include <QHeaderView>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QTableView>

using namespace std::chrono_literals;

namespace gcnscope {

using namespace comparison;

MatrixPane::MatrixPane(Workspace &workspace)
    : ComparePane(workspace, "matrix", tr("Matrix")),
      m_model(new MatrixModel(this)),
      m_sorted(new QSortFilterProxyModel(this)),
      m_table(new QTableView),
      m_detail(new Banner("matrixDetail", Banner::Tone::Quiet)),
      m_gpuMenu(new QMenu(this)),
      m_figureMenu(new QMenu(this)),
      m_figures(new QActionGroup(this))
{
    createTable();
    createMenus();
    setContent(m_table);
    addFooter(m_detail);

    m_refreshPause.setSingleShot(true);
    m_refreshPause.setInterval(60ms);
    connect(&m_refreshPause, &QTimer::timeout, this, &MatrixPane::requestRefresh);
    connect(&workspace, &Workspace::catalogChanged, this, &MatrixPane::requestRefresh);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool isOnScreen) {
        if (!isOnScreen && m_batch && m_batch->isBusy()) {
            m_batch.reset();
            m_stop->setEnabled(false);
        }
    });
}

QVariantMap MatrixPane::options() const
{
    return {{"figure", figureName(figure())}};
}

void MatrixPane::setOptions(const QVariantMap &options)
{
    const Figure chosen = figureNamed(options.value("figure").toString()).value_or(Figure::Vgprs);
    m_figures->actions().at(int(chosen))->trigger();
}

void MatrixPane::refresh()
{
    const bool showsVariants = workspace().matrixTargets().isEmpty();
    if (showsVariants)
        m_batch.reset();
    const Sides columns = showsVariants ? sidesOf(workspace()) : gpuColumns();
    const QModelIndex before = m_table->currentIndex();
    const QString symbol = before.data(MatrixModel::SymbolRole).toString();
    const int column = before.column();
    m_model->setColumns(columns, figure());
    fitColumns();
    if (!m_table->currentIndex().isValid() && column >= 0)
        m_table->setCurrentIndex(m_sorted->mapFromSource(m_model->index(m_model->rowOf(symbol), column)));
    m_detail->setText(m_table->currentIndex().data(MatrixModel::DetailRole).toString());

    m_figureMenu->setTitle(figureTitle(figure()));
    m_gpuMenu->setTitle(showsVariants ? tr("GPUs: the variants") : tr("GPUs: %1").arg(columns.size()));
    header().setSubtitle(figureDescription(figure()), tr("the stronger the colour, the worse"));
    showProgress(columns);
}

void MatrixPane::createTable()
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(MatrixModel::SortRole);
    m_table->setModel(m_sorted);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setAccessibleName(tr("Kernels by GPUs"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setCornerButtonEnabled(false);
    m_table->setShowGrid(false);

    QHeaderView *gpus = m_table->horizontalHeader();
    gpus->setSectionResizeMode(QHeaderView::Fixed);
    gpus->setMinimumHeight(2 * fontMetrics().height() + 12);
    gpus->setHighlightSections(false);
    // Without a column, Qt 6.8 takes a descending order to mean the rows reversed.
    gpus->setSortIndicator(-1, Qt::AscendingOrder);
    gpus->setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);
    QHeaderView *kernels = m_table->verticalHeader();
    kernels->setSectionResizeMode(QHeaderView::Fixed);
    kernels->setDefaultSectionSize(fontMetrics().height() + 8);
    kernels->setMaximumWidth(fontMetrics().averageCharWidth() * 34);
    kernels->setTextElideMode(Qt::ElideMiddle);
    kernels->setSectionsClickable(false);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &current) {
                m_detail->setText(current.data(MatrixModel::DetailRole).toString());
            });
    connect(m_table, &QTableView::clicked, this, &MatrixPane::open);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &cell) {
        open(cell);
        emit codeRequested();
    });
}

/// By their titles alone, since measuring the cells would take long, and shift them as they fill.
void MatrixPane::fitColumns()
{
    const QFontMetrics metrics = fontMetrics();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int title =
            metrics.size(0, m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()).width();
        m_table->setColumnWidth(
            column, std::clamp(title, 8 * metrics.averageCharWidth(), 50 * metrics.averageCharWidth())
                        + metrics.height());
    }
}

void MatrixPane::createMenus()
{
    m_stop = new StopAction(this);
    m_stop->setObjectName("stopMatrix");
    m_stop->setToolTip(tr("Stop compiling for the matrix. Compiling again starts it anew."));
    connect(m_stop, &QAction::triggered, this, [this] {
        if (m_batch)
            m_batch->stop();
    });
    header().addButton(m_stop);

    for (const Figure each : allFigures) {
        QAction *action = m_figures->addAction(m_figureMenu->addAction(figureTitle(each)));
        action->setCheckable(true);
        action->setChecked(each == Figure::Vgprs);
    }
    connect(m_figures, &QActionGroup::triggered, this, &MatrixPane::requestRefresh);
    m_figureMenu->menuAction()->setToolTip(tr("Choose the figure to show"));
    header().addButton(m_figureMenu->menuAction());

    connect(m_gpuMenu, &QMenu::aboutToShow, this, &MatrixPane::fillGpuMenu);
    m_gpuMenu->menuAction()->setToolTip(tr("Choose the columns"));
    header().addButton(m_gpuMenu->menuAction());
}

void MatrixPane::fillGpuMenu()
{
    qDeleteAll(m_gpuMenu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    m_gpuMenu->clear();
    const auto offer = [this](QAction *action, bool isChosen, const QStringList &targets) {
        action->setCheckable(true);
        action->setChecked(isChosen);
        connect(action, &QAction::triggered, this,
                [this, targets] { workspace().setMatrixTargets(targets); });
    };
    const auto offerGroup = [&](const QString &text, const QStringList &targets) {
        offer(m_gpuMenu->addAction(text), workspace().matrixTargets() == targets, targets);
    };
    offerGroup(tr("The &Variants"), {});
    if (hasOwnTarget(workspace().document().source().format)) {
        if (const Unit *unit = workspace().variant().result().unit.get();
            unit && !unit->availableTargets.isEmpty())
            offerGroup(tr("&All in the File"), unit->availableTargets);
        return;
    }
    offerGroup(tr("One of Each &Family"), {"families"});
    offerGroup(tr("&All"), {"all"});
    m_gpuMenu->addSeparator();

    QStringList shown;
    for (const Side &side : m_model->columns()) {
        const QString &asked = side.result.request.settings.target;
        const Processor *processor = side.result.unit ? &side.result.unit->target.processor
                                                      : processorNamed(workspace().catalog(), asked);
        shown << (processor ? processor->name : asked);
    }
    shown.removeDuplicates();
    for (QAction *action : addGpuActions(*m_gpuMenu, workspace().catalog())) {
        QStringList toggled = shown;
        const bool isShown = toggled.removeOne(action->data().toString());
        offer(action, isShown, isShown ? toggled : toggled << action->data().toString());
    }
}

Figure MatrixPane::figure() const
{
    return Figure(m_figures->actions().indexOf(m_figures->checkedAction()));
}

int MatrixPane::modelVariant() const
{
    int index = 0;
    while (index + 1 < workspace().variantCount() && workspace().variant(index).pin())
        ++index;
    return index;
}

Sides MatrixPane::gpuColumns()
{
    const Variant &model = workspace().variant(modelVariant());
    const Source &source = workspace().document().source();
    const Catalog &catalog = workspace().catalog();
    if (catalog.processors.isEmpty() || source.path.isEmpty())
        return sidesOf(workspace());

    const QStringList targets = expandTargets(workspace().matrixTargets(), catalog);
    if (!m_batch || targets != m_batchTargets || model.startTime() != m_batchVersion) {
        QList<Request> requests;
        for (const QString &target : targets)
            requests.append({source,
                             applicableTo(source.format, withTarget(model.settings(), target, catalog)),
                             workspace().limits()});
        m_batch = std::make_unique<Batch>(workspace().compiler(), requests);
        m_batchTargets = targets;
        m_batchVersion = model.startTime();
        connect(m_batch.get(), &Batch::changed, this, [this] {
            if (!m_refreshPause.isActive())
                m_refreshPause.start();
        });
    }
    Sides columns;
    for (int index = 0; index < m_batch->size(); ++index)
        columns.append(
            {.result = m_batch->result(index), .launch = model.launch(), .isBusy = !m_batch->isDone(index)});
    giveTitles(columns);
    return columns;
}

void MatrixPane::showProgress(const Sides &columns)
{
    const qsizetype busy = std::ranges::count(columns, true, &Side::isBusy);
    m_stop->setEnabled(m_batch && m_batch->isBusy());
    header().setNote(busy > 0 ? tr("%1 of %2 compiled").arg(columns.size() - busy).arg(columns.size())
                              : QString());
    if (busy > 0)
        keepWaiting();
    if (m_model->rowCount() == 0 && busy > 0)
        showEmpty(tr("Compiling %1…").arg(workspace().document().fileName()));
    else if (m_model->rowCount() == 0)
        showFailure(tr("Nothing was compiled"), columns.value(0).failureOf({}));
}

/// A GPU that is no variant becomes one. With no room left, it takes the place of the last.
void MatrixPane::open(const QModelIndex &cell)
{
    const QString symbol = cell.data(MatrixModel::SymbolRole).toString();
    int variant = cell.column();
    if (m_batch) {
        const Side column = m_model->columns()[cell.column()];
        const Catalog &catalog = workspace().catalog();
        QList<VariantSpec> specs = workspace().variantSpecs();
        const VariantSpec wanted{
            withTarget(specs[modelVariant()].settings, column.result.request.settings.target, catalog),
            column.launch};
        const auto isWanted = [&](int index) {
            // The variant may know the GPU by another name, or have it by default.
            const Unit *unit = workspace().variant(index).result().unit.get();
            VariantSpec spec = specs[index];
            if (unit && column.result.unit && unit->target == column.result.unit->target)
                spec.settings.target = wanted.settings.target;
            return spec == wanted;
        };
        for (variant = 0; variant < specs.size() && !isWanted(variant);)
            ++variant;
        if (variant == Workspace::maxVariants)
            specs.removeAt(modelVariant() == --variant ? variant - 1 : variant);
        if (variant == specs.size())
            workspace().setVariants(specs << wanted, variant);
    }
    workspace().select({.variant = variant, .kernel = symbol, .pass = workspace().selection().pass},
                       Move::Jump);
}

} // namespace gcnscope
