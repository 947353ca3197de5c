#include "views/schedule/SchedulePane.h"

#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Workspace.h"
#include "views/pane/PaneHeader.h"
#include "views/plot/Legend.h"

#include <QActionGroup>
#include <QMenu>

namespace gcnscope {

SchedulePane::SchedulePane(Workspace &workspace, Appearance &appearance)
    : CodePane(workspace, "schedule", tr("Schedule")),
      m_view(new ScheduleView(appearance)),
      m_schedulers(new QMenu(this)),
      m_strategies(new QMenu(this))
{
    setCodeView(m_view, *m_view);
    auto *legend = new Legend;
    legend->setEntries({{tr("before"), &Colors::peak}, {tr("after"), &Colors::vgpr}});
    header().addLegend(legend);
    createSchedulerMenu();
    createStrategyMenu();
    setScheduler(m_scheduler);
    connect(m_view, &ScheduleView::rowPicked, this, &SchedulePane::selectRow);
    connect(&workspace.document(), &Document::opened, this, &SchedulePane::clear);
}

QVariantMap SchedulePane::options() const
{
    return {{"scheduler", passOf(m_scheduler)}};
}

void SchedulePane::setOptions(const QVariantMap &options)
{
    const bool isAfter = options.value("scheduler") == passOf(Scheduler::AfterAllocation);
    setScheduler(isAfter ? Scheduler::AfterAllocation : Scheduler::BeforeAllocation);
}

void SchedulePane::refresh()
{
    showStrategy();
    if (m_pipeline && awaitsNewPipeline(m_symbol))
        return m_view->setMarks({}, {});
    const std::shared_ptr<const Pipeline> pipeline = pipelineOrExplain();
    if (!pipeline)
        return clear();
    if (pipeline != m_pipeline) {
        const auto found = m_reorderings.of(
            {pipeline, m_scheduler}, pipeline->mostRows() <= quickRowCount,
            [pipeline, scheduler = m_scheduler] { return reorderingOf(*pipeline, scheduler); });
        if (!found) {
            header().setNote({});
            return showStudying();
        }
        const std::optional<Reordering> &reordering = *found;
        if (!reordering) {
            clear();
            return showEmpty(tr("This scheduler did not run"),
                             tr("The pass %1 is not among those that ran on this function. At -O0 nothing is "
                                "scheduled, and MIR may resume after it.")
                                 .arg(passOf(m_scheduler)));
        }
        m_pipeline = pipeline;
        m_view->setReordering(*reordering);
    }
    if (const QString &symbol = workspace().kernel()->function.name;
        std::exchange(m_symbol, symbol) != symbol)
        m_view->scrollToStart();

    const Reordering &shown = m_view->reordering();
    m_view->setMarks(marksOf(*shown.before, shown.beforeSnapshot),
                     marksOf(*shown.after, shown.afterSnapshot));
    header().setNote(tr("%L1 of %L2 moved").arg(shown.movedCount()).arg(shown.links.size()));
}

void SchedulePane::reveal()
{
    m_view->revealMarks();
}

void SchedulePane::createSchedulerMenu()
{
    auto *group = new QActionGroup(this);
    for (const Scheduler scheduler : {Scheduler::BeforeAllocation, Scheduler::AfterAllocation}) {
        const QString text =
            scheduler == Scheduler::BeforeAllocation ? tr("before allocation") : tr("after allocation");
        group->addAction(m_schedulers->addAction(text, this, [this, scheduler] { setScheduler(scheduler); }))
            ->setCheckable(true);
    }
    m_schedulers->menuAction()->setToolTip(tr("LLVM schedules twice: before and after register allocation"));
    header().addButton(m_schedulers->menuAction());
}

void SchedulePane::createStrategyMenu()
{
    auto *group = new QActionGroup(this);
    for (const QString &strategy : schedulerStrategies()) {
        // The default is best left unsaid, since a function's own attribute may name another.
        const QString value = group->actions().isEmpty() ? QString() : strategy;
        QAction *action = m_strategies->addAction(strategy, this, [this, value] {
            Settings settings = workspace().variant().settings();
            settings.schedStrategy = value;
            workspace().setSettings(settings);
        });
        group->addAction(action)->setCheckable(true);
    }
    m_strategies->menuAction()->setToolTip(
        tr("The strategy of the scheduler before allocation. Choosing one compiles again."));
    header().addButton(m_strategies->menuAction());
}

void SchedulePane::setScheduler(Scheduler scheduler)
{
    m_scheduler = scheduler;
    QAction *action = m_schedulers->actions().at(int(scheduler));
    action->setChecked(true);
    m_schedulers->setTitle(action->text());
    clear();
    requestReveal();
}

void SchedulePane::showStrategy()
{
    const Variant &variant = workspace().variant();
    const qsizetype index = schedulerStrategies().indexOf(variant.settings().schedStrategy);
    QAction *action = m_strategies->actions().at(std::max<qsizetype>(index, 0));
    action->setChecked(true);
    m_strategies->setTitle(action->text());
    const Processor *processor = workspace().processor();
    m_strategies->menuAction()->setEnabled(
        applies(SettingGroup::CodeGenerator, workspace().document().source().format)
        && (!processor || !processor->isR600()));
}

void SchedulePane::clear()
{
    m_pipeline.reset();
    m_symbol.clear();
    m_view->setReordering({});
    header().setNote({});
}

ScheduleView::Marks SchedulePane::marksOf(const Listing &listing, int snapshot) const
{
    const Compilation &result = workspace().variant().result();
    const Kernel &kernel = *workspace().kernel();
    const Anchor &anchor = workspace().selection().anchor;
    ScheduleView::Marks marks{relatedRows(*result.unit, kernel, selectorOf(result), listing, anchor)};
    const InstructionId id = pipelineIdOf(anchor, selectorOf(result));
    for (const int row : std::as_const(marks.related)) {
        if (id != InstructionId::None && listing.lines[row].id == id)
            marks.picked = row;
    }
    // A label has no id.
    if (marks.picked < 0 && anchor.afterPass && anchor.row >= 0 && anchor.row < listing.rowCount()
        && anchorInSnapshot(*result.unit, kernel, snapshot, listing, anchor.row) == anchor)
        marks = {{anchor.row}, anchor.row};
    return marks;
}

void SchedulePane::selectRow(ScheduleView::Side side, int row, Move move)
{
    const Kernel *kernel = workspace().kernel();
    if (!kernel || !m_pipeline || kernel->pipeline.value != m_pipeline)
        return;
    const Reordering &shown = m_view->reordering();
    if (side == ScheduleView::Side::Before)
        workspace().selectSnapshotRow(shown.beforeSnapshot, *shown.before, row, move);
    else
        workspace().selectSnapshotRow(shown.afterSnapshot, *shown.after, row, move);
}

} // namespace gcnscope
