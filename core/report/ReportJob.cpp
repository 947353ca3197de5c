#include "core/report/ReportJob.h"

#include "core/comparison/Batch.h"
#include "core/jobs/Compiler.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Workspace.h"

namespace gcnscope {

using comparison::Batch;
using comparison::Side;

ReportJob::ReportJob(Compiler &compiler, report::Contents contents, const QString &path)
    : ExportJob(path, {contents.result().request.source.path}),
      m_compiler(compiler),
      m_contents(std::move(contents))
{
    QList<Request> requests;
    for (const Side &side : sides()) {
        // The other variants' final code is for saying what sets them apart.
        requests.emplaceBack(side.result.request).stages =
            &side == &m_contents.side() ? report::listedStages() : Stages{Stage::Isa};
    }
    m_batch = std::make_unique<Batch>(compiler, requests);
    connect(m_batch.get(), &Batch::changed, this, &ReportJob::showProgress);
    connect(m_batch.get(), &Batch::finished, this, &ReportJob::writePage);
}

ReportJob::~ReportJob() = default;

void ReportJob::showProgress()
{
    qsizetype all = 0;
    qsizetype pending = 0;
    for (int index = 0; index < m_batch->size(); ++index) {
        const QList<Kernel> &kernels = m_batch->result(index).kernels;
        all += kernels.size();
        pending += std::ranges::count(kernels, Kernel::State::Pending, &Kernel::state);
    }
    if (all > 0)
        setStatus(tr("Compiled %1 of %2…").arg(all - pending).arg(all));
}

void ReportJob::writePage()
{
    QStringList inputs;
    for (int index = 0; index < m_batch->size(); ++index) {
        const Compilation &result = m_contents.sides[index].result = m_batch->result(index);
        if (result.unit)
            inputs += result.unit->dependencies + result.unit->files;
    }
    comparison::giveTitles(m_contents.sides);
    m_contents.llvmVersion = m_compiler.catalog().llvmVersion;
    try {
        protect(inputs);
        write(
            [contents = m_contents](const Progress &progress) { return report::pageOf(contents, progress); });
    } catch (const Rejection &rejection) {
        fail(rejection.diagnostic().message);
    }
}

report::Contents reportContentsOf(const Workspace &workspace)
{
    const Document &document = workspace.document();
    report::Contents contents{.sides = comparison::sidesOf(workspace),
                              .shown = workspace.selection().variant,
                              .firstKernel = workspace.selection().kernel,
                              .isSaved = document.hasFile() && !document.isModified()};
    for (int index = 0; index < workspace.variantCount(); ++index) {
        const VariantSpec spec = workspace.variant(index).spec();
        Source source = document.source();
        if (spec.pin)
            source.content = spec.pin->content;
        contents.isSaved &= source == document.source();
        contents.sides[index].result = {
            .request = {source, applicableTo(source.format, spec.settings), workspace.limits()}};
        contents.sides[index].isBusy = contents.sides[index].isOutdated = false;
    }
    return contents;
}

} // namespace gcnscope
