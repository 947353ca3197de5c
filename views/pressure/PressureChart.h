#pragma once

#include "core/workspace/Selection.h"
#include "views/plot/Chart.h"
#include "views/pressure/PressurePlot.h"

#include <QWidget>

namespace gcnscope {

/// The pressure plot under the user's hands: a click picks an instruction, the wheel zooms, a drag pans.
class PressureChart : public QWidget, public Chart
{
    Q_OBJECT

public:
    explicit PressureChart(QWidget *parent = nullptr);

    const PressureScene &scene() const { return m_scene; }
    /// Keeps the zoom as far as it still fits.
    void setProfile(const PressureProfile &profile, bool countsGprs = false);
    void setLevels(std::optional<int> allocatedVgprs, const QList<WaveLoss> &losses);
    /// Takes rows of the listing, and passes over those that are no instructions.
    void setMarkedRows(const QList<int> &related, int picked);
    void revealMarkedRows();
    void showAll();
    void drawWhole(const PictureOrder &order) override;

    /// The middle of an instruction's column.
    QPoint positionOf(int instruction) const;

    QSize sizeHint() const override { return {800, 200}; }
    QSize minimumSizeHint() const override { return {260, 90}; }

signals:
    void rowPicked(int row, gcnscope::Move move);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    PressurePlot plot() const { return {m_scene, rect(), font()}; }
    bool isEmpty() const { return m_scene.profile.size() == 0; }
    double span() const { return m_scene.end - m_scene.first; }
    void setView(double first, double span);
    /// Narrows the view by `factor`, and keeps `pivot` where it is.
    void zoom(double factor, double pivot);
    void pick(int instruction, Move move);
    void setHovered(int instruction);

    struct Drag {
        int startX = 0;
        double startFirst = 0;
        bool isPanning = false;
    };

    PressureScene m_scene;
    std::optional<Drag> m_drag;
};

} // namespace gcnscope
