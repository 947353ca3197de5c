#include "views/whatif/SweepModel.h"

#include "core/analysis/Hardware.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"

#include <QFont>
#include <QLocale>

#include <numeric>

namespace gcnscope {
namespace {

QVariant alignmentOf(int column)
{
    return QVariant::fromValue(Qt::AlignVCenter
                               | (column == SweepModel::Change ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

void SweepModel::follow(const Sweep *sweep)
{
    QList<int> order = sweep ? sweep->ranking() : QList<int>();
    // Rows that moved with each result could not be read, or clicked.
    if (sweep && sweep->pendingCount() > 0)
        std::iota(order.begin(), order.end(), 0);
    const bool isReordered = order != m_order;
    if (isReordered)
        beginResetModel();
    m_points = sweep ? sweep->points() : QList<SweepPoint>();
    m_order = order;
    if (isReordered)
        endResetModel();
    else if (!order.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

QString SweepModel::summaryOf(const SweepPoint &point)
{
    if (!point.isCompiled())
        return (point.change + '\n' + point.failure).trimmed();
    const Resources &resources = point.kernel().resources;
    QStringList lines{
        point.change,
        tr("%1 per SIMD, %2").arg(Wording::waves(point.waves), Wording::instructions(point.instructions)),
        Wording::registers(
            {resources.vgprs.value_or(0), resources.agprs.value_or(0), resources.sgprs.value_or(0)})};
    if (point.spills > 0) {
        lines << tr("Spilled: %1 and %2")
                     .arg(Wording::vgprs(resources.vgprSpills.value_or(0)),
                          Wording::sgprs(resources.sgprSpills.value_or(0)));
    }
    if (point.isUnbeaten)
        lines << tr("Nothing beats it in waves, spills and instructions together.");
    return lines.join('\n');
}

int SweepModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_order.size());
}

int SweepModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SweepModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const SweepPoint &point = m_points[pointAt(index.row())];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(point, index.column(), QLocale());
    case valueRole:
        if (index.column() == Change)
            return QStringList{point.change, point.isUnbeaten ? "1" : "0"};
        return textOf(point, index.column(), QLocale::c());
    case Qt::ToolTipRole:
        return Wording::toolTip(summaryOf(point));
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::FontRole: {
        QFont font;
        font.setWeight(point.isUnbeaten ? QFont::DemiBold : QFont::Normal);
        return font;
    }
    default:
        return {};
    }
}

QVariant SweepModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("Setting"),      tr("Waves"), tr("Spills"),
                           tr("Instructions"), tr("VGPRs"), tr("Scratch")}
            .value(section);
    case Qt::ToolTipRole:
        return QStringList{tr("◆ marks those that nothing beats in waves, spills and instructions together."),
                           tr("Per SIMD, at launch"),
                           tr("Of VGPRs and SGPRs"),
                           tr("In the code, however often they run"),
                           tr("With AGPRs, as they count towards the occupancy"),
                           tr("Bytes for each work-item")}
            .value(section);
    case valueRole:
        return section == Change ? QStringList{tr("Setting"), tr("Unbeaten")} : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(section);
    default:
        return {};
    }
}

Qt::ItemFlags SweepModel::flags(const QModelIndex &index) const
{
    return index.isValid() && m_points[pointAt(index.row())].isCompiled() ? QAbstractTableModel::flags(index)
                                                                          : Qt::NoItemFlags;
}

QString SweepModel::textOf(const SweepPoint &point, int column, const QLocale &locale)
{
    if (column == Change)
        return point.isUnbeaten ? "◆ " + point.change : point.change;
    if (!point.isCompiled()) {
        const QStringList states{"…", {}, tr("failed"), tr("stopped")};
        return column == Waves ? states[int(point.state)] : QString();
    }
    const Resources &resources = point.kernel().resources;
    switch (column) {
    case Waves:
        return locale.toString(point.waves);
    case Spills:
        return locale.toString(point.spills);
    case Instructions:
        return locale.toString(point.instructions);
    case Vgprs:
        return locale.toString(
            hardwareOf(point.compilation.unit->target)
                .vectorRegisters(resources.vgprs.value_or(0), resources.agprs.value_or(0)));
    default:
        return resources.scratchBytes ? locale.toString(*resources.scratchBytes) : tr("unknown");
    }
}

} // namespace gcnscope
