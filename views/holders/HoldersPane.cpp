#include "views/holders/HoldersPane.h"

#include "core/analysis/ControlFlow.h"
#include "core/analysis/PressureProfile.h"
#include "core/registers/PressureFindings.h"
#include "core/workspace/Progress.h"
#include "views/holders/RegisterTracker.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Summary.h"
#include "views/pane/Wording.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>

namespace gcnscope {
namespace {

constexpr std::array files{RegisterFile::Vgpr, RegisterFile::Agpr, RegisterFile::Sgpr};
constexpr int nextUseColumn = 2;

/// Words the holders at one row.
class HolderRows
{
    Q_DECLARE_TR_FUNCTIONS(HolderRows)

public:
    HolderRows(const Compilation &result, const Kernel &kernel, const Listing &listing, int row,
               RegisterFile file)
        : m_result(result),
          m_kernel(kernel),
          m_text(result.request.source),
          m_listing(listing),
          m_profile(listing),
          m_loops(loopsOf(listing.blocks)),
          m_row(row),
          m_file(file)
    {}

    OutlineRow rowOf(const LineHolding &holding, int most) const
    {
        const SourceLine &line = holding.line;
        const QString text = m_text.of(line);
        const int total = countOf(m_listing.lines[m_row].pressure, m_file);
        const QString share = line.line > 0 ? tr("Values made on %1 hold %2, or %3% of those live here.")
                                            : tr("Values that have %1 hold %2, or %3% of those live here.");
        OutlineRow row{{line.title(), QString::number(holding.size), nextUse(holding.nextRead(m_row)), text},
                       share.arg(line.title(), countIn(m_file, holding.size),
                                 QString::number(qRound(100.0 * holding.size / total)))
                           + (text.isEmpty() ? text : '\n' + text),
                       double(holding.size) / most,
                       line.line == 0};
        for (const Holder &holder : holding.holders)
            row.children << rowOf(holder, most);
        return row;
    }

private:
    OutlineRow rowOf(const Holder &holder, int most) const
    {
        const QString text =
            holder.provenance.row < 0 ? QString() : m_listing.compactText(holder.provenance.row);
        QStringList toolTip{tr("Made by %1").arg(text)};
        if (holder.provenance.isInferred)
            toolTip << tr("It has no line of its own, and takes that of the instruction that it serves.");
        if (holder.nextRead)
            toolTip << tr("Next read by %1").arg(m_listing.compactText(*holder.nextRead));
        return {{holder.name, QString::number(holder.size), nextUse(holder.nextRead), text},
                toolTip.join('\n'),
                double(holder.size) / most,
                holder.provenance.isInferred};
    }

    QString nextUse(std::optional<int> read) const
    {
        if (!read)
            return tr("never");
        const int distance = m_profile.countBefore(*read) - m_profile.countBefore(m_row);
        if (distance == 0)
            return tr("here");
        const QString when = distance == 1           ? tr("next instruction")
                             : distance > 0          ? tr("in %L1 instructions").arg(distance)
                             : sharesLoopWith(*read) ? tr("next round")
                                                     : tr("above");
        const SourceLine line = sourceLineOf(m_result, m_kernel.function, m_listing.lines[*read].origin);
        return line.line > 0 ? tr("%1 (%2)").arg(line.title(), when) : when;
    }

    /// A loop's exit can lie above it in the listing.
    bool sharesLoopWith(int row) const
    {
        return std::ranges::any_of(m_loops, [&](const Loop &loop) {
            return loop.blocks.contains(m_listing.lines[row].block)
                   && loop.blocks.contains(m_listing.lines[m_row].block);
        });
    }

    const Compilation &m_result;
    const Kernel &m_kernel;
    SourceText m_text;
    const Listing &m_listing;
    PressureProfile m_profile;
    QList<Loop> m_loops;
    int m_row;
    RegisterFile m_file;
};

} // namespace

HoldersPane::HoldersPane(Workspace &workspace, Appearance &appearance, RegisterTracker &tracker)
    : Pane(workspace, "holders", tr("Who holds the registers")),
      m_tracker(tracker),
      m_advice(new QLabel),
      m_outline(new OutlineView(appearance)),
      m_fileMenu(new QMenu(this)),
      m_peak(new QAction(tr("peak"), this))
{
    m_outline->setAccessibleName(windowTitle());
    setContent(belowSummary(m_advice, m_outline));
    createActions();
    showFile();

    connect(&tracker, &RegisterTracker::changed, this, &HoldersPane::requestRefresh);
    connect(m_outline, &OutlineView::picked, this, &HoldersPane::pick);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool isOnScreen) {
        if (!isOnScreen)
            clear();
    });
}

QString HoldersPane::advice() const
{
    return m_advice->text();
}

int HoldersPane::heaviestLine() const
{
    const LineTints tints = tintsOf({});
    const auto weight = [&](int line) { return std::pair(tints[line].strength, -line); };
    return tints.isEmpty() ? 0 : std::ranges::max(tints.keys(), {}, weight);
}

QVariantMap HoldersPane::options() const
{
    return {{"file", int(m_tracker.file())}};
}

void HoldersPane::setOptions(const QVariantMap &options)
{
    if (const auto file = RegisterFile(options.value("file").toInt()); std::ranges::count(files, file) > 0)
        m_tracker.setFile(file);
}

