#pragma once

#include "core/analysis/Alignment.h"
#include "core/analysis/Origins.h"

#include <QAbstractTableModel>

namespace gcnscope {

/// Both selectors' outputs beside the IR that they came from, with the roles of a CodeTable.
class SelectorsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Ir, SelectionDag, GlobalIsel, ColumnCount };
    /// By Selector. A side without code is null.
    using Outputs = std::array<std::shared_ptr<const Listing>, 2>;

    using QAbstractTableModel::QAbstractTableModel;

    static QList<AlignedGroup> align(const Outputs &outputs);
    /// `groups` are from `align`. Does nothing if the outputs and the choice are as they were.
    void setOutputs(const Kernel &kernel, const Outputs &outputs, const QList<AlignedGroup> &groups,
                    bool hidesSame);
    const Outputs &outputs() const { return m_outputs; }
    OriginId originAt(int row) const { return m_rows[row].origin; }
    /// The row of that selector's listing. -1 where its side is blank.
    int listingRowAt(int row, Selector selector) const { return m_rows[row].listingRows[size_t(selector)]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        OriginId origin = OriginId::None;
        std::array<int, 2> listingRows{};
        bool opensGroup = false;
        bool differs = false;
    };

    QString textAt(const Row &row, int column) const;

    Outputs m_outputs;
    std::optional<IrIndex> m_ir;
    bool m_hidesSame = false;
    QList<Row> m_rows;
};

} // namespace gcnscope
