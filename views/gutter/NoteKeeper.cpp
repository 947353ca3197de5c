#include "views/gutter/NoteKeeper.h"

#include "core/analysis/Origins.h"
#include "core/analysis/Uniformity.h"
#include "core/workspace/Workspace.h"
#include "views/gutter/NoteWording.h"
#include "views/pane/Banner.h"
#include "views/pane/Pane.h"
#include "views/pane/PaneHeader.h"

#include <QMenu>

namespace gcnscope {

NoteKeeper::NoteKeeper(Workspace &workspace, Pane &pane)
    : QObject(&pane),
      m_workspace(workspace),
      m_button(new QAction(tr("notes"), this)),
      m_cost(new QAction(tr("&Cost by Line"), this)),
      m_explanations(new QAction(tr("&Divergence and Remarks"), this)),
      m_footer(new Banner(pane.objectName() + "Note", Banner::Tone::Quiet))
{
    auto *menu = new QMenu(&pane);
    for (QAction *kind : {m_cost, m_explanations}) {
        kind->setCheckable(true);
        kind->setChecked(kind == m_cost);
        menu->addAction(kind);
        connect(kind, &QAction::toggled, this, &NoteKeeper::kindsChanged);
    }
    m_button->setMenu(menu);
    m_button->setToolTip(tr("What the gutter says of each line"));
    pane.header().addButton(m_button);
}

NoteKinds NoteKeeper::kinds() const
{
    return {.cost = m_cost->isChecked(), .explanations = m_explanations->isChecked()};
}

QVariantMap NoteKeeper::options() const
{
    return {{"cost", kinds().cost}, {"explanations", kinds().explanations}};
}

void NoteKeeper::setOptions(const QVariantMap &options)
{
    m_cost->setChecked(options.value("cost", kinds().cost).toBool());
    m_explanations->setChecked(options.value("explanations", kinds().explanations).toBool());
}

void NoteKeeper::followStage(Stage stage)
{
    // Machine code has only its loops to note, and those take no room.
    m_button->setVisible(stage == Stage::Ir);
    follow({.stage = stage, .kinds = stage == Stage::Ir ? kinds() : NoteKinds()}, m_workspace.kernel());
}

void NoteKeeper::followFile(const QString &path)
{
    // Machine code that was opened as such has no IR to lead back through.
    const Source &source = m_workspace.document().source();
    const bool hasIr = !source.isCompiled() && source.format != Format::Mir;
    m_button->setVisible(hasIr);
    // The lines of the last good result may have moved since.
    const bool isOutdated = m_workspace.variant().freshness() == Variant::Freshness::Outdated;
    follow({.path = path, .kinds = hasIr ? kinds() : NoteKinds{.cost = false}},
           isOutdated ? nullptr : m_workspace.kernel());
}

void NoteKeeper::follow(Inputs inputs, const Kernel *kernel)
{
    const NoteKinds kinds = inputs.kinds;
    if (kinds.explanations)
        m_workspace.explain();
    m_isWaiting =
        kernel && kinds.explanations && !kernel->pipeline.isSettled() && m_workspace.variant().isBusy();
    if (kernel) {
        inputs.listing = kernel->stage(inputs.stage.value_or(Stage::Ir)).listing;
        inputs.isa = kernel->stage(Stage::Isa).listing;
        inputs.pipeline = kinds.explanations ? kernel->pipeline.value : nullptr;
    }

    if (std::exchange(m_inputs, inputs) != inputs) {
        LineNotes notes;
        if (kernel && inputs.stage)
            notes = notesOfStage(*kernel, *inputs.stage, kinds);
        else if (kernel)
            notes = notesOfFile(m_workspace.variant().result(), *kernel, inputs.path, kinds);
        const bool hasColumns = inputs.stage.value_or(Stage::Ir) == Stage::Ir;
        m_gutter = Gutter(kernel ? *kernel : Kernel(), notes, hasColumns ? kinds : NoteKinds{.cost = false});
    }

    m_gutter.setChain({});
    const QString summary = kernel && inputs.pipeline ? followSelection(*kernel) : QString();
    // The footer stays, or the code would jump with each click.
    const Processor *gpu = m_workspace.processor();
    QStringList key;
    if (kinds.cost && !inputs.stage && inputs.path.isEmpty())
        key << tr("Bars: instructions per line.");
    if (kinds.explanations)
        key << (gpu && gpu->isR600() ? tr("LLVM does not work out divergence for the R600 family.")
                                     : tr("D is divergent, U is uniform, and a dot is a remark."));
    m_footer->setText(summary.isEmpty() ? key.join(' ') : summary);
}

QString NoteKeeper::followSelection(const Kernel &kernel)
{
    const IrIndex index(kernel);
    const Unit &unit = *m_workspace.variant().result().unit;
    const auto lineOf = [&](OriginId id) {
        return m_inputs.stage ? index.rowOf(id) : lineIn(unit, m_inputs.path, kernel.function.origin(id));
    };

    // A row speaks of its own IR instruction, and a line of the one whose letter it shows.
    const Anchor &anchor = m_workspace.selection().anchor;
    const QList<Divergence> &divergence = kernel.pipeline.value->divergence;
    LineNote note = m_gutter.noteAt(
        m_inputs.stage ? lineOf(anchor.origin) : m_workspace.relatedLines().value(m_inputs.path).value(0));
    if (const Divergence own = divergence.value(int(anchor.origin)); own.kind != Divergence::Kind::NoValue) {
        note.subject = anchor.origin;
        note.isDivergent = own.isDivergent();
    }

    QList<int> lines;
    for (const OriginId link : divergenceChain(divergence, note.subject))
        lines << lineOf(link);
    m_gutter.setChain(lines);
    return NoteWording::summary(kernel, note);
}

} // namespace gcnscope
