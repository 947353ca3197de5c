#pragma once

#include "core/model/Pipeline.h"

#include <QAbstractTableModel>
#include <QSet>

#include <array>
#include <memory>

namespace gcnscope {

/// A row for each pass in running order, and a heading above each phase. Headings cannot be selected.
class TimelineModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, InstructionsColumn, PressureColumn, TimeColumn, ColumnCount };
    enum Role {
        ChangeRole = Qt::UserRole, ///< By how much the pass, or the phase, changed the figure.
        LargestChangeRole, ///< The size of the largest such change in the column.
        TimeShareRole, ///< Of the slowest pass's time, from 0 to 1.
        IdleRole, ///< Whether the pass changed nothing.
        TracedRole, ///< Whether it acted on the selected instruction.
        FoldedRole, ///< For a heading: how many of its passes are out of sight.
        UnfoldedRole, ///< For a heading: whether it shows the passes that changed nothing.
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null without rows.
    const Pipeline *pipeline() const { return m_pipeline.get(); }
    void setPipeline(std::shared_ptr<const Pipeline> pipeline);
    void setTracedPasses(const QSet<int> &passes);

    /// -1 for a heading.
    int passAt(int row) const { return m_rows[row].isHeading ? -1 : m_rows[row].firstPass; }
    int rowOf(int pass) const;
    Phase phaseAt(int row) const { return m_pipeline->passes[m_rows[row].firstPass].phase; }

    /// Passes that changed nothing are folded away, but for those of these phases.
    const QSet<Phase> &unfoldedPhases() const { return m_unfolded; }
    void setUnfoldedPhases(const QSet<Phase> &phases);
    bool isFolded(int row) const;

    static QString timeText(double milliseconds);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    /// A run of passes: one, or a whole phase.
    struct Row {
        int firstPass = 0;
        int lastPass = 0;
        bool isHeading = false;
        int idlePasses = 0;
        double milliseconds = 0;
    };

    std::optional<int> figureOf(int snapshot, int column) const;
    int changeOf(const Row &row, int column) const;
    QString textOf(const Row &row, int column) const;
    QStringList valueOf(const Row &row, int column) const;
    QString toolTipOf(const Row &row) const;
    void announceChange();

    std::shared_ptr<const Pipeline> m_pipeline;
    QList<Row> m_rows;
    double m_longestTime = 0;
    std::array<int, ColumnCount> m_largestChanges{};
    QSet<int> m_traced;
    QSet<Phase> m_unfolded;
};

} // namespace gcnscope
