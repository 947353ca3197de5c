#pragma once

#include <QObject>
#include <QUrl>

#include <functional>

namespace gcnscope {

class Document;
class WorkspaceCommands;
struct Source;

/// Opening and saving as the user meets them: with dialogs, and never losing work without asking.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(Document &document, WorkspaceCommands &workspaces, QWidget &window);

    void chooseAndOpen();
    void open(const QString &path);
    void openExample(const Source &example);
    void openClipboard();
    /// What was dropped or pasted: the first of some files, a file's path, or the text itself.
    void openData(const QList<QUrl> &urls, const QString &text);
    /// Each returns whether the text was saved.
    bool save();
    bool saveAs();
    /// Offers to save any edits. False if the user would rather stay.
    bool mayDropChanges();

    /// From now on, notes each file that is opened or saved among the preferences.
    void keepRecentFiles();
    /// Newest first.
    QStringList recentFiles() const;
    void clearRecentFiles();

signals:
    void failed(const QString &message);

private:
    /// `open` may throw a Rejection.
    void replaceDocument(const std::function<void()> &open);
    /// The same for what is no workspace.
    void replaceSource(const std::function<void()> &open);
    /// Where dialogs start.
    QString folder() const;
    void noteRecentFile(const QString &path);
    bool mayOverwrite();
    bool saveTo(const QString &path);
    bool mayAlterBytes();

    Document &m_document;
    WorkspaceCommands &m_workspaces;
    QWidget &m_window;
    bool m_keepsRecentFiles = false;
};

} // namespace gcnscope
