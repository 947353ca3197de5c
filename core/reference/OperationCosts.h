#pragma once

#include "core/reference/Topic.h"

namespace gcnscope {

/// Operation by type: what the legalizers say of it, and the instructions that it takes in each lane.
class OperationCosts : public Topic
{
    Q_OBJECT

public:
    /// What the cells say.
    enum class View : quint8 { Cost, Instructions, GlobalIsel, SelectionDag };

    using Topic::Topic;

    void setView(View view);
    Detail detail(const QString &rowKey, const Target &target) override;

    /// For a row's key, such as "add_i16": a kernel with that operation, and the function that is measured.
    static Source kernelFor(const QString &rowKey, const Processor &processor);

protected:
    QList<Row> allRows(const QList<Target> &columns) override;

private:
    struct Outcome;

    std::optional<QList<Outcome>> outcomesOn(const Target &target);
    Cell cellOf(const Outcome &outcome) const;

    View m_view = View::Cost;
    QHash<QString, QList<Cell>> m_columns; ///< In that view, by GPU and features. Empty until all is known.
};

} // namespace gcnscope
