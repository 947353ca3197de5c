#pragma once

#include "core/model/Diagnostic.h"
#include "core/workspace/Drafts.h"
#include "core/workspace/FileWatcher.h"

#include <QObject>

namespace gcnscope {

/// The source that the user has open, and its relation to the file that it came from.
/// It follows changes to that file, unless that would lose edits.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Disk : quint8 {
        InStep,
        Changed, ///< The file and the text have both changed. `reload` or `keepEdits` settles which counts.
        Lost, ///< The file is gone, or cannot be read.
    };

    Document();

    const Source &source() const { return m_source; }
    QString text() const;
    /// The content without the unsaved edits.
    const QByteArray &savedContent() const { return m_savedContent; }
    QString fileName() const;
    /// False for an example and for piped or pasted text, which need a name before they can be saved.
    bool hasFile() const { return m_hasFile; }
    Disk disk() const { return m_disk; }
    /// Whether closing it would lose text.
    bool isModified() const { return hasEdits() || (m_disk == Disk::Lost && m_source.isText()); }
    /// Whether the file has bytes that the text does not hold, such as those of another encoding,
    /// so that saving over it changes more than the user's edits.
    bool isLossy() const { return m_isLossy; }
    /// The line of the text that a diagnostic points at; 0 if it points elsewhere.
    int lineOf(const Diagnostic &diagnostic) const;

    /// Throws a Rejection, and then keeps what was open.
    void open(const QString &path);
    /// Opens a source that has no file.
    void open(const Source &source);
    /// The same for pasted or dropped text, which is named after its language. Throws a Rejection.
    void openText(const QString &text);
    void setText(const QString &text);
    /// Writes all or nothing, with the line ends and byte order mark that the file had. Throws a Rejection.
    void save(const QString &path);
    /// For text without a file, which has been stored in a workspace.
    void markSaved();

    /// Looks at the file now, without waiting to hear of a change.
    void checkDisk();
    /// Takes the file's text in place of the edits.
    void reload();
    /// Lets the edits stand, so that saving will replace the changed file.
    void keepEdits();

    Draft draft() const;
    /// Opens a draft's file, if it can, with the draft's text as unsaved edits.
    void restore(const Draft &draft);

signals:
    /// Another source has taken this one's place.
    void opened();
    /// What there is to compile has changed: the text, or the path that includes are searched beside.
    void edited();
    /// The text is now the changed file's. `edited` follows.
    void reloaded();
    void saved();
    /// `disk`, and with it `isModified`, may have changed.
    void diskChanged();

private:
    bool hasEdits() const { return m_source.content != m_savedContent; }
    void reset(const Source &source);
    void watchFile(const QDateTime &readAt);
    std::optional<Source> readFile() const;
    void takeAsSaved(const Source &onDisk);
    void takeAsText(const Source &onDisk);
    void setDisk(Disk disk);
    QByteArray encoded(QByteArray content) const;

    Source m_source;
    QByteArray m_savedContent;
    FileWatcher m_watcher;
    Disk m_disk = Disk::InStep;
    bool m_hasFile = false;
    bool m_hasBom = false;
    bool m_hasCrLf = false;
    bool m_isLossy = false;
};

} // namespace gcnscope