void HoldersPane::refresh()
{
    showFile();
    const QString obstacle = m_tracker.obstacle();
    if (!obstacle.isEmpty())
        showEmpty(tr("No holders to show"), obstacle);
    if (!obstacle.isEmpty() || !listingOrExplain(m_tracker.stage()))
        return clear();
    const std::shared_ptr<const RegisterStudy> study = m_tracker.study(m_tracker.stage());
    if (!study)
        return keepWaiting();
    const int row = m_tracker.row();
    if (row < 0) {
        clear();
        return showEmpty(tr("No holders to show"), tr("This stage has no instructions that were counted."));
    }

    const Kernel &kernel = *workspace().kernel();
    if (study != m_study || row != m_row) {
        m_study = study;
        m_row = row;
        showHolders(kernel);
    }
    const Variant &variant = workspace().variant();
    if (kernel.state == Kernel::State::Compiled) {
        m_advice->setText(adviseOnVgprs(kernel, variant.result().unit->target, variant.launch()));
    } else if (awaitsFigures(workspace())) {
        m_advice->clear();
        keepWaiting();
    } else {
        m_advice->setText(tr("The kernel did not get through the back end, so it has no occupancy."));
    }
    const int live = countOf(study->listing->lines[row].pressure, m_file);
    if (m_tracker.isAtPeak())
        header().setSubtitle(tr("%1 live at the peak").arg(live), tr("%1 at the peak").arg(live));
    else
        header().setSubtitle(tr("%1 live at listing line %2").arg(live).arg(row + 1),
                             tr("%1 here").arg(live));
    markSelection();
}

void HoldersPane::createActions()
{
    m_peak->setToolTip(tr("Go to the instruction with the most live registers"));
    connect(m_peak, &QAction::triggered, &m_tracker, &RegisterTracker::goToPeak);
    header().addButton(m_peak);

    auto *group = new QActionGroup(this);
    for (const RegisterFile file : files) {
        QAction *action =
            m_fileMenu->addAction(titleOf(file), this, [this, file] { m_tracker.setFile(file); });
        action->setCheckable(true);
        group->addAction(action);
    }
    m_fileMenu->menuAction()->setToolTip(tr("The register file whose holders and live ranges are shown"));
    header().addButton(m_fileMenu->menuAction());
}

void HoldersPane::showFile()
{
    if (std::exchange(m_file, m_tracker.file()) == m_tracker.file())
        return;
    clear();
    m_fileMenu->setTitle(titleOf(m_file));
    m_fileMenu->actions().at(std::ranges::find(files, m_file) - files.begin())->setChecked(true);
    using enum OutlineColumn::Kind;
    m_outline->setColumns({{tr("Made on"), Text, 14},
                           {titleOf(m_file), Bar, 11},
                           {tr("Next use"), Text, 25},
                           {tr("Code"), Code}},
                          &Colors::peak);
}

void HoldersPane::clear()
{
    header().setSubtitle({});
    m_study.reset();
    if (!std::exchange(m_tints, {}).isEmpty())
        emit tintsChanged();
}

void HoldersPane::showHolders(const Kernel &kernel)
{
    const Compilation &result = workspace().variant().result();
    m_lines = groupByLine(holdersAt(m_study->flow, kernel.function, m_row, m_file), result, kernel.function);
    const int most = m_lines.isEmpty() ? 1 : std::ranges::max(m_lines, {}, &LineHolding::size).size;
    const HolderRows wording(result, kernel, *m_study->listing, m_row, m_file);
    QList<OutlineRow> groups;
    for (const LineHolding &holding : std::as_const(m_lines))
        groups << wording.rowOf(holding, most);
    m_outline->setGroups(groups);
    tintLines(kernel.function);
}

/// A value from an included function counts on its own line there, and on the line of the call.
void HoldersPane::tintLines(const Function &function)
{
    const QStringList &paths = workspace().variant().result().unit->files;
    QMap<QString, QMap<int, int>> sizes;
    for (const LineHolding &holding : std::as_const(m_lines)) {
        for (const Holder &holder : holding.holders) {
            const Origin origin = function.origin(holder.provenance.origin);
            if (origin.line > 0)
                sizes[{}][origin.line] += holder.size;
            if (origin.otherFile >= 0)
                sizes[paths[origin.otherFile]][origin.otherLine] += holder.size;
        }
    }
    m_tints.clear();
    for (const auto &[path, lines] : std::as_const(sizes).asKeyValueRange()) {
        const int most = std::ranges::max(lines);
        for (const auto &[line, size] : lines.asKeyValueRange())
            m_tints[path][line] = {countIn(m_file, size), float(size) / float(most), &Colors::peak};
    }
    emit tintsChanged();
}

void HoldersPane::markSelection()
{
    const LinesByFile related = workspace().relatedLines();
    const Anchor &anchor = workspace().selection().anchor;
    QList<OutlineView::Place> marked;
    for (int group = 0; group < m_lines.size(); ++group) {
        const LineHolding &holding = m_lines.at(group);
        if (related.value(holding.line.file).contains(holding.line.line))
            marked << OutlineView::Place{group};
        for (int child = 0; child < holding.holders.size() && anchor.stage == m_study->stage; ++child) {
            if (holding.holders[child].provenance.row == anchor.row)
                marked << OutlineView::Place{group, child};
        }
    }
    m_outline->setMarked(marked);
}

void HoldersPane::pick(OutlineView::Place place, int column, Move move)
{
    if (!m_tracker.isCurrent(m_study.get()))
        return;
    const LineHolding holding = m_lines.at(place.group);
    const Holder holder = holding.holders.value(place.child, {.nextRead = holding.nextRead(m_row)});
    if (column == nextUseColumn && holder.nextRead)
        m_tracker.visit(*holder.nextRead, move);
    else if (holder.provenance.row >= 0)
        m_tracker.visit(holder.provenance.row, move);
    else if (holding.line.line > 0)
        workspace().selectLine(holding.line.anchor(), move);
}

} // namespace gcnscope
