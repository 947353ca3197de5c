#pragma once

#include "core/workspace/Derived.h"
#include "views/code/CodePane.h"
#include "views/schedule/ScheduleView.h"

class QMenu;

namespace gcnscope {

/// The order of the instructions before and after a scheduler, and the choice of its strategy.
class SchedulePane : public CodePane
{
    Q_OBJECT

public:
    SchedulePane(Workspace &workspace, Appearance &appearance);

    ScheduleView &view() const { return *m_view; }

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;
    void reveal() override;

private:
    void createSchedulerMenu();
    void createStrategyMenu();
    void setScheduler(Scheduler scheduler);
    void showStrategy();
    void clear();
    ScheduleView::Marks marksOf(const Listing &listing, int snapshot) const;
    void selectRow(ScheduleView::Side side, int row, Move move);

    ScheduleView *m_view;
    QMenu *m_schedulers;
    QMenu *m_strategies;
    Scheduler m_scheduler = Scheduler::BeforeAllocation;
    std::shared_ptr<const Pipeline> m_pipeline; ///< What the view was made from.
    QString m_symbol;
    Derived<std::pair<std::shared_ptr<const Pipeline>, Scheduler>, std::optional<Reordering>> m_reorderings{
        [this] { requestReveal(); }};
};

} // namespace gcnscope
