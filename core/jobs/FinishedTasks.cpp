#include "core/jobs/FinishedTasks.h"

#include "core/jobs/CompileTask.h"
#include "core/jobs/Trimming.h"

namespace gcnscope {
namespace {

constexpr size_t maxTasks = 8;
constexpr qint64 maxListingBytes = qint64(256) << 20;

qint64 bytesOf(const Listing &listing)
{
    return listing.utf8.size() + listing.lines.size() * qint64(sizeof(Line))
           + listing.operands.size() * qint64(sizeof(Operand));
}

qint64 bytesOf(const Compilation &compilation)
{
    qint64 bytes = 0;
    for (const Kernel &kernel : compilation.kernels) {
        for (const StageResult &stage : kernel.stages)
            bytes += stage.listing ? bytesOf(*stage.listing) : 0;
        bytes += kernel.pipeline.value ? bytesOf(kernel.pipeline.value->sharedLines) : 0;
    }
    return bytes;
}

} // namespace

FinishedTasks::FinishedTasks() = default;
FinishedTasks::~FinishedTasks() = default;

void FinishedTasks::keep(std::unique_ptr<CompileTask> task)
{
    if (!task || task->isBusy())
        return;
    task->disconnect();
    m_tasks.push_front(std::move(task));
    trim(m_tasks, maxTasks, maxListingBytes, [](const auto &kept) { return bytesOf(kept->result()); });
}

std::unique_ptr<CompileTask> FinishedTasks::take(const Request &request)
{
    const auto found =
        std::ranges::find_if(m_tasks, [&](const auto &kept) { return kept->answers(request); });
    if (found == m_tasks.end())
        return nullptr;
    std::unique_ptr<CompileTask> task = std::move(*found);
    m_tasks.erase(found);
    return task;
}

} // namespace gcnscope
