#include "app/worker/ForkServer.h"

#include "app/worker/CrashLog.h"
#include "app/worker/Pipes.h"

#include <QCoreApplication>

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gcnscope {
namespace {

constexpr qsizetype maxLogBytes = 1 << 16;
// Large enough that a job rarely waits for a listing to be read.
constexpr int pipeBytes = 1 << 20;
constexpr std::chrono::milliseconds timeToPrintStack{500};

void closeAtEnd(int &descriptor, QByteArrayView bytes)
{
    if (bytes.isEmpty())
        close(std::exchange(descriptor, -1));
}

} // namespace

void ForkServer::serve(const Catalog &catalog)
{
    signal(SIGPIPE, SIG_IGN);
    // Ctrl+C reaches the whole process group, and it is for the parent to decide what follows.
    signal(SIGINT, SIG_IGN);
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, pipeBytes);
    send(protocol::frame(protocol::version()) + protocol::encode(catalog));
    while (m_isConnected)
        waitAndHandle();

    for (const Child &child : m_children)
        kill(child.pid, SIGKILL);
    for (const Child &child : m_children)
        waitpid(child.pid, nullptr, 0);
}

void ForkServer::waitAndHandle()
{
    std::vector<pollfd> watched{{STDIN_FILENO, POLLIN, 0}};
    QDeadlineTimer next(QDeadlineTimer::Forever);
    for (const Child &child : m_children) {
        watched.push_back({child.results, POLLIN, 0});
        watched.push_back({child.log, POLLIN, 0});
        next = std::min(next, child.deadline);
    }
    poll(watched.data(), watched.size(), int(next.remainingTime()));

    auto event = watched.begin() + 1;
    for (Child &child : m_children) {
        if (event++->revents)
            readResults(child);
        if (event++->revents)
            readLog(child);
        if (child.results < 0 && child.log < 0)
            reap(child);
        else
            enforceDeadline(child);
    }
    m_children.remove_if([](const Child &child) { return child.pid == 0; });
    if (watched.front().revents)
        readCommands();
}

void ForkServer::readCommands()
{
    const QByteArrayView bytes = readSome(STDIN_FILENO);
    m_isConnected &= !bytes.isEmpty();
    m_commands.append(bytes);
    while (const std::optional<QByteArrayView> payload = m_commands.next()) {
        const auto command = protocol::decode<protocol::Command>(*payload);
        if (const auto *job = std::get_if<protocol::Start>(&command)) {
            start(*job);
        } else if (const auto *cancel = std::get_if<protocol::Cancel>(&command)) {
            if (const auto child = std::ranges::find(m_children, cancel->id, &Child::id);
                child != m_children.end())
                kill(child->pid, SIGKILL);
        }
    }
}

void ForkServer::start(const protocol::Start &start)
{
    std::array results{-1, -1};
    std::array log{-1, -1};
    const pid_t server = getpid();
    const pid_t pid =
        pipe2(results.data(), O_CLOEXEC) == 0 && pipe2(log.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (pid == 0)
        runJobProcess(start, m_handler, server, results[1], log[1]);
    if (pid < 0) {
        const QString message =
            QCoreApplication::translate("ForkServer", "Cannot start a job: %1.").arg(strerror(errno));
        send(protocol::encode(protocol::Reply{start.id, JobEnd{JobEnd::Cause::WorkerLost, message}}));
        close(results[0]);
        close(log[0]);
    } else {
        fcntl(results[0], F_SETPIPE_SZ, pipeBytes);
        m_children.push_back(
            {start.id, pid, results[0], log[0], QDeadlineTimer(qint64(start.limits.seconds * 1000))});
    }
    close(results[1]);
    close(log[1]);
}

void ForkServer::readResults(Child &child)
{
    const QByteArrayView bytes = readSome(child.results);
    closeAtEnd(child.results, bytes);
    child.frames.append(bytes);
    send(child.frames.wholeFrames());
}

void ForkServer::readLog(Child &child)
{
    const QByteArrayView bytes = readSome(child.log);
    closeAtEnd(child.log, bytes);
    child.logTail = child.logTail.append(bytes).right(maxLogBytes);
}

void ForkServer::enforceDeadline(Child &child)
{
    if (!child.deadline.hasExpired())
        return;
    // SIGABRT first, on which LLVM prints the pass that it is in.
    kill(child.pid, std::exchange(child.timedOut, true) ? SIGKILL : SIGABRT);
    child.deadline.setRemainingTime(timeToPrintStack);
}

void ForkServer::reap(Child &child)
{
    int status = 0;
    waitpid(std::exchange(child.pid, 0), &status, 0);
    JobEnd end = readCrashLog(status, QString::fromUtf8(child.logTail));
    if (child.timedOut)
        end.cause = JobEnd::Cause::TimedOut;
    send(protocol::encode(protocol::Reply{child.id, end}));
}

void ForkServer::send(QByteArrayView frame)
{
    m_isConnected &= writeAll(STDOUT_FILENO, frame);
}

} // namespace gcnscope
