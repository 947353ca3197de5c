#include "core/toolchain/CompilationDatabase.h"

#include "core/toolchain/Flags.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextStream>

namespace gcnscope {
namespace {

struct CompilationDatabase {
    Q_DECLARE_TR_FUNCTIONS(CompilationDatabase)
};

const QString fileName = "compile_commands.json";

QString findDatabase(const FrontEndJob &job)
{
    if (const QString &chosen = job.settings.compileCommands; !chosen.isEmpty())
        return QFileInfo(chosen).isDir() ? QDir(chosen).filePath(fileName) : chosen;
    if (!QFileInfo::exists(job.source.path) || job.source.path.startsWith(':'))
        return {};
    QDir folder = QFileInfo(job.source.path).absoluteDir();
    do {
        for (const QString &candidate : {folder.filePath(fileName), folder.filePath("build/" + fileName)}) {
            if (QFileInfo(candidate).isFile())
                return candidate;
        }
    } while (folder.cdUp());
    return {};
}

/// A header for -include that is not in the directory is on the include path.
QString located(const QString &path, const QDir &directory)
{
    return directory.exists(path) || !path.contains(QRegularExpression(R"(\.\w+$)"))
               ? QDir::cleanPath(directory.absoluteFilePath(path))
               : path;
}

/// Throws a Rejection.
QJsonArray readEntries(const QString &path)
{
    const auto failure = [&](const QString &reason) {
        return Rejection(CompilationDatabase::tr("Cannot read the compilation database: %1").arg(reason),
                         {path});
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw failure(file.errorString());
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QTextStream(&file).readAll().toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        throw failure(error.errorString());
    const QJsonArray entries = document.array();
    const auto isEntry = [](const QJsonValue &entry) {
        return entry["directory"].isString() && entry["file"].isString()
               && (entry["arguments"].isArray() || entry["command"].isString());
    };
    if (!document.isArray() || !std::all_of(entries.begin(), entries.end(), isEntry))
        throw failure(
            CompilationDatabase::tr("It is not a list of commands, each with its directory and file."));
    return entries;
}

/// Gives the flags that were refused.
QStringList sortFlags(const QJsonValue &entry, const QDir &directory, QStringList &taken)
{
    const QStringList words = entry["arguments"].isArray()
                                  ? entry["arguments"].toVariant().toStringList()
                                  : splitFlags(entry["command"].toString(), Quoting::Shell);
    QStringList refused;
    for (Flag flag : parseFlags(words.mid(1))) {
        if (flag.isInclude())
            flag.value = located(flag.value, directory);
        if (flag.describesSource())
            taken += flag.words();
        else if (flag.kind != Flag::Kind::Routine && flag.kind != Flag::Kind::Tuning)
            refused << flag.words().join(' ');
    }
    return refused;
}

} // namespace

DatabaseFlags flagsFromDatabase(const FrontEndJob &job)
{
    DatabaseFlags result{job.settings.compileCommands == "none" ? QString() : findDatabase(job)};
    if (result.database.isEmpty())
        return result;
    const Location place{result.database};
    const bool isChosen = !job.settings.compileCommands.isEmpty();

    QJsonArray entries;
    try {
        entries = readEntries(result.database);
    } catch (const Rejection &rejection) {
        if (isChosen)
            throw;
        result.diagnostics << Diagnostic{Severity::Warning, rejection.diagnostic().message, place};
        return result;
    }

    const QDir home = QFileInfo(result.database).absoluteDir();
    const QFileInfo source(job.source.path);
    for (const QJsonValue entry : std::as_const(entries)) {
        const QDir directory(home.absoluteFilePath(entry["directory"].toString()));
        if (QFileInfo(directory, entry["file"].toString()) != source)
            continue;
        const QStringList refused = sortFlags(entry, directory, result.flags);
        result.diagnostics << Diagnostic{
            Severity::Note,
            CompilationDatabase::tr("Flags from the compilation database: %1").arg(result.flags.join(' ')),
            place};
        if (!refused.isEmpty()) {
            const QString message = CompilationDatabase::tr(
                "These flags of the compilation database are ignored, since only includes, defines and "
                "language and math options are taken from it: %1");
            result.diagnostics << Diagnostic{Severity::Warning, message.arg(refused.join(' ')), place};
        }
        return result;
    }
    if (isChosen)
        result.diagnostics << Diagnostic{
            Severity::Warning,
            CompilationDatabase::tr("The compilation database has no entry for this file."), place};
    return result;
}

QString withAbsolutePaths(const QString &cflags)
{
    return withIncludes(cflags, [](Flag &flag) { flag.value = located(flag.value, QDir::current()); });
}

QString standaloneFlags(const FrontEndJob &job)
{
    QStringList flags = flagsFromDatabase(job).flags;
    if (splitFlags(job.settings.cflags).indexOf(processorFlag()) >= 0)
        flags.removeIf([](const QString &flag) { return flag.contains(processorFlag()); });
    return (joinFlags(flags) + ' ' + withAbsolutePaths(job.settings.cflags)).trimmed();
}

} // namespace gcnscope
