#pragma once

#include "core/model/Legality.h"
#include "core/model/Settings.h"

#include <QAbstractTableModel>

#include <memory>

namespace gcnscope {

/// A row for each generic instruction that the legalizer received, with the roles of a CodeTable.
class LegalizationModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Instruction, Action, Became, Bank, Dag, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Does nothing if all three are as they were.
    void setLegalization(const std::shared_ptr<const Legalization> &legalization, Selector selector,
                         bool hidesLegal);
    const Legalization *legalization() const { return m_legalization.get(); }
    const LegalizedInstruction &at(int row) const { return m_legalization->at(m_shown[row]); }
    /// How many are not simply legal, whether or not the others are hidden.
    int notableCount() const { return m_notableCount; }
    /// Shows only the opcode and types of each instruction, for a narrow table.
    void setBrief(bool isBrief);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const LegalizedInstruction &instruction, int column) const;

    std::shared_ptr<const Legalization> m_legalization;
    Selector m_selector = Selector::SelectionDag;
    bool m_hidesLegal = false;
    bool m_isBrief = false;
    QList<int> m_shown;
    int m_notableCount = 0;
};

} // namespace gcnscope
