#pragma once

/// A sweep's waves against one of its costs. Up and to the left is better.
///
///     4 │            ◆
///     3 │    ◆   ○
///     2 │ ◉ ○
///       0    20    40 spills
///
/// A diamond is a point that nothing beats, and the ring is the one that is applied.

#include "core/sweep/Sweep.h"
#include "views/plot/Axis.h"
#include "views/plot/Chart.h"

#include <QWidget>

namespace gcnscope {

class SweepPlot : public QWidget, public Chart
{
    Q_OBJECT

public:
    SweepPlot(int SweepPoint::*cost, const QString &costName, QWidget *parent = nullptr);

    /// `applied` is an index into `points`, or -1.
    void setPoints(const QList<SweepPoint> &points, int applied);
    /// Where a compiled point is drawn.
    QPointF positionOf(int point) const;

    QSize sizeHint() const override { return {220, 160}; }
    QSize minimumSizeHint() const override { return {90, 5 * fontMetrics().height()}; }

signals:
    void pointPicked(int point);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRectF plotArea() const;
    Axis xAxis() const;
    Axis yAxis() const;
    /// Those within reach of the pointer, nearest first, and the unbeaten before their equals.
    QList<int> pointsNear(QPointF position) const;
    void drawAxes(QPainter &painter) const;
    void drawPoint(QPainter &painter, int point) const;

    int SweepPoint::*m_cost;
    QString m_costName;
    QList<SweepPoint> m_points;
    QList<int> m_compiled; ///< In the order of drawing: the unbeaten last.
    int m_applied = -1;
    int m_leastCost = 0;
    int m_mostCost = 0;
    double m_mostWaves = 0;
};

} // namespace gcnscope
