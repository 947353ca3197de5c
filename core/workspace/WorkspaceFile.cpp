#include "core/workspace/WorkspaceFile.h"

#include "core/toolchain/Untrusted.h"
#include "core/workspace/Packing.h"
#include "core/workspace/WorkspaceJson.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

namespace gcnscope {
namespace {

struct WorkspaceFile {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceFile)
};

constexpr int signatureBytes = 256;

/// Gives the warning.
QString vet(QList<VariantSpec> &variants)
{
    QStringList dropped;
    for (VariantSpec &variant : variants) {
        const VettedSettings checked = vetted(variant.settings);
        variant.settings = checked.settings;
        dropped += checked.dropped;
    }
    return whyDropped(dropped);
}

/// A lecturer's course travels beside the workspace file, so its folder is stored relative to that.
void changeCourseFolder(SavedView &view, const std::function<QString(const QString &)> &change)
{
    QVariantMap lesson = view.paneOptions.value("lesson").toMap();
    if (const QString folder = lesson.value("course").toString(); !folder.isEmpty()) {
        lesson["course"] = change(folder);
        view.paneOptions["lesson"] = lesson;
    }
}

} // namespace

bool isWorkspaceFile(const QString &path)
{
    if (path.endsWith(workspaceSuffix, Qt::CaseInsensitive))
        return true;
    // What is read from a pipe would be missing from the source.
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && isWorkspaceText(QTextStream(file.read(signatureBytes)).readAll());
}

bool isWorkspaceText(const QString &text)
{
    static const QRegularExpression signature(R"(^\s*\{\s*"application"\s*:\s*"gcnscope")");
    return text.left(signatureBytes).contains(signature);
}

OpenedWorkspace readWorkspace(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Rejection(WorkspaceFile::tr("Cannot read the workspace: %1.").arg(file.errorString()), {path});
    checkWorkspaceSize(file.size(), 0, path);
    return parseWorkspace(file.read(file.size() > 0 ? file.size() : maxWorkspaceBytes + 1), path);
}

OpenedWorkspace parseWorkspace(const QByteArray &bytes, const QString &path)
{
    checkWorkspaceSize(bytes.size(), 0, path);
    SavedWorkspace packed = fromJson(parseWorkspaceJson(bytes, path), path);
    checkWorkspaceSize(bytes.size(), packed.includes.size(), path);
    const QString warning = vet(packed.variants);
    changeCourseFolder(packed.view, [&](const QString &folder) {
        return QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(folder));
    });
    return {unpack(packed, path), warning, packed.includes};
}

QString writeWorkspace(const QString &path, const SavedWorkspace &packed)
{
    SavedWorkspace stored = packed;
    changeCourseFolder(stored.view, [&](const QString &folder) {
        return QFileInfo(path).absoluteDir().relativeFilePath(folder);
    });
    const QByteArray bytes = QJsonDocument(toJson(stored)).toJson();
    checkWorkspaceSize(bytes.size(), packed.includes.size(), path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        throw Rejection(WorkspaceFile::tr("Cannot save the workspace: %1.").arg(file.errorString()), {path});
    return vet(stored.variants);
}

} // namespace gcnscope
