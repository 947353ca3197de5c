#include "views/architecture/TopicModel.h"

#include "core/analysis/FamilyTitle.h"
#include "views/pane/Wording.h"

namespace gcnscope {

bool TopicModel::setTable(const QList<Target> &columns, const QList<Row> &rows)
{
    QList<Row> withHeadings;
    QString section;
    for (const Row &row : rows) {
        if (std::exchange(section, row.section) != row.section)
            withHeadings << Row{.title = section};
        withHeadings << row;
    }
    if (columns == m_columns && withHeadings == m_rows)
        return false;

    if (columns == m_columns && std::ranges::equal(withHeadings, m_rows, {}, &Row::key, &Row::key)) {
        m_rows = withHeadings;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    } else {
        beginResetModel();
        m_columns = columns;
        m_rows = withHeadings;
        endResetModel();
    }
    return true;
}

QModelIndex TopicModel::find(const QString &rowKey, const QString &gpu) const
{
    const auto row = std::ranges::find(m_rows, rowKey, &Row::key);
    const auto column =
        std::ranges::find(m_columns, gpu, [](const Target &target) { return target.processor.name; });
    return rowKey.isEmpty() ? QModelIndex()
                            : index(int(row - m_rows.begin()), int(column - m_columns.begin()));
}

int TopicModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int TopicModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant TopicModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell cell = m_rows[index.row()].cells.value(index.column());
    if (role == Qt::ToolTipRole && !cell.note.isEmpty())
        return Wording::toolTip(cell.note);
    return role == Qt::DisplayRole ? cell.text : QVariant();
}

QVariant TopicModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    if (orientation == Qt::Vertical) {
        const Row &row = m_rows[section];
        if (role == Qt::ToolTipRole && !row.help.isEmpty())
            return Wording::toolTip(row.help);
        return role == Qt::DisplayRole ? row.title : QVariant();
    }
    const Target &target = m_columns[section];
    const Processor &processor = target.processor;
    if (role == Qt::ToolTipRole)
        return Wording::toolTip((QStringList{processor.name} + processor.aliases()).join(", "));
    if (role != Qt::DisplayRole)
        return {};
    return familyTitle(processor.family) + '\n' + (processor.name + ' ' + target.featureString()).trimmed();
}

Qt::ItemFlags TopicModel::flags(const QModelIndex &index) const
{
    return index.isValid() && m_rows[index.row()].key.isEmpty() ? Qt::NoItemFlags
                                                                : QAbstractTableModel::flags(index);
}

} // namespace gcnscope
