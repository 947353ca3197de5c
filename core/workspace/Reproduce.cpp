#include "core/workspace/Reproduce.h"

#include "core/model/Shell.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Workspace.h"

#include <QDir>
#include <QLocale>
#include <QSaveFile>

namespace gcnscope {
namespace {

struct Reproduce {
    Q_DECLARE_TR_FUNCTIONS(Reproduce)
};

void write(const QString &path, const QByteArray &content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0 || !file.commit())
        throw Rejection(Reproduce::tr("Cannot save the reproducer: %1.").arg(file.errorString()), {path});
}

} // namespace

QString commandLineFor(const Workspace &workspace)
{
    const Source &source = workspace.document().source();
    const Kernel *kernel = workspace.kernel();
    return commandLineFor({source, applicableTo(source.format, workspace.variant().settings()),
                           workspace.limits(), kernel ? kernel->function.name : QString()},
                          workspace.variant().launch());
}

QString commandLineFor(const Request &request, const Launch &launch)
{
    QStringList words{"gcnscope-cli", "compile", request.source.path};
    const auto addNumber = [&](const char *option, double value, double byDefault) {
        if (value != byDefault)
            words << option << QString::number(value, 'f', QLocale::FloatingPointShortest);
    };

    if (!request.only.isEmpty())
        words << "-k" << request.only;
    words += request.settings.commandLineOptions();
    addNumber("--workgroup-size", launch.workgroupSize.value_or(0), 0);
    addNumber("--dynamic-lds", launch.dynamicLds, 0);
    addNumber("--timeout", request.limits.seconds, Limits().seconds);
    addNumber("--memory-limit", request.limits.memoryMib, Limits().memoryMib);
    return shellCommand(words);
}

QString saveReproducer(const Reproducer &reproducer, const QString &parent)
{
    const QDir within(parent);
    QString name = "reproducer";
    for (int number = 2; within.exists(name); ++number)
        name = "reproducer-" + QString::number(number);
    if (!within.mkdir(name))
        throw Rejection(Reproduce::tr("Cannot make a folder for the reproducer here."), {parent});
    const QDir folder(within.filePath(name));
    write(folder.filePath(reproducer.fileName), reproducer.content);
    write(folder.filePath("command.txt"), shellCommand(reproducer.command).toUtf8() + '\n');
    return folder.path();
}

} // namespace gcnscope
