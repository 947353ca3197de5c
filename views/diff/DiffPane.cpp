#include "views/diff/DiffPane.h"

#include "core/analysis/Snapshots.h"
#include "core/workspace/LifeTracer.h"
#include "core/workspace/SnapshotSaver.h"
#include "core/workspace/Workspace.h"
#include "views/code/StepActions.h"
#include "views/diff/DiffView.h"
#include "views/pane/Banner.h"
#include "views/pane/PaneHeader.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

#include <algorithm>

namespace gcnscope {

DiffPane::DiffPane(Workspace &workspace, Appearance &appearance)
    : CodePane(workspace, "diff", tr("Pass diff")),
      m_view(new DiffView(appearance)),
      m_saver(new SnapshotSaver(workspace.compiler(), this))
{
    setCodeView(m_view, *m_view);
    m_view->setAccessibleName(windowTitle());
    createActions();
    createBanners();
    connect(m_view, &DiffView::linePicked, this, &DiffPane::selectLine);
    connect(&workspace.document(), &Document::opened, this, &DiffPane::clear);
}

QVariantMap DiffPane::options() const
{
    return {{"compact", m_compact->isChecked()}};
}

void DiffPane::setOptions(const QVariantMap &options)
{
    m_compact->setChecked(options.value("compact", true).toBool());
}

void DiffPane::refresh()
{
    m_save->setEnabled(workspace().passIndex().has_value());
    if (awaitsNewPipeline(m_symbol))
        return m_view->setMarkedLines({});
    const std::shared_ptr<const Pipeline> pipeline = pipelineOrExplain();
    const std::optional<int> pass = workspace().passIndex();
    if (!pass) {
        clear();
        if (pipeline)
            showEmpty(tr("No passes to show"), tr("No pass finished on this function."));
        return;
    }

    const QString symbol = workspace().kernel()->function.name;
    // The last pass's diff stays until the next is there, which spares a flicker with each step.
    if ((pipeline != m_pipeline || *pass != m_pass) && !showPass(pipeline, *pass)) {
        if (pipeline == m_pipeline)
            return keepWaiting();
        clear();
        return showStudying();
    }
    const bool isNewKernel = std::exchange(m_symbol, symbol) != symbol;
    if (workspace().life().isPending)
        keepWaiting();
    m_view->setMarkedLines({markedLines(DiffSide::Before), markedLines(DiffSide::After)});
    if (isNewKernel)
        reveal();
}

/// The selected instruction stays in sight from pass to pass. Without one, the first change comes into sight.
void DiffPane::reveal()
{
    if (!m_view->revealMarkedLines() && m_isNewPass)
        m_view->revealChange();
    m_isNewPass = false;
}

void DiffPane::createActions()
{
    addChangeActions(*this, *m_view, [this](Seek seek) { m_view->goToChange(seek); });

    m_compact = new QAction(tr("compact"), this);
    m_compact->setObjectName("compact");
    m_compact->setToolTip(tr("Hide metadata, implicit operands and comments"));
    m_compact->setCheckable(true);
    m_compact->setChecked(true);
    connect(m_compact, &QAction::toggled, m_view, &DiffView::setCompact);
    header().addButton(m_compact);

    m_save = m_view->addAction(tr("&Save the Code after This Pass…"), this, &DiffPane::saveSnapshot);
    m_save->setObjectName("saveSnapshot");
    m_save->setIconText(tr("save…"));
    m_save->setToolTip(tr("Save the code after this pass, with the llc command that resumes from it"));
    header().addButton(m_save);
}

void DiffPane::createBanners()
{
    m_saved = new Banner("snapshotSaved", Banner::Tone::Offer);
    m_saved->addButton(tr("Copy Command"),
                       [this] { QGuiApplication::clipboard()->setText(m_resumeCommand); });
    m_saveFailure = new Banner("snapshotFailure", Banner::Tone::Failure);
    for (Banner *banner : {m_saved, m_saveFailure}) {
        banner->addButton(tr("Dismiss"), [banner] { banner->setText({}); });
        addFooter(banner);
    }
    connect(m_saver, &SnapshotSaver::failed, m_saveFailure, &Banner::setText);
    connect(m_saver, &SnapshotSaver::saved, this, [this](const QString &path, const QString &commandLine) {
        m_resumeCommand = commandLine;
        m_saved->setText(tr("Saved %1. Resume with: %2").arg(QFileInfo(path).fileName(), commandLine));
    });
}

bool DiffPane::showPass(const std::shared_ptr<const Pipeline> &pipeline, int pass)
{
    // A step to a neighbouring pass finds one of its two snapshots on screen.
    QMap<int, PassDiff::Side> known;
    if (pipeline == m_pipeline)
        known = {{snapshotOn(DiffSide::Before), m_view->diff().before()},
                 {snapshotOn(DiffSide::After), m_view->diff().after()}};
    const auto diff =
        m_diffs.of({pipeline, pass}, pipeline->mostRows() <= quickRowCount, [pipeline, pass, known] {
            const auto sideOf = [&](int snapshot) {
                return known.contains(snapshot)
                           ? known[snapshot]
                           : PassDiff::Side{std::make_shared<Listing>(listingOf(*pipeline, snapshot)),
                                            pipeline->snapshots[snapshot].isMachineCode};
            };
            const PassDiff::Side before = sideOf(pipeline->snapshotBefore(pass));
            const int after = pipeline->passes[pass].snapshot;
            return PassDiff(before, after == pipeline->snapshotBefore(pass) ? before : sideOf(after));
        });
    if (!diff)
        return false;
    m_pipeline = pipeline;
    m_pass = pass;
    m_isNewPass = true;
    m_view->setDiff(*diff);
    const PassRun &run = pipeline->passes[pass];
    header().setSubtitle(tr("before and after %1").arg(run.name), run.id());
    header().setNote(summary());
    return true;
}

void DiffPane::clear()
{
    m_pipeline.reset();
    m_symbol.clear();
    m_view->setDiff({});
    header().setSubtitle({});
    header().setNote({});
}

int DiffPane::snapshotOn(DiffSide side) const
{
    return side == DiffSide::Before ? m_pipeline->snapshotBefore(m_pass)
                                    : m_pipeline->passes[m_pass].snapshot;
}

DiffMarks::Lines DiffPane::markedLines(DiffSide side) const
{
    const Listing &listing = m_view->diffLayout().code(side).listing();
    const Compilation &result = workspace().variant().result();
    const Anchor &anchor = workspace().selection().anchor;
    const Life &life = workspace().life();
    DiffMarks::Lines lines{
        relatedRows(*result.unit, *workspace().kernel(), selectorOf(result), listing, anchor)};
    if (!anchor.isRow())
        return lines;

    // What the instruction replaced, and what replaces it, stand for it here.
    for (int line = 0; line < listing.rowCount(); ++line) {
        if (life.includes(listing.lines[line].id))
            lines.picked << line;
    }
    // A label has no id.
    const bool isHere =
        anchor.afterPass && anchor.row < listing.rowCount() && listing.text(anchor.row) == anchor.text;
    if (lines.picked.isEmpty() && isHere)
        lines.picked << anchor.row;
    return lines;
}

QString DiffPane::summary() const
{
    if (m_view->diff().isTranslation())
        return tr("IR to MIR, side by side by origin");
    const PassDiff::Counts &counts = m_view->diff().counts();
    QStringList parts;
    for (const auto &[count, text] :
         {std::pair(counts.changed, tr("%L1 changed")), std::pair(counts.added, tr("%L1 added")),
          std::pair(counts.removed, tr("%L1 removed")), std::pair(counts.moved, tr("%L1 moved"))}) {
        if (count > 0)
            parts << text.arg(count);
    }
    if (!parts.isEmpty())
        return parts.join(" · ");
    return m_pipeline->passes[m_pass].changed ? tr("no line changed, renumbering aside") : tr("no change");
}

void DiffPane::selectLine(int line, DiffSide side, Move move)
{
    const Kernel *kernel = workspace().kernel();
    if (kernel && m_pipeline && kernel->pipeline.value == m_pipeline)
        workspace().selectSnapshotRow(snapshotOn(side), m_view->diffLayout().code(side).listing(), line,
                                      move);
}

void DiffPane::saveSnapshot()
{
    const std::optional<int> pass = workspace().passIndex();
    if (!pass)
        return;
    // Copies, since results can arrive while the dialog is open.
    const Kernel kernel = *workspace().kernel();
    const Request request = workspace().variant().result().request;
    const QDir folder = QFileInfo(request.source.path).dir();
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save the Code after This Pass"),
                                     folder.filePath(SnapshotSaver::suggestedName(kernel, *pass)));
    if (path.isEmpty())
        return;
    m_saved->setText({});
    m_saveFailure->setText({});
    m_saver->save(request, kernel.function.name, kernel.pipeline.value->passes[*pass].id(), path);
}

} // namespace gcnscope
