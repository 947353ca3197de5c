#include "app/gui/NoticeBar.h"

#include "app/gui/FileCommands.h"
#include "app/gui/WorkspaceCommands.h"
#include "core/model/Shell.h"
#include "core/workspace/Recovery.h"
#include "core/workspace/Reproduce.h"
#include "core/workspace/Workspace.h"
#include "views/pane/Wording.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QVBoxLayout>

#include <algorithm>

namespace gcnscope {

NoticeBar::NoticeBar(Workspace &workspace, FileCommands &files, WorkspaceCommands &workspaces,
                     Recovery &recovery)
    : m_workspace(workspace), m_lines(new QWidget)
{
    setObjectName("reportBar");
    setWindowTitle(tr("Notices"));
    setMovable(false);
    auto *layout = new QVBoxLayout(m_lines);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    m_lines->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(m_lines);

    m_report = addBanner("report", Banner::Tone::Failure);
    m_report->addButton(tr("Dismiss"), [this] { report({}); });
    connect(&files, &FileCommands::failed, this, &NoticeBar::report);
    connect(&recovery, &Recovery::failed, this, &NoticeBar::report);
    for (const auto signal : {&Document::opened, &Document::saved})
        connect(&workspace.document(), signal, this, [this] { report({}); });
    addWorkspaceNotices(workspaces);
    addDiskNotices(files);
    addRecoveryOffer(files, recovery);
    addTargetOffer();
    addReproducerOffer();
    hide();
}

void NoticeBar::setVisible(bool)
{
    QToolBar::setVisible(
        std::ranges::any_of(m_banners, [](const Banner *banner) { return !banner->text().isEmpty(); }));
}

Banner *NoticeBar::addBanner(const QString &name, Banner::Tone tone)
{
    auto *banner = new Banner(name, tone);
    m_lines->layout()->addWidget(banner);
    m_banners << banner;
    connect(banner, &Banner::textChanged, this, &QWidget::show);
    return banner;
}

void NoticeBar::addWorkspaceNotices(WorkspaceCommands &workspaces)
{
    Banner *banner = addBanner("workspace", Banner::Tone::Warning);
    banner->addButton(tr("Dismiss"), [banner] { banner->setText({}); });
    connect(&workspaces, &WorkspaceCommands::noticed, banner, &Banner::setText);
    connect(&workspaces, &WorkspaceCommands::failed, this, &NoticeBar::report);
}

void NoticeBar::addDiskNotices(FileCommands &files)
{
    Document &document = m_workspace.document();
    Banner *changed = addBanner("changedOnDisk", Banner::Tone::Warning);
    changed->addButton(tr("Reload"), [&document] { document.reload(); });
    changed->addButton(tr("Keep My Edits"), [&document] { document.keepEdits(); });
    Banner *lostText = addBanner("lostText", Banner::Tone::Warning);
    lostText->addButton(tr("Save"), [&files] { files.save(); });
    Banner *lostCode = addBanner("lostCode", Banner::Tone::Warning);
    lostCode->addButton(tr("Dismiss"), [lostCode] { lostCode->setText({}); });

    const auto show = [=, &document] {
        const auto say = [&](Banner *banner, bool holds, const QString &text) {
            banner->setText(holds ? text.arg(document.fileName()) : QString());
        };
        const bool isLost = document.disk() == Document::Disk::Lost;
        say(changed, document.disk() == Document::Disk::Changed,
            tr("%1 has changed on disk, and you have unsaved edits. Reload it in their place?"));
        say(lostText, isLost && document.source().isText(),
            tr("%1 was deleted, or can no longer be read. Its text is still here."));
        say(lostCode, isLost && !document.source().isText(),
            tr("%1 was deleted, or can no longer be read. This is what it last held."));
    };
    for (const auto signal : {&Document::opened, &Document::diskChanged})
        connect(&document, signal, this, show);
}

void NoticeBar::addRecoveryOffer(FileCommands &files, Recovery &recovery)
{
    Banner *banner = addBanner("recovery", Banner::Tone::Offer);
    banner->addButton(tr("Restore"), [this, &files, &recovery] {
        if (!files.mayDropChanges())
            return;
        // After a crash, the last workspace has opened the draft's file at the place where the user was.
        const QString path = m_workspace.document().source().path;
        const Selection selection = m_workspace.selection();
        recovery.acceptOffer();
        if (m_workspace.document().source().path == path)
            m_workspace.select(selection, Move::Step);
    });
    banner->addButton(tr("Discard"), [&recovery] { recovery.declineOffer(); });
    connect(&recovery, &Recovery::offerChanged, banner, [banner, &recovery] {
        const Draft *draft = recovery.offer();
        banner->setText(draft ? tr("Unsaved text from %1 was recovered for %2.")
                                    .arg(QLocale().toString(draft->time.toLocalTime(), QLocale::ShortFormat),
                                         draft->source.path)
                              : QString());
    });
}

void NoticeBar::addTargetOffer()
{
    Banner *banner = addBanner("missingTarget", Banner::Tone::Failure);
    banner->addButton(tr("Show a GPU That It Has"), [this] { m_workspace.setTarget({}); });
    connect(&m_workspace, &Workspace::resultsChanged, banner, [this, banner] {
        const Diagnostic *error = m_workspace.missingTarget();
        banner->setText(error ? error->message : QString());
    });
}

void NoticeBar::addReproducerOffer()
{
    m_reproducer = addBanner("reproducer", Banner::Tone::Offer);
    m_reproducer->addButton(tr("Save Reproducer…"), [this] { saveReproducer(); });
    m_reproducer->addButton(tr("Copy Command"), [this] {
        if (const std::optional<Reproducer> &reproducer = m_workspace.variant().result().reproducer)
            QGuiApplication::clipboard()->setText(shellCommand(reproducer->command));
    });
    connect(&m_workspace, &Workspace::resultsChanged, this, &NoticeBar::showReproducer);
}

void NoticeBar::showReproducer()
{
    const Variant &variant = m_workspace.variant();
    const std::optional<Reproducer> &reproducer = variant.result().reproducer;
    // It stays while a newer result is on its way, so that the panes do not jump with every key.
    if (!reproducer || variant.freshness() != Variant::Freshness::Current)
        m_reproducerFolder.clear();
    if (!reproducer || variant.freshness() == Variant::Freshness::Outdated)
        m_reproducer->setText({});
    else if (m_reproducerFolder.isEmpty())
        m_reproducer->setText(
            tr("LLVM did not finish. Its input can be saved, to repeat the failure with: %1")
                .arg(shellCommand(reproducer->command)));
    else
        m_reproducer->setText(tr("Saved in %1. To repeat the failure, run there: %2")
                                  .arg(m_reproducerFolder, shellCommand(reproducer->command)));
}

void NoticeBar::saveReproducer()
{
    // A copy, since results go on arriving while the dialog is open.
    const std::optional<Reproducer> reproducer = m_workspace.variant().result().reproducer;
    const QString beside = QFileInfo(m_workspace.document().source().path).absolutePath();
    const QString parent = QFileDialog::getExistingDirectory(window(), tr("Save the Reproducer In"), beside);
    if (!reproducer || parent.isEmpty())
        return;
    try {
        m_reproducerFolder = gcnscope::saveReproducer(*reproducer, parent);
        showReproducer();
    } catch (const Rejection &rejection) {
        report(Wording::inFull(rejection.diagnostic()));
    }
}

} // namespace gcnscope
