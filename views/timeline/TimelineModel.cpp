#include "views/timeline/TimelineModel.h"

#include "core/analysis/PassGuide.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"

#include <QLocale>

#include <algorithm>

namespace gcnscope {

void TimelineModel::setPipeline(std::shared_ptr<const Pipeline> pipeline)
{
    beginResetModel();
    m_pipeline = std::move(pipeline);
    m_rows.clear();
    m_longestTime = 0;
    qsizetype heading = 0;
    for (int pass = 0; m_pipeline && pass < m_pipeline->passes.size(); ++pass) {
        const PassRun &run = m_pipeline->passes[pass];
        if (pass == 0 || run.phase != m_pipeline->passes[pass - 1].phase) {
            heading = m_rows.size();
            m_rows.append({.firstPass = pass, .isHeading = true});
        }
        m_rows.append({.firstPass = pass});
        for (Row *row : {&m_rows[heading], &m_rows.last()}) {
            row->lastPass = pass;
            row->idlePasses += run.changed ? 0 : 1;
            row->milliseconds += run.milliseconds;
        }
        m_longestTime = std::max(m_longestTime, run.milliseconds);
    }
    m_largestChanges = {};
    for (const Row &row : std::as_const(m_rows)) {
        for (const int column : {InstructionsColumn, PressureColumn})
            m_largestChanges[column] = std::max(m_largestChanges[column], std::abs(changeOf(row, column)));
    }
    endResetModel();
}

void TimelineModel::setTracedPasses(const QSet<int> &passes)
{
    if (std::exchange(m_traced, passes) != passes)
        announceChange();
}

int TimelineModel::rowOf(int pass) const
{
    // A heading starts at the same pass as the row below it, so it is the last such row.
    return int(std::ranges::upper_bound(m_rows, pass, {}, &Row::firstPass) - m_rows.begin()) - 1;
}

void TimelineModel::setUnfoldedPhases(const QSet<Phase> &phases)
{
    m_unfolded = phases;
    announceChange();
}

bool TimelineModel::isFolded(int row) const
{
    return !m_rows[row].isHeading && m_rows[row].idlePasses > 0 && !m_unfolded.contains(phaseAt(row));
}

QString TimelineModel::timeText(double milliseconds)
{
    return tr("%1 ms").arg(QLocale().toString(milliseconds, 'f',
                                              milliseconds < 10    ? 2
                                              : milliseconds < 100 ? 1
                                                                   : 0));
}

int TimelineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int TimelineModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TimelineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(row, index.column());
    case Qt::ToolTipRole:
        return Wording::toolTip(toolTipOf(row));
    case valueRole:
        return valueOf(row, index.column());
    case ChangeRole:
        return changeOf(row, index.column());
    case LargestChangeRole:
        return m_largestChanges[index.column()];
    case TimeShareRole:
        return row.isHeading || m_longestTime <= 0 ? 0 : row.milliseconds / m_longestTime;
    case IdleRole:
        return !row.isHeading && row.idlePasses > 0;
    case TracedRole:
        return !row.isHeading && m_traced.contains(row.firstPass);
    case FoldedRole:
        return row.isHeading && !m_unfolded.contains(phaseAt(index.row())) ? row.idlePasses : 0;
    case UnfoldedRole:
        return row.isHeading && m_unfolded.contains(phaseAt(index.row()));
    default:
        return {};
    }
}

QVariant TimelineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const bool isR600 = m_pipeline && m_pipeline->indexOf("r600-isel");
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("Pass"), tr("Instructions"), isR600 ? tr("GPRs") : tr("VGPRs"), tr("Time")}
            .value(section);
    case Qt::ToolTipRole:
        return QStringList{
            tr("A dot marks the passes that acted on the selected instruction."),
            tr("How many there are after the pass, and the change."),
            tr("The most that are live at once after the pass, and the change. IR has none."),
            tr("The pass's processor time on this function, with the analyses that it needed.")}
            .value(section);
    case valueRole:
        if (section == NameColumn)
            return QStringList{tr("Phase"), tr("Pass"), tr("Argument")};
        return section == TimeColumn
                   ? QStringList{tr("Time (ms)")}
                   : QStringList{headerData(section, orientation, Qt::DisplayRole).toString(), tr("Change")};
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter
                                   | (section == NameColumn ? Qt::AlignLeft : Qt::AlignRight));
    default:
        return {};
    }
}

Qt::ItemFlags TimelineModel::flags(const QModelIndex &index) const
{
    return index.isValid() && !m_rows[index.row()].isHeading ? QAbstractTableModel::flags(index)
                                                             : Qt::NoItemFlags;
}

std::optional<int> TimelineModel::figureOf(int snapshot, int column) const
{
    if (column == InstructionsColumn)
        return m_pipeline->snapshots[snapshot].instructions;
    return column == PressureColumn ? m_pipeline->snapshots[snapshot].peakVgprs : std::nullopt;
}

int TimelineModel::changeOf(const Row &row, int column) const
{
    const std::optional<int> before = figureOf(m_pipeline->snapshotBefore(row.firstPass), column);
    const std::optional<int> after = figureOf(m_pipeline->passes[row.lastPass].snapshot, column);
    return before && after ? *after - *before : 0;
}

QString TimelineModel::textOf(const Row &row, int column) const
{
    const PassRun &last = m_pipeline->passes[row.lastPass];
    if (column == NameColumn)
        return row.isHeading ? phaseTitle(last.phase) : last.name;
    if (column == TimeColumn)
        return timeText(row.milliseconds);
    const std::optional<int> figure = figureOf(last.snapshot, column);
    return figure ? QLocale().toString(*figure) : QString();
}

QStringList TimelineModel::valueOf(const Row &row, int column) const
{
    const PassRun &last = m_pipeline->passes[row.lastPass];
    if (column == NameColumn)
        return {phaseTitle(last.phase), row.isHeading ? QString() : last.name,
                row.isHeading ? QString() : last.id()};
    if (column == TimeColumn)
        return {QString::number(row.milliseconds, 'f', 3)};
    const std::optional<int> figure = figureOf(last.snapshot, column);
    return figure ? QStringList{QString::number(*figure), QString::number(changeOf(row, column))}
                  : QStringList(2);
}

QString TimelineModel::toolTipOf(const Row &row) const
{
    if (row.isHeading) {
        return tr("%1 of this phase's %2 passes changed nothing. Click to show or fold them.")
            .arg(row.idlePasses)
            .arg(row.lastPass - row.firstPass + 1);
    }
    const PassRun &run = m_pipeline->passes[row.firstPass];
    return (tr("%1 (%2)").arg(run.name, run.id()) + '\n' + describePass(run.argument)).trimmed();
}

void TimelineModel::announceChange()
{
    if (!m_rows.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

} // namespace gcnscope
