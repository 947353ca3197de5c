#include "app/gui/WorkspaceCommands.h"

#include "app/gui/PaneLayout.h"
#include "app/gui/Question.h"
#include "core/toolchain/CompilerCommands.h"
#include "core/workspace/Packing.h"
#include "core/workspace/Workspace.h"
#include "core/workspace/WorkspaceFile.h"
#include "views/pane/Wording.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QStandardPaths>

using namespace std::chrono_literals;

namespace gcnscope {

WorkspaceCommands::WorkspaceCommands(Workspace &workspace, PaneLayout &panes, QWidget &window)
    : QObject(&window),
      m_workspace(workspace),
      m_panes(panes),
      m_window(window),
      m_last(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(2s);
    m_pause.callOnTimeout(this, &WorkspaceCommands::storeLast);
    connect(&workspace.document(), &Document::opened, this, &WorkspaceCommands::followDocument);
    connect(&workspace.document(), &Document::saved, this, &WorkspaceCommands::keepIncludesInReach);
}

bool WorkspaceCommands::holdsSource() const
{
    return !path().isEmpty() && !m_workspace.document().hasFile();
}

void WorkspaceCommands::open(const QString &path)
{
    const WorkspaceHome home = WorkspaceHome::at(path);
    const OpenedWorkspace opened = readWorkspace(path);
    show({.saved = opened.saved,
          .home = home,
          .isViewBorrowed = true,
          .warning = opened.warning,
          .received = opened.includes});
}

void WorkspaceCommands::openText(const QString &text)
{
    const OpenedWorkspace opened = parseWorkspace(text.toUtf8(), {});
    show({.saved = opened.saved,
          .isViewBorrowed = true,
          .warning = opened.warning,
          .received = opened.includes});
}

bool WorkspaceCommands::reopenLast()
{
    const std::optional<Session> session = m_last.load();
    if (session)
        show(*session);
    return session.has_value();
}

void WorkspaceCommands::leaveView()
{
    m_panes.giveBackView();
}

void WorkspaceCommands::show(const Session &session)
{
    if (session.hasFile)
        m_workspace.document().open(session.saved.source.path);
    else
        m_workspace.document().open(session.saved.source);
    m_panes.showView(session.saved.view, session.isViewBorrowed);
    restore(m_workspace, session.saved);
    m_received = session.received;
    setHome(session.home);
    emit noticed(session.warning);
}

bool WorkspaceCommands::save()
{
    if (path().isEmpty())
        return saveAs();
    if (m_home.hasChanged()
        && ask(m_window, tr("%1 has changed on disk. Save over it?").arg(QFileInfo(path()).fileName()),
               tr("The changes that were made outside this window will be lost."),
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel)
               != QMessageBox::Save)
        return false;
    return saveTo(path());
}

bool WorkspaceCommands::saveAs()
{
    const QFileInfo source(m_workspace.document().source().path);
    const QDir folder = m_workspace.document().hasFile() ? source.dir() : QDir::current();
    const QString suggested =
        path().isEmpty() ? folder.filePath(source.completeBaseName() + workspaceSuffix) : path();
    QString chosen = QFileDialog::getSaveFileName(&m_window, tr("Save Workspace As"), suggested,
                                                  tr("Workspaces") + " (*" + workspaceSuffix + ')');
    if (chosen.isEmpty())
        return false;
    if (chosen.endsWith(workspaceSuffix, Qt::CaseInsensitive))
        return saveTo(chosen);
    // The dialog has asked only about the name as it was typed.
    chosen += workspaceSuffix;
    return (!QFileInfo::exists(chosen)
            || ask(m_window, tr("%1 exists already. Save over it?").arg(QFileInfo(chosen).fileName()), {},
                   QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel)
                   == QMessageBox::Save)
           && saveTo(chosen);
}

bool WorkspaceCommands::saveTo(const QString &path)
{
    try {
        QStringList missing;
        const SavedWorkspace packed = pack(m_workspace, m_panes.view(), m_received, &missing);
        QString notice = writeWorkspace(path, packed);
        if (!m_workspace.document().hasFile())
            m_workspace.document().markSaved();
        setHome(WorkspaceHome::at(path));
        // Whoever gets the workspace can read these.
        if (!packed.includes.isEmpty())
            notice +=
                ' ' + tr("The workspace also holds these files: %1").arg(packed.includes.keys().join(", "));
        if (!missing.isEmpty())
            notice += ' '
                      + tr("A workspace that you opened takes in none of your files, so it lacks these until "
                           "you give its source a file with Save As: %1")
                            .arg(missing.join(", "));
        emit noticed(notice);
        return true;
    } catch (const Rejection &rejection) {
        emit failed(Wording::inFull(rejection.diagnostic()));
        return false;
    }
}

void WorkspaceCommands::copyCompilerCommands()
{
    try {
        QGuiApplication::clipboard()->setText(compilerCommands(m_workspace.variant().result()));
    } catch (const Rejection &rejection) {
        emit failed(rejection.diagnostic().message);
    }
}

void WorkspaceCommands::setHome(const WorkspaceHome &home)
{
    m_home = home;
    emit pathChanged();
}

void WorkspaceCommands::followDocument()
{
    // A recovered draft of the same source goes on in the same workspace.
    const Document &document = m_workspace.document();
    const bool isSame = std::exchange(m_sourcePath, document.source().path) == document.source().path;
    // Without a file the name proves nothing. A draft of other text than was open has no saved content.
    const bool isStrayDraft =
        !document.hasFile() && document.isModified() && document.savedContent().isEmpty();
    if (!isSame || isStrayDraft || (!document.hasFile() && !document.isModified())) {
        m_received = isStrayDraft ? ReceivedFiles(FilesByPath()) : std::nullopt;
        setHome({});
    }
    emit noticed({});
}

void WorkspaceCommands::keepIncludesInReach()
{
    if (m_workspace.document().hasFile())
        m_received.reset();
    const QString path = m_workspace.document().source().path;
    if (const QString before = std::exchange(m_sourcePath, path); before != path)
        followOutOfCache(m_workspace, before);
}

void WorkspaceCommands::keepAsLast()
{
    if (std::exchange(m_keepsLast, true))
        return;
    // Not started afresh, so that a stream of changes is stored too.
    const auto storeSoon = [this] {
        if (m_keepsLast && !m_pause.isActive())
            m_pause.start();
    };
    for (const auto signal : {&Workspace::resultsChanged, &Workspace::selectionChanged})
        connect(&m_workspace, signal, this, storeSoon);
    connect(&m_panes, &PaneLayout::layoutChanged, this, storeSoon);
    connect(this, &WorkspaceCommands::pathChanged, this, storeSoon);
    storeSoon();
}

void WorkspaceCommands::finish()
{
    m_pause.stop();
    if (std::exchange(m_keepsLast, false))
        storeLast();
    m_last.waitUntilStored();
}

void WorkspaceCommands::storeLast()
{
    Session session{capture(m_workspace, m_panes.view()), m_workspace.document().hasFile(), m_home,
                    m_panes.isViewBorrowed()};
    session.saved.source.content = m_workspace.document().savedContent();
    m_last.store(std::move(session));
}

} // namespace gcnscope
