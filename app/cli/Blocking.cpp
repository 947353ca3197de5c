#include "app/cli/Blocking.h"

#include "app/cli/Console.h"
#include "app/options/CommonOptions.h"
#include "core/jobs/CompileTask.h"
#include "core/jobs/Compiler.h"
#include "core/jobs/JobRunner.h"
#include "core/workspace/WorkspaceFile.h"

#include <QEventLoop>
#include <QTimer>

#include <unistd.h>

namespace gcnscope {
namespace {

struct Progress {
    Q_DECLARE_TR_FUNCTIONS(Progress)
};

void showOnStatusLine(const QString &text)
{
    fprintf(stderr, "\r\033[K%s", qUtf8Printable(text));
}

QString progressOf(const Compilation &compilation)
{
    if (!compilation.unit)
        return Progress::tr("Reading the file…");
    const auto pending = std::ranges::count(compilation.kernels, Kernel::State::Pending, &Kernel::state);
    return Progress::tr("Compiled %1 of %2…")
        .arg(compilation.kernels.size() - pending)
        .arg(compilation.kernels.size());
}

} // namespace

const Catalog &waitForCatalog(Compiler &compiler)
{
    QEventLoop loop;
    QString failure;
    QObject::connect(&compiler, &Compiler::catalogChanged, &loop, &QEventLoop::quit);
    QObject::connect(&compiler, &Compiler::unavailable, &loop, [&](const QString &message) {
        failure = message;
        loop.quit();
    });
    if (compiler.catalog().processors.isEmpty())
        loop.exec();
    if (!failure.isEmpty())
        throw Rejection(failure);
    return compiler.catalog();
}

QList<JobResult> runAndWait(Compiler &compiler, const Job &job, const Limits &limits)
{
    QEventLoop loop;
    QList<JobResult> results;
    compiler.runner().submit(job, limits, JobRunner::Priority::Urgent, [&](JobResult result) {
        if (std::holds_alternative<JobEnd>(results.emplaceBack(std::move(result))))
            loop.quit();
    });
    loop.exec();
    return results;
}

void runWithProgress(QEventLoop &loop, const std::function<QString()> &progress)
{
    QTimer ticks;
    bool showsProgress = false;
    ticks.callOnTimeout([&] {
        showOnStatusLine(progress());
        showsProgress = true;
    });
    if (isatty(STDERR_FILENO))
        ticks.start(std::chrono::milliseconds(500));
    loop.exec();
    if (showsProgress)
        showOnStatusLine({});
}

CommonOptions withWorkspace(const std::string &path, CommonOptions options, Console &console)
{
    const QString name = QString::fromStdString(path);
    if (!isWorkspaceFile(name))
        return options;
    OpenedWorkspace opened = readWorkspace(name);
    SavedWorkspace &saved = opened.saved;
    if (!opened.warning.isEmpty())
        console.report(Diagnostic{Severity::Warning, opened.warning, {name}});
    for (VariantSpec &variant : saved.variants)
        options.overrule(variant.settings, variant.launch);
    // With GPUs of the user's there is nothing left of the variants to compare.
    if (!options.settings.target.isEmpty())
        saved.variants = {saved.variants[std::exchange(saved.selection.variant, 0)]};
    options.settings = saved.selectedVariant().settings;
    options.launch = saved.selectedVariant().launch;
    options.workspace = std::make_shared<const SavedWorkspace>(std::move(saved));
    return options;
}

Request requestFor(const std::string &path, const CommonOptions &options)
{
    const SavedWorkspace *saved = options.workspace.get();
    return {saved ? saved->sourceOf(saved->selectedVariant()) : Source::read(QString::fromStdString(path)),
            options.settings, options.limits, options.kernel};
}

Compilation compileAndWait(Compiler &compiler, const Request &request,
                           const std::function<void(const Compilation &)> &onProgress)
{
    CompileTask task(compiler, request);
    QEventLoop loop;
    QObject::connect(&task, &CompileTask::finished, &loop, &QEventLoop::quit);
    // On a timer and not for each result, of which a library sends thousands.
    QTimer updates;
    updates.callOnTimeout([&] { onProgress(task.result()); });
    if (onProgress)
        updates.start(std::chrono::milliseconds(10));

    runWithProgress(loop, [&] { return progressOf(task.result()); });
    return task.result();
}

} // namespace gcnscope
