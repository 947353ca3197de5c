#pragma once

/// The picture of a kernel's live registers, instruction by instruction:
///
///     96 ┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄  above 96: 4 waves
///        ╌╌╌╌╌╌╌╌╌●╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌  90 allocated
///     64      ┌──┘ └───┐
///      0 ─────┘        └─────────────
///             50       100             listing line
///
/// The dot is the peak. Were the allocation to pass a dotted line, the launch would drop to that many waves.

#include "core/analysis/PressureProfile.h"
#include "views/plot/Axis.h"

#include <QCoreApplication>
#include <QFont>
#include <QRectF>

class QPainter;

namespace gcnscope {

/// All that the picture shows. Instructions are indices into the profile, and -1 is none.
struct PressureScene {
    PressureProfile profile{};
    bool countsGprs = false; ///< On the R600 family.
    std::optional<int> allocatedVgprs{};
    QList<WaveLoss> losses{};
    QList<int> related{};
    int picked = -1;
    int hovered = -1;
    /// The instructions in view, which zooming narrows. Instruction n spans n to n + 1.
    double first = 0;
    double end = 1;
};

/// Lays a scene out in a rectangle and draws it. Drawing takes one pass over the instructions in view.
class PressurePlot
{
    Q_DECLARE_TR_FUNCTIONS(PressurePlot)

public:
    /// A horizontal line with its label in the right margin.
    struct Level {
        int vgprs = 0;
        QString label{};
        bool isLoss = false;
        bool movesAside = false; ///< Where its label would overlap another, and otherwise be left out.
        QRectF labelRect{};
    };

    PressurePlot(const PressureScene &scene, const QRect &bounds, const QFont &font);

    const QRectF &area() const { return m_area; }
    const Axis &xAxis() const { return m_x; }
    /// Where a pixel holds several instructions, the one with the most VGPRs, which is the one drawn.
    int instructionAt(double x) const;

    void draw(QPainter &painter) const;
    static QString labelOf(const WaveLoss &loss);
    /// Those that have room for their labels.
    QList<Level> shownLevels() const;

private:
    /// One step of the curves: an instruction, or all that share a pixel.
    struct Column {
        double left = 0;
        double right = 0;
        Pressure most{};
    };

    int topValue() const;
    QList<Level> levels() const;
    double heightOf(const Level &level) const;
    QList<Column> columns() const;
    void drawAxes(QPainter &painter) const;
    void drawSelection(QPainter &painter) const;
    void drawCurve(QPainter &painter, const QList<Column> &columns, qint32 Pressure::*file,
                   const QColor &color) const;
    void drawLevels(QPainter &painter) const;
    void drawPeak(QPainter &painter) const;

    const PressureScene &m_scene;
    QRect m_bounds;
    QFont m_font;
    int m_textHeight;
    QRectF m_area;
    Axis m_x;
    Axis m_y;
};

} // namespace gcnscope
