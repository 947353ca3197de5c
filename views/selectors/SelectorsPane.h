#pragma once

#include "core/workspace/Derived.h"
#include "core/workspace/OtherSelector.h"
#include "core/workspace/Selection.h"
#include "views/pane/Pane.h"
#include "views/selectors/SelectorsModel.h"

#include <QDateTime>

class QLabel;

namespace gcnscope {

class Appearance;
class CodeTable;

/// SelectionDAG's output against GlobalISel's. The second compile runs only while this is on screen.
class SelectorsPane : public Pane
{
    Q_OBJECT

public:
    SelectorsPane(Workspace &workspace, Appearance &appearance);

    CodeTable &table() const { return *m_table; }
    /// What stands above a side: its figures, or why it has none.
    QString summaryOf(Selector selector) const;

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;
    void reveal() override;

private:
    QWidget *createContent();
    static QString figuresOf(const Kernel &kernel);
    void setSummary(Selector selector, const QString &summary);
    Selector ownSelector() const;
    QList<int> relatedRows() const;
    void selectCell(const QModelIndex &cell, Move move);

    OtherSelector m_other;
    SelectorsModel *m_model;
    Derived<SelectorsModel::Outputs, QList<AlignedGroup>> m_groups{[this] { requestReveal(); }};
    CodeTable *m_table;
    QAction *m_hideSame;
    QAction *m_stop;
    QDateTime m_startTime; ///< Of the compile that the other selector follows.
    std::array<QLabel *, 2> m_summaries{}; ///< By Selector.
};

} // namespace gcnscope
