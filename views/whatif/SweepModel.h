#pragma once

#include "core/sweep/Sweep.h"

#include <QAbstractTableModel>

namespace gcnscope {

/// A row for each point of a sweep: in the order of their compiles while it runs, and then ranked. Only
/// compiled ones can be selected.
class SweepModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Change, Waves, Spills, Instructions, Vgprs, Scratch, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Takes a copy of its points. Null leaves no rows.
    void follow(const Sweep *sweep);
    int pointAt(int row) const { return m_order[row]; }
    int rowOf(int point) const { return int(m_order.indexOf(point)); }

    /// A point's change and figures, or its failure, as plain text.
    static QString summaryOf(const SweepPoint &point);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    static QString textOf(const SweepPoint &point, int column, const QLocale &locale);

    QList<SweepPoint> m_points;
    QList<int> m_order;
};

} // namespace gcnscope
