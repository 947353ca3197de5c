#pragma once

#include "core/analysis/PressureProfile.h"
#include "views/compare/ComparePane.h"
#include "views/plot/Axis.h"
#include "views/plot/Chart.h"

class QActionGroup;

namespace gcnscope {

class Legend;

/// The variants' live registers, one curve over another. Each is stretched to the full width, so that
/// code of different lengths starts and ends together.
class PressureCurves : public QWidget, public Chart
{
    Q_OBJECT

public:
    struct Curve {
        int side = 0;
        QString title{};
        PressureProfile profile{};
        bool countsGprs = false;
    };

    PressureCurves();

    const QList<Curve> &curves() const { return m_curves; }
    void setCurves(const QList<Curve> &curves);
    void setFile(qint32 Pressure::*file);
    /// `row` is one of that side's listing, or -1.
    void setSelection(int side, int row);

    QSize sizeHint() const override { return {480, 130}; }
    QSize minimumSizeHint() const override { return {160, 70}; }

signals:
    void rowPicked(int side, int row, gcnscope::Move move);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF area() const;
    Axis xAxis(const Curve &curve) const;
    Axis yAxis() const;
    /// Where several instructions share the pixel, the one with the most VGPRs.
    int instructionAt(const Curve &curve, double x) const;
    const Curve *selectedCurve() const;
    void drawAxes(QPainter &painter) const;
    void drawCurve(QPainter &painter, const Curve &curve) const;

    QList<Curve> m_curves;
    qint32 Pressure::*m_file = &Pressure::vgprs;
    int m_selectedSide = 0;
    int m_selectedRow = -1;
};

class CurvesPane : public ComparePane<Pane>
{
    Q_OBJECT

public:
    explicit CurvesPane(Workspace &workspace);

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;

private:
    void createFileMenu();

    PressureCurves *m_curves;
    Legend *m_legend;
    QString m_counted; ///< The register file, for people.
    QActionGroup *m_files = nullptr;
    comparison::Sides m_sides;
};

} // namespace gcnscope
