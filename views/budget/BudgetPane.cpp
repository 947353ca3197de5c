#include "views/budget/BudgetPane.h"

#include "core/workspace/Workspace.h"
#include "views/budget/LimitMeter.h"
#include "views/outline/OutlineView.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"
#include "views/plot/Chart.h"

#include <QVBoxLayout>

namespace gcnscope {

BudgetPane::BudgetPane(Workspace &workspace, Appearance &appearance)
    : Pane(workspace, "budget", tr("Budget")),
      m_meters{new LimitMeter, new LimitMeter, new LimitMeter},
      m_outline(new OutlineView(appearance))
{
    using enum OutlineColumn::Kind;
    m_outline->setAccessibleName(tr("The registers, item by item"));
    m_outline->setColumns({{tr("Holds"), Text, 22},
                           {tr("Registers"), Text, 15},
                           {tr("Count"), Number, 7},
                           {tr("Meaning"), Text}});

    auto *limits = new ChartGroup;
    limits->setAccessibleName(tr("Register limits"));
    auto *meters = new QHBoxLayout(limits);
    meters->setContentsMargins(12, 10, 12, 8);
    meters->setSpacing(20);
    for (LimitMeter *meter : std::as_const(m_meters))
        meters->addWidget(meter, 1);
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(limits);
    layout->addWidget(m_outline, 1);
    content->setFocusProxy(m_outline);
    setContent(content);
}

void BudgetPane::refresh()
{
    header().setSubtitle({});
    const Kernel *kernel = kernelOrExplain();
    if (!kernel)
        return;
    if (kernel->state != Kernel::State::Compiled)
        return showPending(*kernel);

    const Compilation &result = workspace().variant().result();
    const QList<BudgetLimit> limits = budgetLimitsOf(*kernel, result);
    const QList<BudgetItem> items = budgetItemsOf(*kernel, result.unit->target);
    if (limits.isEmpty() && items.isEmpty())
        return showEmpty(tr("No budget to show"), whyNoBudgetItems(*kernel, result.unit->target));
    for (qsizetype index = 0; index < m_meters.size(); ++index) {
        m_meters[index]->setVisible(index < limits.size());
        m_meters[index]->setLimit(limits.value(index));
    }
    m_meters.first()->parentWidget()->setVisible(!limits.isEmpty());
    showItems(items, *kernel);
    header().setSubtitle(items.isEmpty() ? whyNoBudgetItems(*kernel, result.unit->target)
                         : limits.isEmpty()
                             ? tr("from the kernel descriptor; compiled code does not record its limits")
                             : tr("the most that LLVM allows, and what each register is for"));
}

void BudgetPane::showItems(const QList<BudgetItem> &items, const Kernel &kernel)
{
    QStringList text;
    for (const BudgetItem &item : items)
        text << item.title << item.registers << QString::number(item.counted) << item.meaning;
    if (std::exchange(m_shown, text) == text)
        return;

    QList<OutlineRow> groups;
    for (auto item = items.begin(); item != items.end();) {
        const BudgetItem::Group group = item->group;
        OutlineRow row{.isHeading = true};
        int count = 0;
        for (; item != items.end() && item->group == group; ++item) {
            row.children << OutlineRow{
                {item->title, item->registers, QString::number(item->counted), item->meaning},
                item->meaning,
                0,
                item->counted == 0};
            count += item->counted;
        }
        if (group == BudgetItem::Group::Vgprs)
            groups << OutlineRow{.cells = {tr("All SGPRs"),
                                           {},
                                           QString::number(kernel.resources.sgprs.value_or(0)),
                                           tr("LLVM's TotalNumSgprs")},
                                 .isHeading = true};
        row.cells = QStringList{titleOf(group), {}, QString::number(count)};
        groups << row;
    }
    m_outline->setGroups(groups);
    m_outline->expandAll();
}

} // namespace gcnscope
