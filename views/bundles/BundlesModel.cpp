#include "views/bundles/BundlesModel.h"

#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"

namespace gcnscope {

void BundlesModel::setListing(const std::shared_ptr<const Listing> &isa, int slotCount)
{
    beginResetModel();
    m_listing = isa;
    m_steps = bundleStepsOf(*isa);
    m_slotCount = slotCount;
    endResetModel();
}

void BundlesModel::setMarkedRows(const QList<int> &rows)
{
    if (std::exchange(m_marked, rows) != rows && !m_steps.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {MarkedRole});
}

int BundlesModel::listingRowAt(const QModelIndex &index) const
{
    return index.isValid() ? m_steps[index.row()].rows[index.column()] : -1;
}

QModelIndex BundlesModel::indexOf(int listingRow) const
{
    for (int step = 0; step < m_steps.size() && listingRow >= 0; ++step) {
        const auto &rows = m_steps[step].rows;
        if (const auto *slot = std::ranges::find(rows, listingRow); slot != rows.end())
            return index(step, int(slot - rows.begin()));
    }
    return {};
}

int BundlesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_steps.size());
}

int BundlesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_slotCount;
}

QVariant BundlesModel::data(const QModelIndex &index, int role) const
{
    const int row = listingRowAt(index);
    const BundleStep::Kind kind = m_steps[index.row()].kind;
    if (role == KindRole)
        return int(kind);
    if (row < 0)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return kind == BundleStep::Kind::Bundle ? m_listing->opcode(row) : m_listing->text(row);
    case Qt::ToolTipRole:
        return Wording::toolTip(m_listing->text(row));
    case valueRole:
        return m_listing->text(row).simplified();
    case MarkedRole:
        return std::ranges::binary_search(m_marked, row);
    default:
        return {};
    }
}

QVariant BundlesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const QString name = QString("xyzwt").mid(section, 1);
    switch (role) {
    case Qt::DisplayRole:
        return name;
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::ToolTipRole:
        return section == BundleStep::maxSlots - 1
                   ? tr("The transcendental unit, which also takes a second instruction for any channel")
                   : tr("The unit that writes channel %1 of a GPR").arg(name);
    default:
        return {};
    }
}

} // namespace gcnscope
