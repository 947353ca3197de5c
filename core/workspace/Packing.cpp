#include "core/workspace/Packing.h"

#include "core/toolchain/CompilationDatabase.h"
#include "core/toolchain/Flags.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Workspace.h"

#include <QDir>
#include <QRegularExpression>

namespace gcnscope {
namespace {

/// The second group is the opening quote or bracket, and the third the name.
const QRegularExpression includeDirective(
    R"((?m)(^(?:\x{feff})?[ \t]*#[ \t]*(?:include|include_next|embed)|__has_include[ \t]*\()[ \t]*([\x22<])([^\x22>\n]+))");

bool isWithin(const QString &path, const QString &folder)
{
    return folder == "/" || path == folder || path.startsWith(folder + '/');
}

QString cleanAbsolute(const QString &path, const QDir &folder = QDir::current())
{
    return QDir::cleanPath(folder.absoluteFilePath(path));
}

class Packer
{
    Q_DECLARE_TR_FUNCTIONS(Packer)

public:
    Packer(const Workspace &workspace, const SavedView &view, const ReceivedFiles &received)
        : m_workspace(workspace),
          m_received(received),
          m_saved(capture(workspace, view)),
          m_sourcePath(cleanAbsolute(m_saved.source.path)),
          m_root(QFileInfo(m_sourcePath).path())
    {
        if (const QString folder = unpackedFolderOf(m_sourcePath); m_received && !folder.isEmpty())
            m_root = folder;
    }

    SavedWorkspace pack()
    {
        Source &source = m_saved.source;
        for (VariantSpec &variant : m_saved.variants)
            variant.settings = applicableTo(source.format, variant.settings);
        if (applies(SettingGroup::FrontEnd, source.format))
            packIncludes();
        else if (source.format == Format::Binary && source.content.isEmpty())
            source.content = read(m_sourcePath);
        else
            packOriginals();
        source.path = relative(m_sourcePath);
        FilesByPath includes = m_received.value_or(FilesByPath());
        includes.insert(m_saved.includes);
        m_saved.includes = includes;

        Anchor &anchor = m_saved.selection.anchor;
        anchor.otherFile = m_storedPaths.value(anchor.otherFile);
        if (anchor.otherFile.isEmpty())
            anchor.otherLine = 0;
        return m_saved;
    }

    const QStringList &leftOut() const { return m_leftOut; }

private:
    QString relative(const QString &path) const { return QDir(m_root).relativeFilePath(path); }
    bool isReceived(const QString &path) const { return m_received && isUnpackedWith(path, m_sourcePath); }
    bool mayEmbed(const QString &path) const { return !m_received || isReceived(path); }

    QByteArray read(const QString &path)
    {
        QFile file(path);
        m_bytes += file.size();
        // Before reading, and with what Base64 would make of it.
        checkWorkspaceSize(m_bytes * 4 / 3, ++m_fileCount, path);
        if (!file.open(QIODevice::ReadOnly))
            throw Rejection(tr("Cannot read this file for the workspace: %1.").arg(file.errorString()),
                            {path});
        return file.readAll();
    }

    /// The sources that the line table of IR names, which are looked for beside it.
    void packOriginals()
    {
        for (const QString &path : m_workspace.linkedFiles()) {
            const QString file = cleanAbsolute(path);
            const QString name = m_received ? relative(file) : QFileInfo(path).fileName();
            if (mayEmbed(file) && name != relative(m_sourcePath) && !m_saved.includes.contains(name)) {
                m_saved.includes[name] = read(m_received ? file : path);
                m_storedPaths[path] = name;
            }
        }
    }

    void packIncludes()
    {
        for (int index = 0; index < m_saved.variants.size(); ++index)
            findIncludesOf(index);
        for (const QString &path : m_found.keys())
            widenRootTo(QFileInfo(path).path());
        m_usedFolders.removeIf(
            [this](const QString &folder) { return isToolchains(folder) || !mayEmbed(folder); });
        for (const QString &folder : std::as_const(m_usedFolders))
            widenRootTo(folder);

        for (const auto &[path, content] : std::as_const(m_found).asKeyValueRange()) {
            m_storedPaths[path] = relative(path);
            m_saved.includes[relative(path)] = withRelativeIncludes(content, path);
        }
        m_saved.source.content = withRelativeIncludes(m_saved.source.content, m_sourcePath);
        for (VariantSpec &variant : m_saved.variants) {
            if (variant.pin)
                variant.pin->content = withRelativeIncludes(variant.pin->content, m_sourcePath);
            variant.settings.cflags = withIncludes(variant.settings.cflags, [this](Flag &flag) {
                if (m_found.contains(flag.value) || m_usedFolders.contains(flag.value)
                    || isReceived(flag.value))
                    flag.value = asFlagValue(relative(flag.value));
                else if (flag.kind == Flag::Kind::IncludeFolder && !isToolchains(flag.value))
                    flag.value.clear();
            });
        }
    }

    static QString asFlagValue(const QString &path)
    {
        return path.startsWith('-') || path.startsWith('@') ? "./" + path : path;
    }

