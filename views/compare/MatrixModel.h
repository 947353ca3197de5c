#pragma once

#include "core/comparison/Figures.h"
#include "core/comparison/Side.h"

#include <QAbstractTableModel>

namespace gcnscope {

/// One figure of every kernel, by rows, in every compile, by columns. The worse it is, the stronger its
/// colour.
class MatrixModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        SortRole = Qt::UserRole,
        SymbolRole,
        DetailRole, ///< Plain text: why a cell failed, or else all of its figures.
    };

    using QAbstractTableModel::QAbstractTableModel;

    const comparison::Sides &columns() const { return m_sides; }
    void setColumns(const comparison::Sides &sides, comparison::Figure figure);
    int rowOf(const QString &symbol) const { return int(m_symbols.indexOf(symbol)); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Readings = QHash<QString, comparison::Reading>; ///< By the symbol of each function that compiled.

    QList<Readings> readingsOf(const comparison::Sides &sides, comparison::Figure figure) const;
    QVariant colorOf(const comparison::Reading &reading) const;
    QString detailOf(const comparison::Side &side, int row) const;

    comparison::Sides m_sides;
    comparison::Figure m_figure = comparison::Figure::Vgprs;
    QStringList m_symbols;
    QStringList m_names;
    QStringList m_wholeNames;
    QList<Readings> m_readings;
    double m_leastBurden = 0;
    double m_mostBurden = 0;
};

} // namespace gcnscope
