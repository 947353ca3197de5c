#include "views/holders/SpillsPane.h"

#include "core/analysis/Advice.h"
#include "core/workspace/Progress.h"
#include "views/holders/RegisterTracker.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Summary.h"

#include <QLabel>

namespace gcnscope {

SpillsPane::SpillsPane(Workspace &workspace, Appearance &appearance, RegisterTracker &tracker)
    : Pane(workspace, "spills", tr("Spills")),
      m_tracker(tracker),
      m_summary(new QLabel),
      m_outline(new OutlineView(appearance))
{
    using enum OutlineColumn::Kind;
    m_outline->setAccessibleName(windowTitle());
    m_outline->setColumns({{tr("Value"), Text, 14},
                           {tr("Goes to"), Text, 13},
                           {tr("Spills"), Number, 8},
                           {tr("Reloads"), Number, 10},
                           {tr("Loop depth"), Number, 12},
                           {tr("Code"), Code}});
    setContent(belowSummary(m_summary, m_outline));

    connect(&tracker, &RegisterTracker::changed, this, &SpillsPane::requestRefresh);
    connect(m_outline, &OutlineView::picked, this, &SpillsPane::pick);
}

QString SpillsPane::summary() const
{
    return m_summary->text();
}

void SpillsPane::refresh()
{
    header().setSubtitle({});
    if (const QString obstacle = whyNoSpills(workspace().variant().result()); !obstacle.isEmpty())
        return showEmpty(tr("No spills to show"), obstacle);
    if (!listingOrExplain(Stage::Isa))
        return;
    const std::shared_ptr<const RegisterStudy> study = m_tracker.study(Stage::Isa);
    if (!study)
        return keepWaiting();
    const Kernel &kernel = *workspace().kernel();
    if (awaitsFigures(workspace()))
        return showPending(kernel);
    if (study->spills.isEmpty())
        return showEmpty(tr("No spills"), whyNone(kernel));
    if (std::exchange(m_study, study) != study)
        showSpills(kernel);

    if (const int bytes = kernel.resources.scratchBytes.value_or(0); bytes > 0)
        header().setSubtitle(tr("%1 of scratch for each work-item").arg(formatBytes(bytes)));
    markSelection();
}

QString SpillsPane::whyNone(const Kernel &kernel) const
{
    const int bytes = kernel.resources.scratchBytes.value_or(0);
    return bytes > 0 ? tr("Its %1 of scratch hold private arrays or the stack of its calls.")
                           .arg(formatBytes(bytes))
                     : summariseSpills({});
}

void SpillsPane::showSpills(const Kernel &kernel)
{
    m_groups = groupByLine(m_study->spills, workspace().variant().result(), kernel.function);
    m_summary->setText(summariseSpills(m_study->spills));
    const SourceText text(workspace().variant().result().request.source);
    QList<OutlineRow> rows;
    for (const SpillGroup &group : std::as_const(m_groups))
        rows << rowOf(group, text.of(group.line));
    m_outline->setGroups(rows);
}

OutlineRow SpillsPane::rowOf(const SpillGroup &group, const QString &text) const
{
    const QString place = titleOf(group.place);
    const int reloads = group.reloadCount();
    OutlineRow row{{group.line.title(), place, QString::number(group.spills.size() - reloads),
                    QString::number(reloads), QString::number(group.loopDepth), text},
                   text};
    for (const Spill &spill : group.spills) {
        const QString instruction = m_study->listing->compactText(spill.row);
        row.children << OutlineRow{
            {spill.name, place, spill.isReload ? QString() : tr("spill"),
             spill.isReload ? tr("reload") : QString(), QString::number(spill.loopDepth), instruction},
            spill.value.row < 0 ? instruction
                                : tr("%1\nThe value is made by %2")
                                      .arg(instruction, m_study->listing->compactText(spill.value.row))};
    }
    return row;
}

void SpillsPane::markSelection()
{
    const LinesByFile related = workspace().relatedLines();
    const Anchor &anchor = workspace().selection().anchor;
    QList<OutlineView::Place> marked;
    for (int group = 0; group < m_groups.size(); ++group) {
        const auto &[line, place, loopDepth, spills] = m_groups.at(group);
        const auto picked =
            std::ranges::find(spills, anchor.stage == Stage::Isa ? anchor.row : -1, &Spill::row);
        if (picked != spills.end() || related.value(line.file).contains(line.line))
            marked << OutlineView::Place{group};
        if (picked != spills.end())
            marked << OutlineView::Place{group, int(picked - spills.begin())};
    }
    m_outline->setMarked(marked);
}

void SpillsPane::pick(OutlineView::Place place, int, Move move)
{
    if (!m_tracker.isCurrent(m_study.get()))
        return;
    const QList<Spill> &spills = m_groups.at(place.group).spills;
    const int row =
        (place.child < 0 ? std::ranges::max(spills, {}, &Spill::loopDepth) : spills[place.child]).row;
    workspace().selectRow(Stage::Isa, row, move);
}

} // namespace gcnscope