    /// The text is searched as well as the compile's own list, which lacks what another GPU of the matrix
    /// would include, what -isystem finds, and everything if the source has an error.
    void findIncludesOf(int index)
    {
        Settings &settings = m_saved.variants[index].settings;
        const FrontEndJob job{m_saved.sourceOf(m_saved.variants[index]), settings};
        settings.cflags = standaloneFlags(job);
        settings.compileCommands.clear();
        const QList<Flag> flags = parseFlags(splitFlags(settings.cflags));
        m_folders.clear();
        m_searched.clear();
        for (const Flag &flag : flags) {
            if (flag.kind == Flag::Kind::IncludeFolder)
                m_folders << cleanAbsolute(flag.value);
        }

        for (const Flag &flag : flags) {
            if (flag.kind == Flag::Kind::IncludeFile)
                lookFor(flag.value);
        }
        search(job.source.content, m_sourcePath);
        if (const Unit *unit = m_workspace.variant(index).result().unit.get()) {
            const QString database = flagsFromDatabase(job).database;
            for (const QString &path : unit->dependencies) {
                if (QFileInfo(path) != QFileInfo(database) && !m_searched.contains(cleanAbsolute(path)))
                    takeNamedByMacro(cleanAbsolute(path));
            }
        }
    }

    void search(const QByteArray &content, const QString &path)
    {
        for (const QRegularExpressionMatch &match :
             includeDirective.globalMatch(QString::fromUtf8(content))) {
            const bool isQuoted = match.captured(2) != "<" && !match.captured(1).endsWith("next");
            if (!isQuoted || !take(cleanAbsolute(match.captured(3), QFileInfo(path).dir())))
                lookFor(match.captured(3));
        }
    }

    /// In every folder, which spares knowing the order in which clang searches them.
    void lookFor(const QString &name)
    {
        if (QDir::isAbsolutePath(name)) {
            take(QDir::cleanPath(name));
            return;
        }
        for (const QString &folder : std::as_const(m_folders)) {
            if (take(cleanAbsolute(name, folder)))
                m_usedFolders << folder;
        }
    }

    void takeNamedByMacro(const QString &path)
    {
        if (!take(path))
            return;
        for (const QString &folder : std::as_const(m_folders)) {
            if (isWithin(path, folder))
                m_usedFolders << folder;
        }
    }

    /// Gives whether there is such a file within reach.
    bool take(const QString &path)
    {
        if (!QFileInfo(path).isFile())
            return false;
        if (!mayEmbed(path)) {
            if (path != m_sourcePath && !isToolchains(path) && !m_leftOut.contains(path))
                m_leftOut << path;
            return false;
        }
        if (path == m_sourcePath || isToolchains(path) || m_searched.contains(path))
            return true;
        m_searched << path;
        if (!m_found.contains(path))
            m_found[path] = read(path);
        search(m_found.value(path), path);
        return true;
    }

    /// The other machine has headers of its own there.
    bool isToolchains(const QString &path) const
    {
        static const QRegularExpression system("^/usr/(include|lib)(/|$)|^/opt/rocm");
        const QString rocm = m_workspace.variant().settings().rocmPath;
        return !isWithin(path, QFileInfo(m_sourcePath).path())
               && (path.contains(system) || (!rocm.isEmpty() && isWithin(path, cleanAbsolute(rocm))));
    }

    void widenRootTo(const QString &folder)
    {
        while (!isWithin(folder, m_root))
            m_root = QFileInfo(m_root).path();
    }

    /// An absolute path in a directive would lead nowhere on another machine.
    QByteArray withRelativeIncludes(QByteArray content, const QString &path) const
    {
        for (const QRegularExpressionMatch &match :
             includeDirective.globalMatch(QString::fromUtf8(content))) {
            const QString name = match.captured(3);
            if (m_found.contains(QDir::cleanPath(name))) {
                const QString written = match.captured(2) + name + (match.captured(2) == "<" ? '>' : '"');
                content.replace(written.toUtf8(),
                                '"' + QFileInfo(path).dir().relativeFilePath(name).toUtf8() + '"');
            }
        }
        return content;
    }

    const Workspace &m_workspace;
    ReceivedFiles m_received;
    SavedWorkspace m_saved;
    QString m_sourcePath;
    QString m_root; ///< The deepest folder that holds all.
    QMap<QString, QByteArray> m_found; ///< By absolute path.
    QMap<QString, QString> m_storedPaths; ///< By the same.
    QStringList m_usedFolders; ///< Those of the flags in which something was found.
    QStringList m_folders; ///< Of one variant's flags.
    QSet<QString> m_searched; ///< With those.
    QStringList m_leftOut;
    qint64 m_bytes = 0;
    qsizetype m_fileCount = 0;
};

} // namespace

void checkWorkspaceSize(qint64 bytes, qsizetype includeCount, const QString &path)
{
    if (bytes > maxWorkspaceBytes || includeCount > maxWorkspaceIncludes) {
        throw Rejection(Packer::tr("A workspace is limited to %1 MiB and %L2 included files.")
                            .arg(maxWorkspaceBytes >> 20)
                            .arg(maxWorkspaceIncludes),
                        {path});
    }
}

SavedWorkspace pack(const Workspace &workspace, const SavedView &view, const ReceivedFiles &received,
                    QStringList *leftOut)
{
    Packer packer(workspace, view, received);
    SavedWorkspace packed = packer.pack();
    if (leftOut)
        *leftOut = packer.leftOut();
    return packed;
}

} // namespace gcnscope
