#include "core/toolchain/Flags.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Packing.h"
#include "core/workspace/Workspace.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

#include <utime.h>

namespace gcnscope {
namespace {

struct Unpacking {
    Q_DECLARE_TR_FUNCTIONS(Unpacking)
};

constexpr int daysToKeep = 30;

QString unpackingFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/workspaces/";
}

bool staysInside(const QString &path)
{
    const QStringList parts = path.split('/');
    return !parts.contains(QString()) && !parts.contains("..") && !parts.contains(".");
}

/// Named after what it holds, so that opening a workspace again finds its files in place.
QString folderFor(const FilesByPath &files)
{
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const auto &[path, content] : files.asKeyValueRange()) {
        digest.addData(path.toUtf8() + '\0' + QByteArray::number(content.size()) + '\0');
        digest.addData(content);
    }
    return unpackingFolder() + digest.result().toHex().left(24);
}

void place(const QString &path, const QByteArray &content, const QString &workspacePath)
{
    if (QFile present(path); present.open(QIODevice::ReadOnly) && present.readAll() == content)
        return;
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0 || !file.commit())
        throw Rejection(
            Unpacking::tr("Cannot unpack the workspace into %1: %2.").arg(path, file.errorString()),
            {workspacePath});
}

void renewFolderOf(const QString &path)
{
    if (const QString folder = unpackedFolderOf(path); !folder.isEmpty())
        utime(QFile::encodeName(folder).constData(), nullptr);
}

void keepOnlyRecent(const QString &inUse)
{
    renewFolderOf(inUse);
    const QDateTime limit = QDateTime::currentDateTime().addDays(-daysToKeep);
    const QDir folder(unpackingFolder());
    for (const QFileInfo &entry :
         folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (entry.lastModified() < limit && entry.filePath() != inUse)
            QDir(entry.filePath()).removeRecursively();
    }
}

} // namespace

SavedWorkspace unpack(SavedWorkspace packed, const QString &path)
{
    Source &source = packed.source;
    FilesByPath files = std::exchange(packed.includes, {});
    files[source.path] = source.content;
    for (const QString &name : files.keys()) {
        if (!staysInside(name))
            throw Rejection(
                Unpacking::tr("The workspace is damaged: the path “%1” leads out of it.").arg(name), {path});
    }
    // clang would take a name that starts with a dash for a flag.
    static const QRegularExpression plainName(R"(^[\w<][^/]*$)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    if (files.size() == 1 && source.isText() && source.path.contains(plainName))
        return packed;

    const QDir folder(folderFor(files));
    const auto inFolder = [&](const QString &name) { return QDir::cleanPath(folder.path() + '/' + name); };
    for (const auto &[name, content] : std::as_const(files).asKeyValueRange())
        place(inFolder(name), content, path);
    keepOnlyRecent(folder.path());

    source.path = inFolder(source.path);
    if (source.format == Format::Binary)
        source.content.clear();
    if (QString &otherFile = packed.selection.anchor.otherFile; !otherFile.isEmpty())
        otherFile = inFolder(otherFile);
    for (VariantSpec &variant : packed.variants) {
        variant.settings.cflags = withIncludes(variant.settings.cflags, [&](Flag &flag) {
            const QString name = QDir::cleanPath(flag.value);
            if (files.contains(name)
                || (flag.kind == Flag::Kind::IncludeFolder && (name == "." || staysInside(name))))
                flag.value = inFolder(name);
            // One that holds no file itself may still be the start of "../common.h".
            if (flag.kind == Flag::Kind::IncludeFolder && staysInside(name))
                folder.mkpath(flag.value);
        });
    }
    return packed;
}

QString unpackedFolderOf(const QString &sourcePath)
{
    const QString parent = unpackingFolder();
    return sourcePath.startsWith(parent) ? sourcePath.left(sourcePath.indexOf('/', parent.size()))
                                         : QString();
}

bool isUnpackedWith(const QString &path, const QString &sourcePath)
{
    const QString folder = unpackedFolderOf(sourcePath);
    return !folder.isEmpty() && unpackedFolderOf(path) == folder;
}

void renewUnpackedFolders(const SavedWorkspace &saved)
{
    renewFolderOf(saved.source.path);
    for (const VariantSpec &variant : saved.variants) {
        for (const Flag &flag : parseFlags(splitFlags(variant.settings.cflags)))
            renewFolderOf(flag.value);
    }
}

void followOutOfCache(Workspace &workspace, const QString &formerPath)
{
    if (unpackedFolderOf(formerPath).isEmpty()
        || !applies(SettingGroup::FrontEnd, workspace.document().source().format))
        return;
    QList<VariantSpec> variants = workspace.variantSpecs();
    for (VariantSpec &variant : variants) {
        QString &flags = variant.settings.cflags;
        flags = (joinFlags({"-iquote", QFileInfo(formerPath).path()}) + ' ' + flags).trimmed();
    }
    workspace.setVariants(variants, workspace.selection().variant);
}

} // namespace gcnscope
