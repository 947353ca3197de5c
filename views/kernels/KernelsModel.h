#pragma once

#include "core/analysis/Occupancy.h"
#include "core/comparison/Figures.h"

#include <QAbstractTableModel>

namespace gcnscope {

/// The functions of a compilation with their figures, in the file's order.
class KernelsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        Name,
        Waves,
        Vgprs,
        Agprs,
        Sgprs,
        Lds,
        Spills,
        Scratch,
        Instructions,
        Code,
        LimitedBy,
        ColumnCount
    };
    enum Role { SortRole = Qt::UserRole, SymbolRole, FilterRole };

    using QAbstractTableModel::QAbstractTableModel;

    /// Resets the model only if the functions are others, so that views keep their place as figures arrive.
    void setCompilation(const Compilation &compilation, const Launch &launch);
    QModelIndex indexOf(const QString &symbol) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    comparison::Reading reading(const Kernel &kernel, Column column) const;
    QString text(const Kernel &kernel, Column column) const;
    QVariant value(const Kernel &kernel, Column column) const;
    QString limits(const Kernel &kernel) const;
    QString toolTip(const Kernel &kernel, Column column) const;

    Compilation m_compilation;
    QStringList m_names;
    Hardware m_hardware;
    Launch m_launch;
    bool m_countsGprs = false;
};

} // namespace gcnscope
