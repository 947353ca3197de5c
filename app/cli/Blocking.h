#pragma once

/// The command line has nothing else to do while the worker runs, so it waits.

#include "core/model/Job.h"

#include <functional>

class QEventLoop;

namespace gcnscope {

class Compiler;
class Console;
struct CommonOptions;

/// Throws a Rejection if there is no worker.
const Catalog &waitForCatalog(Compiler &compiler);

/// All that one job sends, ending with its JobEnd.
QList<JobResult> runAndWait(Compiler &compiler, const Job &job, const Limits &limits);

/// Runs `loop` until it quits. On a terminal, a long wait shows `progress`.
void runWithProgress(QEventLoop &loop, const std::function<QString()> &progress);

/// If `path` is a workspace, the options that stand for its selected variant. Throws a Rejection.
CommonOptions withWorkspace(const std::string &path, CommonOptions options, Console &console);

/// Reads `path`, unless it is the workspace of `options`. Throws a Rejection.
Request requestFor(const std::string &path, const CommonOptions &options);

/// `onProgress` sees the result as it grows. On a terminal, a long compile shows its progress.
Compilation compileAndWait(Compiler &compiler, const Request &request,
                           const std::function<void(const Compilation &)> &onProgress = {});

} // namespace gcnscope
