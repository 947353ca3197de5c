#include "core/workspace/Document.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

namespace gcnscope {
namespace {

constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

QByteArray digestOf(const QByteArray &content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256);
}

} // namespace

Document::Document()
{
    connect(&m_watcher, &FileWatcher::changed, this, &Document::checkDisk);
}

QString Document::text() const
{
    return m_source.isText() ? QString::fromUtf8(m_source.content) : QString();
}

QString Document::fileName() const
{
    return QFileInfo(m_source.path).fileName();
}

int Document::lineOf(const Diagnostic &diagnostic) const
{
    return diagnostic.location.file == m_source.path ? diagnostic.location.line : 0;
}

void Document::open(const QString &path)
{
    const QDateTime readAt = QDateTime::currentDateTime();
    reset(Source::read(path));
    if (path != "-" && QFileInfo(path).isFile()) {
        watchFile(readAt);
        takeAsSaved(m_source);
    }
    emit opened();
}

void Document::open(const Source &source)
{
    reset(source);
    emit opened();
}

void Document::openText(const QString &text)
{
    static const QMap<Format, QString> extensions{{Format::OpenCl, ".cl"},
                                                  {Format::Hip, ".hip"},
                                                  {Format::Ir, ".ll"},
                                                  {Format::Mir, ".mir"},
                                                  {Format::Assembly, ".s"}};
    Source source = Source::fromBytes(tr("pasted"), text.toUtf8());
    source.path += extensions.value(source.format);
    open(source);
}

void Document::setText(const QString &text)
{
    QByteArray content = text.toUtf8();
    if (!m_source.isText() || content == m_source.content)
        return;
    m_source.content = std::move(content);
    emit edited();
}

void Document::save(const QString &path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(encoded(m_source.content)) < 0 || !file.commit())
        throw Rejection(tr("Cannot save the file: %1.").arg(file.errorString()), {path});

    const bool hasMoved = m_source.path != path;
    m_source.path = path;
    m_savedContent = m_source.content;
    m_isLossy = false;
    watchFile(QDateTime::currentDateTime());
    setDisk(Disk::InStep);
    if (hasMoved)
        emit edited();
    emit saved();
}

void Document::markSaved()
{
    Q_ASSERT(!m_hasFile);
    m_savedContent = m_source.content;
    emit saved();
}

void Document::checkDisk()
{
    if (!m_hasFile)
        return;
    const std::optional<Source> onDisk = readFile();
    if (!onDisk) {
        setDisk(Disk::Lost);
    } else if (onDisk->format != Format::Binary
               && (onDisk->content == m_savedContent || onDisk->content == m_source.content)) {
        // Our own save, or a change that leaves the text as it was.
        takeAsSaved(*onDisk);
    } else if (hasEdits()) {
        setDisk(Disk::Changed);
    } else {
        takeAsText(*onDisk);
    }
}

void Document::reload()
{
    if (const std::optional<Source> onDisk = readFile())
        takeAsText(*onDisk);
    else
        setDisk(Disk::Lost);
}

void Document::keepEdits()
{
    if (const std::optional<Source> onDisk = readFile())
        takeAsSaved(*onDisk);
    else
        setDisk(Disk::Lost);
}

Draft Document::draft() const
{
    Draft draft{m_source, m_hasFile, digestOf(m_savedContent), QDateTime::currentDateTime()};
    if (m_hasFile)
        draft.source.path = QFileInfo(m_source.path).absoluteFilePath();
    return draft;
}

void Document::restore(const Draft &draft)
{
    // Text without a file has nothing else to say what the edits started from.
    const bool editsOpenText = !draft.hasFile && digestOf(m_savedContent) == draft.savedDigest;
    const QByteArray saved = editsOpenText ? m_savedContent : QByteArray();
    Source source = draft.source;
    // A workspace is unpacked into another folder once it has been saved with other text.
    if (editsOpenText && !m_hasFile && QFileInfo(source.path).fileName() == fileName())
        source.path = m_source.path;
    reset(source);
    m_savedContent = saved;
    if (draft.hasFile) {
        watchFile(QDateTime::currentDateTime());
        const std::optional<Source> onDisk = readFile();
        if (onDisk && digestOf(onDisk->content) == draft.savedDigest)
            takeAsSaved(*onDisk);
        else
            checkDisk();
    }
    emit opened();
}

void Document::reset(const Source &source)
{
    m_source = source;
    m_savedContent = source.content;
    m_hasFile = m_hasBom = m_hasCrLf = m_isLossy = false;
    m_disk = Disk::InStep;
    m_watcher.watch({}, {});
}

void Document::watchFile(const QDateTime &readAt)
{
    m_hasFile = true;
    m_watcher.watch({m_source.path}, readAt);
}

std::optional<Source> Document::readFile() const
{
    try {
        return QFileInfo(m_source.path).isFile() ? std::optional(Source::read(m_source.path)) : std::nullopt;
    } catch (const Rejection &) {
        return std::nullopt;
    }
}

void Document::takeAsSaved(const Source &onDisk)
{
    m_savedContent = onDisk.content;
    if (QFile file(onDisk.path); onDisk.isText() && file.open(QIODevice::ReadOnly)) {
        const QByteArray bytes = file.readAll();
        m_hasBom = bytes.startsWith(byteOrderMark);
        m_hasCrLf = bytes.contains("\r\n");
        // An editor turns the last two into ordinary line ends.
        m_isLossy = encoded(onDisk.content) != bytes || onDisk.content.contains('\r')
                    || onDisk.content.contains("\u2029");
    }
    setDisk(Disk::InStep);
}

void Document::takeAsText(const Source &onDisk)
{
    const bool isSameFormat = std::exchange(m_source, onDisk).format == onDisk.format;
    takeAsSaved(onDisk);
    if (isSameFormat) {
        emit reloaded();
        emit edited();
    } else {
        emit opened();
    }
}

void Document::setDisk(Disk disk)
{
    m_disk = disk;
    emit diskChanged();
}

QByteArray Document::encoded(QByteArray content) const
{
    if (m_hasCrLf)
        content.replace("\n", "\r\n");
    return m_hasBom ? content.prepend(byteOrderMark) : content;
}

} // namespace gcnscope
