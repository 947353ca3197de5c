#include "app/gui/FileCommands.h"

#include "app/gui/Preferences.h"
#include "app/gui/Question.h"
#include "app/gui/WorkspaceCommands.h"
#include "core/workspace/Document.h"
#include "core/workspace/WorkspaceFile.h"
#include "views/pane/Wording.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace gcnscope {
namespace {

constexpr qsizetype maxRecentFiles = 12;
constexpr qsizetype maxPathLength = 4096;

/// "*.cl" becomes "*.[cC][lL]", since the desktops' own dialogs tell letter cases apart.
QString filterFor(const QString &title, const QString &patterns)
{
    QString anyCase;
    for (const QChar character : patterns)
        anyCase +=
            character.isLetter() ? QString("[%1%2]").arg(character, character.toUpper()) : QString(character);
    return title + " (" + anyCase + ')';
}

QString openFilters()
{
    const std::pair<QString, QString> formats[] = {
        {FileCommands::tr("OpenCL C"), "*.cl *.ocl"},
        {FileCommands::tr("HIP"), "*.hip *.cu *.cpp *.cc *.cxx"},
        {FileCommands::tr("LLVM IR and bitcode"), "*.ll *.llir *.bc"},
        {FileCommands::tr("MIR"), "*.mir"},
        {FileCommands::tr("Assembly"), "*.s *.asm *.amdgcn"},
        {FileCommands::tr("Code objects and libraries"), "*.hsaco *.co *.o *.a *.so *.so.*"},
        {FileCommands::tr("Workspaces"), QString("*") + workspaceSuffix},
    };
    QStringList filters;
    QStringList all;
    for (const auto &[title, patterns] : formats) {
        filters << filterFor(title, patterns);
        all << patterns;
    }
    filters.prepend(filterFor(FileCommands::tr("Kernels in any format"), all.join(' ')));
    filters << filterFor(FileCommands::tr("All files"), "*");
    return filters.join(";;");
}

} // namespace

FileCommands::FileCommands(Document &document, WorkspaceCommands &workspaces, QWidget &window)
    : QObject(&window), m_document(document), m_workspaces(workspaces), m_window(window)
{}

void FileCommands::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open"), folder(), openFilters(), nullptr,
                                                      QFileDialog::HideNameFilterDetails);
    if (!path.isEmpty())
        open(path);
}

void FileCommands::open(const QString &path)
{
    if (isWorkspaceFile(path))
        replaceDocument([&] { m_workspaces.open(path); });
    else
        replaceSource([&] { m_document.open(path); });
}

void FileCommands::openExample(const Source &example)
{
    replaceSource([&] { m_document.open(example); });
}

void FileCommands::openClipboard()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    openData(data ? data->urls() : QList<QUrl>(), data ? data->text() : QString());
}

void FileCommands::openData(const QList<QUrl> &urls, const QString &text)
{
    const QString trimmed = text.trimmed();
    if (!urls.isEmpty() && urls.first().isLocalFile())
        open(urls.first().toLocalFile());
    else if (!urls.isEmpty())
        emit failed(tr("Only files on this computer can be opened, and %1 is not one.")
                        .arg(urls.first().toDisplayString()));
    else if (trimmed.isEmpty())
        emit failed(tr("There is no text or file to open."));
    else if (trimmed.size() < maxPathLength && trimmed.startsWith('/') && QFileInfo(trimmed).isFile())
        open(trimmed);
    else if (isWorkspaceText(text))
        replaceDocument([&] { m_workspaces.openText(text); });
    else
        replaceSource([&] { m_document.openText(text); });
}

bool FileCommands::save()
{
    if (m_workspaces.holdsSource())
        return m_workspaces.save();
    return m_document.hasFile() ? saveTo(m_document.source().path) : saveAs();
}

bool FileCommands::saveAs()
{
    const QString path = QFileDialog::getSaveFileName(&m_window, tr("Save As"),
                                                      QDir(folder()).filePath(m_document.fileName()));
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::mayDropChanges()
{
    if (!m_document.isModified())
        return true;
    const int answer = ask(m_window, tr("Save your changes to %1?").arg(m_document.fileName()),
                           tr("They will be lost otherwise."),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::keepRecentFiles()
{
    m_keepsRecentFiles = true;
    for (const auto signal : {&Document::opened, &Document::saved}) {
        connect(&m_document, signal, this,
                [this] { noteRecentFile(m_document.hasFile() ? m_document.source().path : QString()); });
    }
    connect(&m_workspaces, &WorkspaceCommands::pathChanged, this,
            [this] { noteRecentFile(m_workspaces.path()); });
}

QStringList FileCommands::recentFiles() const
{
    return m_keepsRecentFiles ? Preferences::load().recentFiles : QStringList();
}

void FileCommands::clearRecentFiles()
{
    Preferences::change([](Preferences &preferences) { preferences.recentFiles.clear(); });
}

void FileCommands::replaceDocument(const std::function<void()> &open)
{
    try {
        if (mayDropChanges())
            open();
    } catch (const Rejection &rejection) {
        emit failed(Wording::inFull(rejection.diagnostic()));
    }
}

void FileCommands::replaceSource(const std::function<void()> &open)
{
    replaceDocument([&] {
        open();
        m_workspaces.leaveView();
    });
}

QString FileCommands::folder() const
{
    const QString path = m_document.hasFile() ? m_document.source().path : m_workspaces.path();
    return path.isEmpty() ? QString() : QFileInfo(path).path();
}

void FileCommands::noteRecentFile(const QString &path)
{
    if (path.isEmpty())
        return;
    Preferences::change([path = QFileInfo(path).absoluteFilePath()](Preferences &preferences) {
        preferences.recentFiles.removeAll(path);
        preferences.recentFiles = QStringList(path) + preferences.recentFiles.mid(0, maxRecentFiles - 1);
    });
}

bool FileCommands::mayOverwrite()
{
    m_document.checkDisk();
    return m_document.disk() != Document::Disk::Changed
           || ask(m_window, tr("%1 has changed on disk. Save over it?").arg(m_document.fileName()),
                  tr("The changes that were made outside this window will be lost."),
                  QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel)
                  == QMessageBox::Save;
}

bool FileCommands::saveTo(const QString &path)
{
    const bool isOwnFile = QFileInfo(path) == QFileInfo(m_document.source().path);
    if (isOwnFile && (!mayOverwrite() || (m_document.isLossy() && !mayAlterBytes())))
        return false;
    try {
        m_document.save(path);
        return true;
    } catch (const Rejection &rejection) {
        emit failed(Wording::inFull(rejection.diagnostic()));
        return false;
    }
}

bool FileCommands::mayAlterBytes()
{
    return ask(m_window, tr("Saving will change more of %1 than you edited.").arg(m_document.fileName()),
               tr("The file is not UTF-8 throughout, or it mixes kinds of line end. It would be written as "
                  "UTF-8 with one kind, and bytes that could not be read would be lost."),
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel)
           == QMessageBox::Save;
}

} // namespace gcnscope
