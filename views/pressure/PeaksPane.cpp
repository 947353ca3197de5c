#include "views/pressure/PeaksPane.h"

#include "core/workspace/Progress.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Summary.h"
#include "views/pressure/PeaksChart.h"

#include <QLabel>

namespace gcnscope {

PeaksPane::PeaksPane(Workspace &workspace)
    : Pane(workspace, "peaks", tr("Pressure by pass")), m_summary(new QLabel), m_chart(new PeaksChart)
{
    m_chart->setAccessibleName(windowTitle());
    setContent(belowSummary(m_summary, m_chart));
    connect(m_chart, &PeaksChart::passPicked, &workspace, &Workspace::selectPass);
}

QString PeaksPane::summary() const
{
    return m_summary->text();
}

void PeaksPane::refresh()
{
    if (awaitsNewPipeline(m_symbol))
        return;
    header().setSubtitle({});
    m_symbol.clear();
    const std::shared_ptr<const Pipeline> pipeline = pipelineOrExplain();
    if (!pipeline)
        return;
    const QList<PassPeak> peaks = peaksThroughPasses(*pipeline);
    if (peaks.isEmpty())
        return showEmpty(tr("No pressure to show"),
                         tr("The function did not get through instruction selection."));

    const Kernel &kernel = *workspace().kernel();
    m_symbol = kernel.function.name;
    if (awaitsFigures(workspace()))
        keepWaiting();
    const Target &target = workspace().variant().result().unit->target;
    m_summary->setText(summarisePeaks(peaks, kernel, target));
    m_chart->setPeaks(pipeline, peaks, kernel.resources.vgprs, target.processor.isR600());
    const std::optional<int> pass = pipeline->indexOf(workspace().selection().pass);
    m_chart->setSelectedPass(pass);
    const std::optional<int> peak =
        pass ? pipeline->snapshots[pipeline->passes[*pass].snapshot].peakVgprs : std::nullopt;
    header().setSubtitle(peak ? tr("a peak of %1 after %2").arg(*peak).arg(workspace().selection().pass)
                              : tr("the peak of live registers after each pass that changed the code"));
}

} // namespace gcnscope
