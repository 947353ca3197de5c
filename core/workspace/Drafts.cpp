#include "core/workspace/Drafts.h"

#include "core/workspace/Languages.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

#include <fcntl.h>
#include <unistd.h>

namespace gcnscope {
namespace {

/// QSaveFile syncs the content, but not the folder's entry that names it.
void syncFolderOf(const QString &path)
{
    const int folder = open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

} // namespace

std::optional<Draft> readDraft(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject stored = QJsonDocument::fromJson(file.readAll()).object();
    const QString language = stored["language"].toString();
    if (stored["format"].toInt() != Draft::formatVersion || !storedLanguages.contains(language)
        || !Source{.format = storedLanguages[language]}.isText() || !stored["text"].isString()
        || stored["path"].toString().isEmpty())
        return std::nullopt;
    return Draft{
        .source = {stored["path"].toString(), storedLanguages[language], stored["text"].toString().toUtf8()},
        .hasFile = stored["hasFile"].toBool(),
        .savedDigest = QByteArray::fromHex(stored["savedDigest"].toString().toLatin1()),
        .time = QDateTime::fromString(stored["time"].toString(), Qt::ISODateWithMs)};
}

QString writeDraft(const QString &path, const Draft &draft)
{
    const QJsonObject stored{{"format", Draft::formatVersion},
                             {"path", draft.source.path},
                             {"language", storedLanguages.key(draft.source.format)},
                             {"hasFile", draft.hasFile},
                             {"savedDigest", QString::fromLatin1(draft.savedDigest.toHex())},
                             {"time", draft.time.toUTC().toString(Qt::ISODateWithMs)},
                             {"text", QString::fromUtf8(draft.source.content)}};
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(QJsonDocument(stored).toJson()) < 0 || !file.commit()) {
        return file.errorString();
    }
    syncFolderOf(path);
    return {};
}

} // namespace gcnscope
