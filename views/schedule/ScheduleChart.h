#pragma once

#include "core/analysis/PressureProfile.h"
#include "views/plot/Axis.h"
#include "views/plot/Chart.h"

#include <QWidget>

namespace gcnscope {

/// The live VGPRs before and after the scheduler, as two curves on one scale.
class ScheduleChart : public QWidget, public Chart
{
    Q_OBJECT

public:
    explicit ScheduleChart(QWidget *parent = nullptr);

    const PressureProfile &before() const { return m_before; }
    const PressureProfile &after() const { return m_after; }
    void setProfiles(PressureProfile before, PressureProfile after);
    /// Rows of the two listings, or -1.
    void setPickedRows(int before, int after);
    /// The rows after scheduling that are on screen.
    void setShownRows(int first, int end);
    void drawWhole(const PictureOrder &order) override;

signals:
    /// A row after scheduling.
    void rowPicked(int row);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRect plotArea() const;
    Axis instructionAxis() const;
    Axis registerAxis() const;
    QPolygonF curveOf(const PressureProfile &profile) const;
    void drawPick(QPainter &painter, const PressureProfile &profile, int row, const QColor &color) const;

    PressureProfile m_before;
    PressureProfile m_after;
    int m_pickedBefore = -1;
    int m_pickedAfter = -1;
    std::pair<int, int> m_shownRows;
};

} // namespace gcnscope
