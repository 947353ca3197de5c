#include "views/pressure/PressureChart.h"

#include "views/pane/Wording.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace gcnscope {
namespace {

constexpr double minSpan = 8;
constexpr double zoomPerStep = 1.4;

} // namespace

PressureChart::PressureChart(QWidget *parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void PressureChart::setProfile(const PressureProfile &profile, bool countsGprs)
{
    const bool showedAll = span() >= m_scene.profile.size();
    m_scene.profile = profile;
    m_scene.countsGprs = countsGprs;
    m_scene.related.clear();
    m_scene.picked = m_scene.hovered = -1;
    setView(m_scene.first, showedAll ? profile.size() : span());
}

void PressureChart::setLevels(std::optional<int> allocatedVgprs, const QList<WaveLoss> &losses)
{
    if (allocatedVgprs == m_scene.allocatedVgprs && losses == m_scene.losses)
        return;
    m_scene.allocatedVgprs = allocatedVgprs;
    m_scene.losses = losses;
    update();
}

void PressureChart::setMarkedRows(const QList<int> &related, int picked)
{
    const std::pair before(std::exchange(m_scene.related, {}), m_scene.picked);
    for (const int row : related) {
        if (const std::optional<int> instruction = m_scene.profile.instructionAt(row))
            m_scene.related << *instruction;
    }
    m_scene.picked = m_scene.profile.instructionAt(picked).value_or(-1);
    setAccessibleDescription(
        m_scene.picked < 0
            ? QString()
            : tr("Live here: %1")
                  .arg(Wording::registers(m_scene.profile.at(m_scene.picked), m_scene.countsGprs)));
    if (before != std::pair(m_scene.related, m_scene.picked))
        update();
}

void PressureChart::revealMarkedRows()
{
    const QList<int> marked = m_scene.picked >= 0 ? QList{m_scene.picked} : m_scene.related;
    const auto isInView = [this](int instruction) {
        return instruction + 1 > m_scene.first && instruction < m_scene.end;
    };
    if (!marked.isEmpty() && std::ranges::none_of(marked, isInView))
        setView(marked.first() - span() / 2, span());
}

void PressureChart::showAll()
{
    setView(0, m_scene.profile.size());
}

void PressureChart::drawWhole(const PictureOrder &order)
{
    const QScopedValueRollback zoomed(m_scene);
    m_scene.hovered = -1;
    showAll();
    Chart::drawWhole(order);
}

QPoint PressureChart::positionOf(int instruction) const
{
    const PressurePlot laidOut = plot();
    return QPointF(laidOut.xAxis().pixelOf(instruction + 0.5), laidOut.area().center().y()).toPoint();
}

bool PressureChart::event(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        setHovered(-1);
    if (event->type() != QEvent::ToolTip || isEmpty())
        return QWidget::event(event);

    const auto *help = static_cast<QHelpEvent *>(event);
    const int instruction = plot().instructionAt(help->x());
    const QString text =
        tr("Live at listing line %1: %2\nClick to select, wheel to zoom, drag to pan, double-click for all.")
            .arg(m_scene.profile.rowOf(instruction) + 1)
            .arg(Wording::registers(m_scene.profile.at(instruction), m_scene.countsGprs));
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void PressureChart::paintEvent(QPaintEvent *)
{
    if (isEmpty())
        return;
    QPainter painter(this);
    plot().draw(painter);
}

void PressureChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || isEmpty())
        return event->ignore();
    m_drag = Drag{event->pos().x(), m_scene.first};
}

void PressureChart::mouseMoveEvent(QMouseEvent *event)
{
    if (isEmpty())
        return;
    const int x = event->pos().x();
    if (m_drag) {
        const bool isZoomed = span() < m_scene.profile.size();
        m_drag->isPanning |= isZoomed && std::abs(x - m_drag->startX) >= QApplication::startDragDistance();
        if (m_drag->isPanning)
            setView(m_drag->startFirst - (x - m_drag->startX) / plot().xAxis().scale(), span());
    }
    setHovered(plot().instructionAt(x));
}

void PressureChart::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && !drag->isPanning && !isEmpty())
        pick(plot().instructionAt(event->pos().x()), Move::Jump);
}

void PressureChart::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return event->ignore();
    showAll();
}

void PressureChart::wheelEvent(QWheelEvent *event)
{
    const QPointF steps = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    zoom(std::pow(zoomPerStep, steps.y()), plot().xAxis().valueAt(event->position().x()));
    setView(m_scene.first - steps.x() * span() / 10, span());
}

void PressureChart::keyPressEvent(QKeyEvent *event)
{
    if (isEmpty())
        return event->ignore();
    const int current = m_scene.picked >= 0 ? m_scene.picked : m_scene.related.value(0, int(m_scene.first));
    switch (event->key()) {
    case Qt::Key_Left:
        return pick(current - 1, Move::Step);
    case Qt::Key_Right:
        return pick(current + 1, Move::Step);
    case Qt::Key_Home:
        return pick(0, Move::Step);
    case Qt::Key_End:
        return pick(m_scene.profile.size() - 1, Move::Step);
    case Qt::Key_Up:
        return zoom(zoomPerStep, current + 0.5);
    case Qt::Key_Down:
        return zoom(1 / zoomPerStep, current + 0.5);
    case Qt::Key_Escape:
        return showAll();
    default:
        event->ignore();
    }
}

void PressureChart::setView(double first, double span)
{
    const double size = std::max(m_scene.profile.size(), 1);
    span = std::clamp(span, std::min(minSpan, size), size);
    m_scene.first = std::clamp(first, 0.0, size - span);
    m_scene.end = m_scene.first + span;
    update();
}

void PressureChart::zoom(double factor, double pivot)
{
    const double narrowed = std::max(span() / factor, minSpan);
    setView(pivot - (pivot - m_scene.first) * narrowed / span(), narrowed);
}

void PressureChart::pick(int instruction, Move move)
{
    emit rowPicked(m_scene.profile.rowOf(std::clamp(instruction, 0, m_scene.profile.size() - 1)), move);
}

void PressureChart::setHovered(int instruction)
{
    if (std::exchange(m_scene.hovered, instruction) != instruction)
        update();
}

} // namespace gcnscope
