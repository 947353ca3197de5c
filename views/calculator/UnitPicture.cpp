#include "views/calculator/UnitPicture.h"

#include "core/analysis/Advice.h"
#include "views/theme/Colors.h"

#include <QPainter>

#include <numeric>

namespace gcnscope {
namespace {

constexpr int gap = 10;

/// Two shades tell neighbours apart, and the numbers tell the rest.
void drawShare(QPainter &painter, const QRectF &box, int group)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(colors().accent, group % 2 == 0 ? 0.55F : 0.28F));
    painter.drawRoundedRect(box, 2.5, 2.5);
    const QString number = QString::number(group + 1);
    if (painter.fontMetrics().horizontalAdvance(number) + 4 < box.width()) {
        painter.setPen(colors().text);
        painter.drawText(box.adjusted(0, -4, 0, 4), Qt::AlignCenter, number);
    }
}

void drawVacancy(QPainter &painter, const QRectF &box)
{
    painter.setPen(colors().border);
    painter.setBrush(colors().header);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
}

} // namespace

UnitPicture::UnitPicture(QWidget *parent) : QWidget(parent)
{
    setToolTip(tr("Each wave shows the number of its work-group. The bars are the fullest SIMD's registers\n"
                  "and the unit's LDS, as allocated. The dashed part is what one more group would take."));
}

void UnitPicture::setLaunch(const Hardware &hardware, const Demand &demand, const Occupancy &occupancy)
{
    m_hardware = hardware;
    m_occupancy = occupancy;
    const int groups = occupancy.groupsPerUnit;
    const QList<int> fullest = groupsOn(0);
    const int nextWaves =
        roundUp((groups + 1) * occupancy.wavesPerGroup, hardware.simdsPerUnit) / hardware.simdsPerUnit
        - int(fullest.size());

    m_bars.clear();
    const auto addRegisters = [&](const QString &name, Limiter resource, int capacity) {
        const qint64 share = allocationOf(hardware, demand, resource);
        m_bars.append({name, tr("%L1 of %L2").arg(share * fullest.size()).arg(capacity), share, capacity,
                       fullest, nextWaves});
    };
    addRegisters(tr("VGPRs"), Limiter::Vgprs, hardware.vgprsPerLane);
    if (hardware.sgprFile > 0)
        addRegisters(tr("SGPRs"), Limiter::Sgprs, hardware.sgprFile);

    const qint64 lds = allocationOf(hardware, demand, Limiter::Lds);
    QList<int> everyGroup(groups);
    std::iota(everyGroup.begin(), everyGroup.end(), 0);
    m_bars.append({tr("LDS"),
                   tr("%L1 of %2").arg(double(lds * groups) / 1024).arg(formatBytes(hardware.ldsPerUnit)),
                   lds, hardware.ldsPerUnit, everyGroup, 1});

    setAccessibleName(hardware.unitIsWgp ? tr("Work-groups on one WGP: %1").arg(groups)
                                         : tr("Work-groups on one CU: %1").arg(groups));
    updateGeometry();
    update();
}

QList<int> UnitPicture::groupsOn(int simd) const
{
    QList<int> groups;
    const int waves = m_occupancy.groupsPerUnit * m_occupancy.wavesPerGroup;
    for (int wave = simd; wave < waves; wave += m_hardware.simdsPerUnit)
        groups << wave / m_occupancy.wavesPerGroup;
    return groups;
}

QSize UnitPicture::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 70, rowCount() * (fontMetrics().height() + 10) + gap};
}

QSize UnitPicture::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 44, rowCount() * (fontMetrics().height() + 1) + gap / 2};
}

void UnitPicture::paintEvent(QPaintEvent *)
{
    if (m_bars.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    painter.setFont(small);
    const int left = painter.fontMetrics().horizontalAdvance(tr("SIMD %1").arg(0)) + gap;
    const int figuresWidth =
        painter.fontMetrics().horizontalAdvance(tr("%L1 of %2").arg(127.75).arg(formatBytes(128 << 10)))
        + gap;
    const int pitch = std::min((height() - gap / 2) / rowCount(), fontMetrics().height() * 2);
    QRectF row(0, 0, width(), pitch - 2);
    const auto write = [&](const QString &text, Qt::Alignment side) {
        painter.setPen(colors().mutedText);
        painter.drawText(row.adjusted(0, -4, 0, 4), int(side | Qt::AlignVCenter), text);
    };

    for (int simd = 0; simd < m_hardware.simdsPerUnit; ++simd, row.translate(0, pitch)) {
        write(tr("SIMD %1").arg(simd), Qt::AlignLeft);
        write(tr("%L1 of %L2").arg(groupsOn(simd).size()).arg(m_hardware.wavesPerSimd), Qt::AlignRight);
        drawSlots(painter, row.adjusted(left, 0, -figuresWidth, 0), simd);
    }
    row.translate(0, gap / 2.0);
    for (const Bar &bar : std::as_const(m_bars)) {
        write(bar.name, Qt::AlignLeft);
        write(bar.figures, Qt::AlignRight);
        drawBar(painter, row.adjusted(left, 0, -figuresWidth - 2, 0), bar);
        row.translate(0, pitch);
    }
}

void UnitPicture::drawSlots(QPainter &painter, const QRectF &area, int simd) const
{
    const QList<int> groups = groupsOn(simd);
    const qreal pitch = area.width() / m_hardware.wavesPerSimd;
    for (int slot = 0; slot < m_hardware.wavesPerSimd; ++slot) {
        const qreal left = std::round(area.left() + slot * pitch);
        const qreal right = std::round(area.left() + (slot + 1) * pitch) - 2;
        const QRectF box(left, area.top(), right - left, area.height());
        if (slot < groups.size())
            drawShare(painter, box, groups[slot]);
        else
            drawVacancy(painter, box);
    }
}

void UnitPicture::drawBar(QPainter &painter, const QRectF &area, const Bar &bar)
{
    drawVacancy(painter, area);
    if (bar.share == 0)
        return;
    const qreal unit = area.width() * double(bar.share) / bar.capacity;
    for (qsizetype index = 0; index < bar.owners.size(); ++index)
        drawShare(painter,
                  {area.left() + double(index) * unit, area.top(), std::max(unit - 1, 1.0), area.height()},
                  bar.owners[index]);
    if (bar.nextShares == 0)
        return;

    const bool fits = bar.share * (bar.owners.size() + bar.nextShares) <= bar.capacity;
    QRectF next(area.left() + double(bar.owners.size()) * unit, area.top(), bar.nextShares * unit,
                area.height());
    next.setRight(std::min(next.right(), area.right()));
    painter.setPen(QPen(fits ? colors().faintText : colors().peak, 1, Qt::DashLine));
    painter.setBrush(fits ? Qt::NoBrush : QBrush(translucent(colors().peak, 0.18F)));
    painter.drawRect(next.adjusted(0.5, 0.5, -0.5, -0.5));
    if (!fits) {
        const QPointF base(area.right() + 2, area.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().peak);
        painter.drawPolygon(QPolygonF({{0, -5}, {6, 0}, {0, 5}}).translated(base));
    }
}

} // namespace gcnscope
