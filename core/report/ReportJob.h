#pragma once

#include "core/report/ExportJob.h"
#include "core/report/Page.h"

namespace gcnscope {

class Compiler;
class Workspace;

namespace comparison {
class Batch;
}

/// Compiles every kernel with the listings that a report shows, and writes the page. A compile that fails
/// gives a report too.
class ReportJob : public ExportJob
{
    Q_OBJECT

public:
    /// The sides need only their requests. Throws a Rejection.
    ReportJob(Compiler &compiler, report::Contents contents, const QString &path);
    ~ReportJob() override;

    /// With their results and titles, once it has finished.
    const comparison::Sides &sides() const { return m_contents.sides; }

private:
    void showProgress();
    void writePage();

    Compiler &m_compiler;
    report::Contents m_contents;
    std::unique_ptr<comparison::Batch> m_batch;
};

/// For a report of the text as it is in the editor, with all variants, that opens on the selected kernel.
report::Contents reportContentsOf(const Workspace &workspace);

} // namespace gcnscope
