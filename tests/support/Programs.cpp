#include "tests/support/Programs.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace gcnscope::test {

QJsonObject Run::json() const
{
    return QJsonDocument::fromJson(out).object();
}

Run run(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QByteArray outputOf(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    const Run result = run(program, arguments, input);
    if (result.status != 0)
        qFatal("%s %s failed: %s", qPrintable(program), qPrintable(arguments.join(' ')),
               result.err.left(2000).constData());
    return result.out;
}

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/gcnscope-cli";
}

Run cli(const QStringList &arguments, const QByteArray &input)
{
    return run(cliPath(), arguments, input);
}

const QTemporaryDir &scratch()
{
    static const QTemporaryDir folder(QDir::tempPath() + "/gcnscope test-XXXXXX");
    return folder;
}

QString writeFile(const QString &name, const QByteArray &content)
{
    QFile file(QDir(scratch().path()).filePath(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly)
        || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QString sourcePath(const QString &relative)
{
    return GCNSCOPE_SOURCE_DIR "/" + relative;
}

QStringList examplePaths()
{
    QStringList paths;
    for (const QFileInfo &file : QDir(sourcePath("resources/examples")).entryInfoList(QDir::Files))
        paths << file.filePath();
    return paths;
}

} // namespace gcnscope::test
