#include "views/stage/StagePane.h"

#include "core/analysis/Advice.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Workspace.h"
#include "views/gutter/NoteKeeper.h"
#include "views/listing/ListingView.h"
#include "views/pane/Banner.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StageMenu.h"
#include "views/pane/Wording.h"
#include "views/stage/HoverCard.h"

#include <QToolTip>

namespace gcnscope {

StagePane::StagePane(Workspace &workspace, Appearance &appearance, const QString &name, Stage stage)
    : CodePane(workspace, name, Wording::title(stage)),
      m_view(new ListingView(appearance)),
      m_stageMenu(new StageMenu(everyStage(), stage, this)),
      m_notes(new NoteKeeper(workspace, *this))
{
    addFooter(m_notes->footer());
    setCodeView(m_view, *m_view);
    m_view->setAccessibleName(windowTitle());
    header().setTitleMenu(m_stageMenu);
    createActions();

    connect(m_stageMenu, &StageMenu::stageChanged, this, &StagePane::changeStage);
    connect(m_notes, &NoteKeeper::kindsChanged, this, &StagePane::requestRefresh);
    connect(&workspace.document(), &Document::opened, this, &StagePane::clear);
    connect(m_view, &ListingView::litRegisterChanged, this, &StagePane::updateNote);
    connect(m_view, &ListingView::hoverCardRequested, this, &StagePane::showHoverCard);
    connect(m_view, &ListingView::rowPicked, this, [this](int row, Move move) {
        if (showsCurrentListing())
            this->workspace().selectRow(this->stage(), row, move);
    });
}

Stage StagePane::stage() const
{
    return m_stageMenu->stage();
}

void StagePane::setStage(Stage stage)
{
    m_stageMenu->setStage(stage);
}

QVariantMap StagePane::options() const
{
    QVariantMap options = m_notes->options();
    options.insert({{"stage", stageName(stage())}, {"compact", m_compact->isChecked()}});
    return options;
}

void StagePane::setOptions(const QVariantMap &options)
{
    setStage(stageNamed(options.value("stage").toString()).value_or(stage()));
    m_compact->setChecked(options.value("compact", true).toBool());
    m_notes->setOptions(options);
}

void StagePane::refresh()
{
    const Kernel *kernel = workspace().kernel();
    const Variant &variant = workspace().variant();
    const Selector selector = selectorOf(variant.result());
    const bool isR600 = kernel && variant.result().unit->target.processor.isR600();
    // Where the format lacks a stage, there is no run to describe.
    if (hasOwnTarget(workspace().document().source().format) && !(kernel && kernel->stage(stage()).listing))
        header().setSubtitle({});
    else
        header().setSubtitle(Wording::description(stage(), selector, isR600),
                             Wording::shortDescription(stage(), selector));
    if (kernel && kernel->function.name != m_symbol) {
        clear();
        m_symbol = kernel->function.name;
    }

    m_notes->followStage(stage());
    if (m_notes->isWaiting())
        keepWaiting();

    // A stage may come a moment after the others. The old text bridges that, but links to nothing.
    if (kernel && !kernel->stage(stage()).isSettled() && variant.isBusy() && m_view->lineCount() > 0) {
        keepWaiting();
        m_view->setMarkedRows({}, -1);
    } else if (const std::shared_ptr<const Listing> listing = listingOrExplain(stage())) {
        if (listing.get() != &m_view->listing())
            m_view->setListing(listing, grammarOf(stage()));
        m_view->setNotes(m_notes->gutter());
        const Anchor &anchor = workspace().selection().anchor;
        m_view->setMarkedRows(workspace().relatedRows(stage()), anchor.stage == stage() ? anchor.row : -1);
    }
    updateNote();
}

void StagePane::reveal()
{
    m_view->revealMarkedRows();
}

void StagePane::createActions()
{
    m_compact = new QAction(tr("compact"), this);
    m_compact->setObjectName("compact");
    m_compact->setToolTip(tr("Hide metadata, implicit operands and comments"));
    m_compact->setCheckable(true);
    m_compact->setChecked(m_view->isCompact());
    connect(m_compact, &QAction::toggled, m_view, &ListingView::setCompact);
    header().addButton(m_compact);

    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(tr("&Copy"), this, &CodePane::copy);
    m_view->addAction(tr("&Find…"), this, &CodePane::openFind);
    m_view->addAction(tr("&Go to Line…"), this, &CodePane::openGoToLine);
}

void StagePane::changeStage()
{
    setWindowTitle(Wording::title(stage()));
    m_view->setAccessibleName(windowTitle());
    clear();
    requestReveal();
}

void StagePane::clear()
{
    m_view->setListing(nullptr, grammarOf(stage()));
    m_view->scrollToStart();
}

bool StagePane::showsCurrentListing() const
{
    const Kernel *kernel = workspace().kernel();
    return kernel && kernel->stage(stage()).listing.get() == &m_view->listing();
}

void StagePane::updateNote()
{
    QStringList parts;
    QString shorter;
    if (showsCurrentListing() && !m_view->litRegister().isEmpty()) {
        const qsizetype writes = m_view->marks().uses.writes.size();
        const qsizetype reads = m_view->marks().uses.reads.size();
        parts << m_view->litRegister() << (writes == 1 ? tr("1 write") : tr("%L1 writes").arg(writes))
              << (reads == 1 ? tr("1 read") : tr("%L1 reads").arg(reads));
        shorter = parts.mid(1).join(" · ");
    } else if (showsCurrentListing() && stage() == Stage::Isa) {
        const Resources &resources = workspace().kernel()->resources;
        if (resources.instructions && resources.codeBytes)
            parts << Wording::instructions(*resources.instructions) << formatBytes(*resources.codeBytes);
        shorter = parts.value(0);
    }
    header().setNote(parts.join(" · "), shorter);
}

void StagePane::showHoverCard(int row, const QPoint &globalPosition)
{
    if (row < 0 || !showsCurrentListing())
        return QToolTip::hideText();
    const QString card =
        HoverCard::html(*workspace().variant().result().unit, *workspace().kernel(), stage(), row);
    QToolTip::showText(globalPosition, card, m_view->viewport(), m_view->rowRect(row));
}

} // namespace gcnscope
