#include "views/occupancy/StepCurve.h"

#include "core/analysis/Advice.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace gcnscope {

StepCurve::StepCurve(Limiter resource, QWidget *parent) : QWidget(parent), m_resource(resource) {}

void StepCurve::setLaunch(const Hardware &hardware, const Demand &demand, const Occupancy &occupancy)
{
    const auto shown = [this] { return std::tuple(m_steps, m_amount, m_maxWaves, m_isLimiting, m_title); };
    const auto before = shown();
    m_steps = occupancySteps(hardware, m_resource, demand.workgroupSize);
    m_amount = amountOf(hardware, demand, m_resource);
    m_maxWaves = occupancy.max;
    m_isLimiting = occupancy.limitedBy.contains(m_resource) && occupancy.launch < occupancy.max;

    if (m_resource == Limiter::Lds)
        m_title = m_amount > 0 ? tr("%1 of LDS").arg(formatBytes(m_amount)) : tr("No LDS");
    else if (m_resource == Limiter::Sgprs)
        m_title = Wording::sgprs(int(m_amount));
    else if (m_amount == demand.vgprs)
        m_title = Wording::vgprs(demand.vgprs);
    else if (m_amount == demand.agprs)
        m_title = Wording::agprs(demand.agprs);
    else
        m_title = tr("%1 VGPRs + AGPRs").arg(m_amount);
    if (shown() == before)
        return;
    setAccessibleName(m_title);
    setAccessibleDescription(caption());
    update();
}

QString StepCurve::caption() const
{
    const OccupancyStep *step = stepAt(double(m_amount));
    if (!step || step->waves == 0)
        return tr("too much to launch");
    if (m_steps.size() == 1)
        return tr("never a limit");
    return tr("%1 up to %2").arg(Wording::waves(step->waves), amountText(step->amount));
}

QSize StepCurve::minimumSizeHint() const
{
    return {90, fontMetrics().height() * 5};
}

bool StepCurve::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_steps.isEmpty())
        return QWidget::event(event);
    QStringList lines{tr("Waves per SIMD, if nothing else limits them:")};
    for (const OccupancyStep &step : std::as_const(m_steps)) {
        const QString line = tr("%1 up to %2").arg(Wording::waves(step.waves), amountText(step.amount));
        lines << (&step == stepAt(double(m_amount)) ? tr("%1  ← this kernel").arg(line) : line);
    }
    // LDS has dozens of steps when work-groups are small.
    constexpr int maxLines = 24;
    if (lines.size() > maxLines)
        lines = lines.first(maxLines) << "…";
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), lines.join('\n'), this);
    return true;
}

void StepCurve::paintEvent(QPaintEvent *)
{
    if (m_steps.isEmpty())
        return;
    const Colors &c = colors();
    QPainter painter(this);
    const auto write = [&](const QString &text, Qt::Alignment alignment, const QColor &color) {
        painter.setPen(color);
        painter.drawText(rect(), int(alignment),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, width()));
    };
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    write(m_title, Qt::AlignTop, m_isLimiting ? c.peak : c.text);
    painter.setFont(smallFont());
    const OccupancyStep *step = stepAt(double(m_amount));
    const bool dropsUnit = step && step->waves > 0 && m_steps.size() > 1
                           && painter.fontMetrics().horizontalAdvance(caption()) > width();
    write(dropsUnit ? tr("%1 up to %2").arg(QLocale().toString(step->waves), amountText(step->amount))
                    : caption(),
          Qt::AlignBottom, m_isLimiting ? c.peak : c.mutedText);
    drawCurve(painter);
}

const OccupancyStep *StepCurve::stepAt(double amount) const
{
    const auto step = std::ranges::lower_bound(m_steps, amount, {}, &OccupancyStep::amount);
    return step == m_steps.end() ? nullptr : &*step;
}

QString StepCurve::amountText(qint64 amount) const
{
    return m_resource == Limiter::Lds ? formatBytes(amount) : QString::number(amount);
}

QFont StepCurve::smallFont() const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    return small;
}

QRectF StepCurve::plotArea() const
{
    const QFontMetrics small(smallFont());
    return rect().adjusted(small.horizontalAdvance(QString::number(m_maxWaves)) + 11,
                           fontMetrics().height() + 12, -6, -2 * small.height() - 4);
}

Axis StepCurve::xAxis() const
{
    return {0, double(m_steps.last().amount), plotArea().left(), plotArea().right()};
}

void StepCurve::drawCurve(QPainter &painter) const
{
    const Colors &c = colors();
    const QRectF area = plotArea();
    const Axis x = xAxis();
    const Axis y{0, double(m_maxWaves), area.bottom(), area.top()};
    const int textHeight = painter.fontMetrics().height();

    painter.setPen(c.faintText);
    painter.drawText(QRectF(0, area.top() - textHeight / 2.0, area.left(), textHeight), Qt::AlignVCenter,
                     QString::number(m_maxWaves));
    const QRectF below(0, area.bottom() + 2, area.right(), textHeight);
    painter.drawText(below, Qt::AlignRight, amountText(m_steps.last().amount));
    painter.drawText(below.translated(area.left() - 3, 0), Qt::AlignLeft, "0");

    QPolygonF curve;
    double left = 0;
    for (const OccupancyStep &step : m_steps) {
        curve << QPointF(x.crispPixelOf(left), y.crispPixelOf(step.waves))
              << QPointF(x.crispPixelOf(step.amount), y.crispPixelOf(step.waves));
        left = step.amount;
    }
    const QColor color = m_isLimiting ? c.peak : c.mutedText;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(color, 0.1F));
    painter.drawPolygon(QPolygonF(curve) << area.bottomRight() << area.bottomLeft());
    painter.setPen(c.border);
    painter.drawLine(QLineF(area.left(), y.crispPixelOf(0), area.right(), y.crispPixelOf(0)));
    painter.setPen(QPen(color, 1.4));
    painter.drawPolyline(curve);

    const OccupancyStep *step = stepAt(double(m_amount));
    painter.setPen(QPen(c.pane, 1.5));
    painter.setBrush(m_isLimiting ? c.peak : c.accent);
    painter.drawEllipse(
        QPointF(x.pixelOf(std::min(double(m_amount), x.last)), y.crispPixelOf(step ? step->waves : 0)), 5, 5);
}

} // namespace gcnscope
