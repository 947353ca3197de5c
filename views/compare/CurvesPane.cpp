#include "views/compare/CurvesPane.h"

#include "core/workspace/Workspace.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"
#include "views/plot/Legend.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace gcnscope {

using namespace comparison;

namespace {

/// In the order of the menu.
const QStringList curveFileNames{"vgprs", "agprs", "sgprs"};

constexpr int margin = 9;
constexpr int maxLegendWidth = 130;

} // namespace

PressureCurves::PressureCurves()
{
    setFocusPolicy(Qt::StrongFocus);
}

void PressureCurves::setCurves(const QList<Curve> &curves)
{
    m_curves = curves;
    m_curves.removeIf([](const Curve &curve) { return curve.profile.size() == 0; });
    update();
}

void PressureCurves::setFile(qint32 Pressure::*file)
{
    m_file = file;
    update();
}

void PressureCurves::setSelection(int side, int row)
{
    m_selectedSide = side;
    m_selectedRow = row;
    update();
}

bool PressureCurves::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QStringList lines;
    for (const Curve &curve : std::as_const(m_curves)) {
        const int instruction = instructionAt(curve, help->x());
        lines << tr("%1: %2 at instruction %3 of %4")
                     .arg(curve.title, Wording::registers(curve.profile.at(instruction), curve.countsGprs),
                          QString::number(instruction + 1), QString::number(curve.profile.size()));
    }
    QToolTip::showText(help->globalPos(), Wording::toolTip(lines.join('\n')), this);
    return true;
}

void PressureCurves::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawAxes(painter);
    const Curve *selected = selectedCurve();
    if (const std::optional<int> instruction =
            selected && m_selectedRow >= 0 ? selected->profile.instructionAt(m_selectedRow) : std::nullopt) {
        const Axis x = xAxis(*selected);
        painter.fillRect(
            QRectF(x.pixelOf(*instruction), area().top(), std::max(x.scale(), 2.0), area().height()),
            colors().picked);
    }
    for (const Curve &curve : std::as_const(m_curves))
        drawCurve(painter, curve);
}

/// Picks from the curve that is nearest.
void PressureCurves::mousePressEvent(QMouseEvent *event)
{
    if (m_curves.isEmpty() || event->button() != Qt::LeftButton)
        return event->ignore();
    const QPointF point = event->position();
    const auto distance = [&](const Curve &curve) {
        return std::pair(
            std::abs(yAxis().pixelOf(curve.profile.at(instructionAt(curve, point.x())).*m_file) - point.y()),
            curve.side != m_selectedSide);
    };
    const Curve &nearest = *std::ranges::min_element(std::as_const(m_curves), {}, distance);
    emit rowPicked(nearest.side, nearest.profile.rowOf(instructionAt(nearest, point.x())), Move::Jump);
}

