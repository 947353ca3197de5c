#pragma once

/// The peak of live VGPRs after each pass that changed the code:
///
///                       +12 machine-scheduler
///     96 ╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌█▔▔▔▔▔▔╌╌╌╌╌╌╌╌╌╌  96 allocated
///                       █     ▒▁▁▁▁////    gap of 4
///     84 ▔▔▔▔▔▔▔▔▔▔▔▔▔▔▔
///        Selection     | Scheduling | Allocation

#include "core/registers/PressureFindings.h"
#include "core/workspace/Selection.h"
#include "views/plot/Axis.h"
#include "views/plot/Chart.h"

#include <QWidget>

namespace gcnscope {

class PeaksChart : public QWidget, public Chart
{
    Q_OBJECT

public:
    PeaksChart();

    const QList<PassPeak> &peaks() const { return m_peaks; }
    void setPeaks(std::shared_ptr<const Pipeline> pipeline, const QList<PassPeak> &peaks,
                  std::optional<int> allocated, bool countsGprs);
    /// Marks the column that has the code after that pass.
    void setSelectedPass(std::optional<int> pass);
    /// The middle of a peak's column.
    QPoint positionOf(int index) const;

    QSize sizeHint() const override { return {800, 160}; }
    QSize minimumSizeHint() const override { return {260, 90}; }

signals:
    void passPicked(const QString &id, gcnscope::Move move);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Frame {
        QRectF area;
        Axis x;
        Axis y;
    };

    Frame frame() const;
    const PassRun &passOf(int index) const { return m_pipeline->passes[m_peaks[index].pass]; }
    /// -1 beside the columns.
    int indexAt(double x) const;
    void drawAxes(QPainter &painter, const Frame &frame) const;
    void drawColumn(QPainter &painter, const Frame &frame, int index) const;
    void drawAllocation(QPainter &painter, const Frame &frame, int allocated) const;
    void drawLabels(QPainter &painter, const Frame &frame) const;

    std::shared_ptr<const Pipeline> m_pipeline;
    QList<PassPeak> m_peaks;
    std::optional<int> m_allocated;
    bool m_countsGprs = false;
    int m_selected = -1;
};

} // namespace gcnscope
