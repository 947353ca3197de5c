#include "core/workspace/WorkspaceFile.h"

#include "core/toolchain/Untrusted.h"
#include "core/workspace/Packing.h"
#include "core/workspace/WorkspaceJson.h"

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
    return {unpack(std::move(packed), path), warning};
}

QString writeWorkspace(const QString &path, const SavedWorkspace &packed)
{
    const QByteArray bytes = QJsonDocument(toJson(packed)).toJson();
    checkWorkspaceSize(bytes.size(), packed.includes.size(), path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        throw Rejection(WorkspaceFile::tr("Cannot save the workspace: %1.").arg(file.errorString()), {path});
    QList<VariantSpec> variants = packed.variants;
    return vet(variants);
}

} // namespace gcnscope
