#include "app/worker/CrashLog.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <llvm/Pass.h>
#include <llvm/PassInfo.h>
#include <llvm/PassRegistry.h>

#include <cstring>
#include <sys/wait.h>

namespace gcnscope {
namespace {

QString lastCapture(const QString &pattern, const QString &text)
{
    QString capture;
    for (const auto &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        capture = match.captured(match.lastCapturedIndex());
    return capture;
}

/// The stack has a pass's title, and llc's options take its argument. People need both.
QString withArgument(const QString &title)
{
    if (title.startsWith("Unnamed pass"))
        return "'R600 instruction selection' (r600-isel)";
    struct Finder : llvm::PassRegistrationListener {
        std::string title;
        QString argument;
        void passEnumerate(const llvm::PassInfo *info) override
        {
            if (info->getPassName() == title)
                argument = QString::fromUtf8(info->getPassArgument());
        }
    } finder;
    finder.title = title.toStdString();
    finder.enumeratePasses();
    return finder.argument.isEmpty() ? "'" + title + "'" : QString("'%1' (%2)").arg(title, finder.argument);
}

/// IR writes an unusual name in quotes, with its bytes as \XX.
QString unquoted(const QString &name)
{
    if (!name.startsWith('"'))
        return name;
    return QString::fromUtf8(
        QByteArray::fromPercentEncoding(name.sliced(1).chopped(1).toUtf8().replace("\\\\", "\\5C"), '\\'));
}

QString lastWords(int waitStatus, const QString &log)
{
    // Node addresses and our own tags tell the reader nothing.
    static const QRegularExpression address("0x[0-9a-f]{9,}:? ?|,? ?origins:[0-9]+");
    const QString message = lastCapture("^LLVM ERROR: (.*?)[.!]?$", log).remove(address);
    // The verifier and the assembler say what is wrong before LLVM gives up.
    const QString detail = QRegularExpression(R"((?:\*\*\* Bad machine code|: error): (.*?)(?: \*\*\*)?$)",
                                              QRegularExpression::MultilineOption)
                               .match(log)
                               .captured(1);
    if (!message.isEmpty() || !detail.isEmpty())
        return message.isEmpty() || detail.isEmpty() ? message + detail : message + " (" + detail + ')';
    if (WIFSIGNALED(waitStatus))
        return QString::fromLocal8Bit(strsignal(WTERMSIG(waitStatus)));
    return QCoreApplication::translate("CrashLog", "%1 (exit status %2)")
        .arg(log.trimmed().section('\n', -1), QString::number(WEXITSTATUS(waitStatus)));
}

} // namespace

JobEnd readCrashLog(int waitStatus, const QString &log)
{
    if (WIFEXITED(waitStatus) && WEXITSTATUS(waitStatus) == 0)
        return {};
    const bool ranOutOfMemory = log.contains("LLVM ERROR: out of memory") || log.contains("std::bad_alloc");
    // The back end's pass manager writes single quotes, and the optimiser's double ones.
    const QString pass = lastCapture(R"(Running pass (['"])(.*?)\1 on )", log);
    return {ranOutOfMemory ? JobEnd::Cause::OutOfMemory : JobEnd::Cause::Crashed, lastWords(waitStatus, log),
            pass.isEmpty() ? pass : withArgument(pass),
            unquoted(lastCapture(R"x(Running pass .* on function (?:'@(.*)'|"(.*)")$)x", log))};
}

} // namespace gcnscope