void PressureCurves::keyPressEvent(QKeyEvent *event)
{
    const Curve *curve = selectedCurve();
    if (!curve || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return event->ignore();
    const int next = m_selectedRow < 0 ? 0
                                       : curve->profile.countBefore(m_selectedRow)
                                             + (event->key() == Qt::Key_Left ? -1 : 1);
    emit rowPicked(curve->side, curve->profile.rowOf(std::clamp(next, 0, curve->profile.size() - 1)),
                   Move::Step);
}

QRectF PressureCurves::area() const
{
    QRectF area = rect().adjusted(fontMetrics().horizontalAdvance("000") + margin, margin, -margin,
                                  -fontMetrics().height() - margin / 2);
    area.setSize(area.size().expandedTo({1, 1}));
    return area;
}

Axis PressureCurves::xAxis(const Curve &curve) const
{
    return {0, double(curve.profile.size()), area().left(), area().right()};
}

Axis PressureCurves::yAxis() const
{
    int top = 4;
    for (const Curve &curve : m_curves)
        top = std::max(top, curve.profile.most().*m_file);
    return {0, double(top), area().bottom(), area().top()};
}

int PressureCurves::instructionAt(const Curve &curve, double x) const
{
    const auto at = [&](double pixel) {
        return std::clamp(int(xAxis(curve).valueAt(pixel)), 0, curve.profile.size() - 1);
    };
    return curve.profile.highest(at(x), std::max(at(x + 1), at(x) + 1));
}

const PressureCurves::Curve *PressureCurves::selectedCurve() const
{
    const auto found = std::ranges::find(m_curves, m_selectedSide, &Curve::side);
    return found == m_curves.end() ? nullptr : &*found;
}

void PressureCurves::drawAxes(QPainter &painter) const
{
    const Axis y = yAxis();
    const QRectF plot = area();
    for (const int tick : y.binaryTicks(fontMetrics().height() * 1.2)) {
        const double level = y.crispPixelOf(tick);
        painter.setPen(colors().grid);
        painter.drawLine(QPointF(plot.left(), level), QPointF(plot.right(), level));
        painter.setPen(colors().mutedText);
        painter.drawText(QRectF(0, level - 10, plot.left() - 6, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(tick));
    }
    const QRectF labels(plot.left(), plot.bottom() + 2, plot.width(), fontMetrics().height());
    painter.setPen(colors().mutedText);
    painter.drawText(labels, Qt::AlignLeft, tr("first instruction"));
    painter.drawText(labels, Qt::AlignRight, tr("last"));
}

void PressureCurves::drawCurve(QPainter &painter, const Curve &curve) const
{
    const Axis x = xAxis(curve);
    const Axis y = yAxis();
    // Curves lie a little apart, so that none hides another where they are equal.
    const double shift = 1.5 * (curve.side - double(m_curves.size() - 1) / 2);
    const int step = int(std::ceil(2 / x.scale()));
    QPolygonF points;
    for (int first = 0; first < curve.profile.size(); first += step) {
        const int end = std::min(first + step, curve.profile.size());
        const double level = y.pixelOf(curve.profile.most(first, end).*m_file) + shift;
        points << QPointF(x.pixelOf(first), level) << QPointF(x.pixelOf(end), level);
    }
    const QColor color = colors().*colorOfSide(curve.side);
    painter.setPen(
        QPen(color, curve.side == m_selectedSide ? 2.2 : 1.3, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.drawPolyline(points);
}

CurvesPane::CurvesPane(Workspace &workspace)
    : ComparePane(workspace, "curves", tr("Pressure")), m_curves(new PressureCurves), m_legend(new Legend)
{
    m_curves->setAccessibleName(tr("Register pressure of the variants"));
    setContent(m_curves);
    header().addLegend(m_legend);
    createFileMenu();
    connect(m_curves, &PressureCurves::rowPicked, this, [this](int side, int row, Move move) {
        selectRowOf(Sides(m_sides), side, Stage::Isa, row, move);
    });
}

void CurvesPane::refresh()
{
    const Sides sides = currentSides(Stage::Isa);
    if (!showTheSame(sides, m_sides, Stage::Isa)) {
        m_sides = sides;
        QList<PressureCurves::Curve> curves;
        QList<Legend::Entry> entries;
        for (int side = 0; side < sides.size(); ++side) {
            if (const auto isa = sides[side].listing(Stage::Isa); isa && isa->hasPressure()) {
                const bool countsGprs = sides[side].result.unit->target.processor.isR600();
                const QString title = countsGprs ? tr("%1 (GPRs)").arg(sides[side].title) : sides[side].title;
                curves.append({side, title, PressureProfile(*isa), countsGprs});
                entries.append(
                    {fontMetrics().elidedText(title, Qt::ElideMiddle, maxLegendWidth), colorOfSide(side)});
            }
        }
        m_curves->setCurves(curves);
        m_legend->setEntries(entries);
    }
    if (!hasCodeOrExplain(sides, Stage::Isa))
        return;
    if (m_curves->curves().isEmpty())
        return showEmpty(tr("No pressure to show"), tr("The live registers of this code are not known."));
    const Selection &selection = workspace().selection();
    m_curves->setSubject(m_counted + " · " + comparedName(sides));
    m_curves->setSelection(selection.variant, selection.anchor.stage == Stage::Isa
                                                  ? selection.anchor.row
                                                  : workspace().relatedRows(Stage::Isa).value(0, -1));
}

QVariantMap CurvesPane::options() const
{
    return {{"registers", curveFileNames.value(m_files->actions().indexOf(m_files->checkedAction()))}};
}

void CurvesPane::setOptions(const QVariantMap &options)
{
    const qsizetype index = curveFileNames.indexOf(options.value("registers").toString());
    m_files->actions().at(std::max<qsizetype>(index, 0))->trigger();
}

void CurvesPane::createFileMenu()
{
    auto *menu = new QMenu(this);
    m_files = new QActionGroup(menu);
    menu->menuAction()->setToolTip(tr("Choose the registers to count"));
    for (const auto &[title, file] :
         {std::pair(tr("VGPRs"), &Pressure::vgprs), std::pair(tr("AGPRs"), &Pressure::agprs),
          std::pair(tr("SGPRs"), &Pressure::sgprs)}) {
        QAction *action = m_files->addAction(menu->addAction(title));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, menu, action, counted = file] {
            menu->setTitle(action->text());
            m_curves->setFile(counted);
            m_counted = action->text();
            requestRefresh();
        });
    }
    m_files->actions().constFirst()->trigger();
    header().addButton(menu->menuAction());
}

} // namespace gcnscope
