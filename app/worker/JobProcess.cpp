#include "app/worker/JobProcess.h"

#include "app/Allocation.h"
#include "app/worker/Pipes.h"

#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/PrettyStackTrace.h>

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gcnscope {
namespace {

void setSoftLimit(int resource, rlim_t value)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// The limit is on what the job adds to the warm process.
void limitMemory(int mebibytes)
{
    rlim_t dataPages = 0;
    std::ifstream statm("/proc/self/statm");
    for (int field = 0; field < 6; ++field)
        statm >> dataPages;
    setSoftLimit(RLIMIT_DATA, dataPages * getpagesize() + (rlim_t(mebibytes) << 20));

    llvm::install_bad_alloc_error_handler([](void *, const char *, bool) {
        // Printing the stack of passes takes memory too.
        setSoftLimit(RLIMIT_DATA, RLIM_INFINITY);
        writeAll(STDERR_FILENO, "LLVM ERROR: out of memory\n");
        abort();
    });
    llvm::install_out_of_memory_new_handler();
}

/// Makes LLVM print its message and the running pass whichever way it dies, for readCrashLog().
void reportCrashes()
{
    setSoftLimit(RLIMIT_CORE, 0);
    llvm::setBugReportMsg("");
    llvm::EnablePrettyStackTrace();
    llvm::install_fatal_error_handler([](void *, const char *reason, bool) {
        writeAll(STDERR_FILENO, QByteArray("LLVM ERROR: ") + reason + '\n');
        abort();
    });
}

} // namespace

void runJobProcess(const protocol::Start &start, const JobHandler &handler, pid_t parent, int results,
                   int log)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(1);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + start.niceness);
    keepFreedBlocks();
    reportCrashes();
    limitMemory(start.limits.memoryMib);

    const ResultSink sink = [&](JobResult result) {
        if (!writeAll(results, protocol::encode(protocol::Reply{start.id, std::move(result)})))
            _exit(1);
    };
    try {
        handler(start.job, sink);
    } catch (const Rejection &rejection) {
        sink(rejection.diagnostic());
    }
    // The server would say so too, but only after the kernel has taken this process apart.
    sink(JobEnd{});
    _exit(0);
}

} // namespace gcnscope
