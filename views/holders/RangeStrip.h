#pragma once

#include "views/holders/RegisterTracker.h"
#include "views/plot/Chart.h"

#include <QWidget>

namespace gcnscope {

class Appearance;
class ListingView;

/// The live ranges of a listing, row for row beside it. Each bar runs from a write down to the last read:
///
///     █        %1 = V_MOV_B32 0
///     ┃ █      %2 = GLOBAL_LOAD_DWORD ...
///     ▪ ▪ █    %3 = V_ADD_F32 %1, %2
///         ┃
class RangeStrip : public QWidget, public Chart
{
    Q_OBJECT

public:
    RangeStrip(ListingView &view, const Appearance &appearance);

    /// Null leaves it empty. `row` is the instruction whose holders stand out.
    void setStudy(std::shared_ptr<const RegisterStudy> study, RegisterFile file, int row);
    /// The segment under a point, or -1.
    int segmentAt(QPoint position) const;
    /// Every row, with its code.
    void drawWhole(const PictureOrder &order) override;

    QSize sizeHint() const override { return {260, 200}; }
    QSize minimumSizeHint() const override { return {60, 40}; }

signals:
    void segmentPicked(int segment);
    void toolTipRequested(int segment, const QPoint &globalPosition);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    int columnCount() const { return m_study ? m_study->chart.columnCount(m_file) : 0; }
    double columnWidth() const;
    double yOf(int moment) const;
    QColor colorOf(int index) const;
    void drawColumn(QPainter &painter, int column, int firstRow, int endRow) const;

    ListingView &m_view;
    const Appearance &m_appearance;
    std::shared_ptr<const RegisterStudy> m_study;
    RegisterFile m_file = RegisterFile::Vgpr;
    int m_row = -1;
};

} // namespace gcnscope
