#pragma once

#include "core/reference/ComputeUnit.h"
#include "views/plot/Chart.h"

#include <QWidget>

namespace gcnscope {

/// A GPU's compute unit as boxes within boxes.
class UnitDiagram : public QWidget, public Chart
{
    Q_OBJECT

public:
    UnitDiagram();

    void setTarget(const Target &target);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {sizeHint().width() * 9 / 10, 0}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    UnitPart m_unit;
};

} // namespace gcnscope
