#include "views/kernels/KernelsPane.h"

#include "core/workspace/Workspace.h"
#include "views/kernels/KernelsModel.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/TableView.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace gcnscope {

KernelsPane::KernelsPane(Workspace &workspace)
    : Pane(workspace, "kernels", tr("Kernels")),
      m_model(new KernelsModel(this)),
      m_sorted(new QSortFilterProxyModel(this)),
      m_table(new TableView),
      m_filter(new QLineEdit)
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(KernelsModel::SortRole);
    m_sorted->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_sorted->setFilterRole(KernelsModel::FilterRole);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table->setModel(m_sorted);
    m_table->setAccessibleName(windowTitle());

    QHeaderView *columns = m_table->header();
    columns->setSectionResizeMode(QHeaderView::ResizeToContents);
    // A library has thousands of rows, which are not all to be measured with each result.
    columns->setResizeContentsPrecision(50);
    connect(columns, &QHeaderView::geometriesChanged, this, &KernelsPane::limitNames, Qt::QueuedConnection);
    // Unsorted is the file's order, and a third click returns to it.
    columns->setSortIndicator(-1, Qt::AscendingOrder);
    columns->setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);
    setContent(m_table);
    addFilter();

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) { selectKernelAt(selected.indexes().value(0)); });
}

void KernelsPane::addFilter()
{
    m_filter->setObjectName("kernelFilter");
    m_filter->setPlaceholderText(tr("Filter by name"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setTextMargins(4, 0, 4, 0);
    m_filter->setFixedSize(fontMetrics().averageCharWidth() * 28, fontMetrics().height() + 8);
    header().addLegend(m_filter);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        {
            // Hiding the selected row moves the table's selection, which is not the user's choice.
            const QScopedValueRollback refreshing(m_isRefreshing, true);
            m_sorted->setFilterFixedString(text.trimmed());
        }
        requestReveal();
    });
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { selectKernelAt(m_sorted->index(0, 0)); });
    connect(&workspace().document(), &Document::opened, m_filter, &QLineEdit::clear);
}

QVariantMap KernelsPane::options() const
{
    const QHeaderView *columns = m_table->header();
    QVariantMap options{{"sortColumn", columns->sortIndicatorSection()},
                        {"descending", columns->sortIndicatorOrder() == Qt::DescendingOrder}};
    if (!m_filter->text().isEmpty())
        options.insert({{"filter", m_filter->text()}, {"file", workspace().document().fileName()}});
    return options;
}

void KernelsPane::setOptions(const QVariantMap &options)
{
    const int column = options.value("sortColumn", -1).toInt();
    m_table->sortByColumn(column >= 0 && column < m_model->columnCount({}) ? column : -1,
                          options.value("descending").toBool() ? Qt::DescendingOrder : Qt::AscendingOrder);
    if (options.value("file") == workspace().document().fileName())
        m_filter->setText(options.value("filter").toString());
}

void KernelsPane::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Variant &variant = workspace().variant();
    m_model->setCompilation(variant.result(), variant.launch());
    limitNames();
    const Kernel *kernel = kernelOrExplain();
    header().setSubtitle(kernel ? summary() : QString());
    if (!kernel)
        return;
    const QModelIndex selected = m_sorted->mapFromSource(m_model->indexOf(kernel->function.name));
    if (!m_table->selectionModel()->isSelected(selected))
        m_table->setCurrentIndex(selected);
    if (variant.isBusy() && variant.pendingCount() > 0)
        keepWaiting();
}

/// A demangled name can be hundreds of characters long. It gets the room that the figures leave.
void KernelsPane::limitNames()
{
    QHeaderView *columns = m_table->header();
    const int character = fontMetrics().averageCharWidth();
    int room = m_table->viewport()->width() - character * 16;
    for (int column = KernelsModel::Name + 1; column < KernelsModel::LimitedBy; ++column)
        room -= columns->sectionSize(column);
    if (const int most = std::max(room, character * 32); most != columns->maximumSectionSize()) {
        columns->setMaximumSectionSize(most);
        m_table->doItemsLayout();
    }
}

QString KernelsPane::summary() const
{
    const QString target = workspace().variant().result().unit->target.id();
    if (m_sorted->rowCount() < m_model->rowCount())
        return tr("%L1 of %L2 on %3").arg(m_sorted->rowCount()).arg(m_model->rowCount()).arg(target);
    return tr("%L1 on %2").arg(m_model->rowCount()).arg(target);
}

void KernelsPane::reveal()
{
    m_table->scrollTo(m_table->currentIndex());
}

void KernelsPane::selectKernelAt(const QModelIndex &index)
{
    if (!m_isRefreshing && index.isValid())
        workspace().selectKernel(index.data(KernelsModel::SymbolRole).toString());
}

} // namespace gcnscope
