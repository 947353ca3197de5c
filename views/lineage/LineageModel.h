#pragma once

#include "views/theme/Appearance.h"

#include <QAbstractListModel>

namespace gcnscope {

class Workspace;
struct LineageEvent;
struct Pipeline;

/// One station of an instruction's life, in words.
struct LineageStep {
    enum class Mark : quint8 { Known, Inferred, Rewritten, Removed, Encoded };

    Mark mark = Mark::Known;
    QString action{}; ///< "replaced"
    QString agent{}; ///< "SI Fold Operands", "line 12", "8 bytes"
    QString code{};
    Grammar grammar = Grammar::Ir;
    QString passId{}; ///< Empty for a step that no pass made.
    bool isMilestone = true; ///< And not one of the lesser changes in between.

    bool operator==(const LineageStep &) const = default;
};

/// The steps of the selected instruction's life, oldest first.
class LineageModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Takes them from the selection. The model is reset only if they differ.
    void follow(const Workspace &workspace);
    const QList<LineageStep> &steps() const { return m_steps; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QList<LineageStep> stepsOf(const Workspace &workspace);
    static LineageStep stepOf(const LineageEvent &event, const Pipeline &pipeline);
    static QList<LineageStep> originSteps(const Workspace &workspace);

    QList<LineageStep> m_steps;
};

} // namespace gcnscope
