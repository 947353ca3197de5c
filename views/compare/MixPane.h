#pragma once

#include "core/analysis/Cost.h"
#include "views/compare/ComparePane.h"
#include "views/plot/Chart.h"

namespace gcnscope {

/// A bar for each variant, as long as its code and striped by class of instruction.
class MixBars : public QWidget, public Chart
{
    Q_OBJECT

public:
    struct Bar {
        QString title{};
        Mix mix{};
    };

    const QList<Bar> &bars() const { return m_bars; }
    void setBars(const QList<Bar> &bars);

    QSize sizeHint() const override { return {360, 130}; }
    QSize minimumSizeHint() const override { return {160, 70}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Gives its top.
    int drawLegend(QPainter &painter) const;
    void drawBar(QPainter &painter, const Mix &mix, const QRectF &rect) const;

    QList<Bar> m_bars;
};

class MixPane : public ComparePane<Pane>
{
    Q_OBJECT

public:
    explicit MixPane(Workspace &workspace);

protected:
    void refresh() override;

private:
    MixBars *m_bars;
    comparison::Sides m_sides;
};

} // namespace gcnscope
