#include "views/schedule/WaitArrows.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <map>

namespace gcnscope {
namespace {

constexpr int laneCount = 8;
constexpr int laneWidth = 7;
constexpr int headRoom = 12;

/// Gives each stretch of rows the first lane that is free along it. The last lane takes all that are left.
class LaneFinder
{
public:
    int take(int first, int last)
    {
        for (int lane = 0; lane < laneCount - 1; ++lane) {
            const auto next = m_firstByLast[lane].lower_bound(first);
            if (next == m_firstByLast[lane].end() || next->second > last) {
                m_firstByLast[lane].emplace(last, first);
                return lane;
            }
        }
        return laneCount - 1;
    }

private:
    std::array<std::map<int, int>, laneCount> m_firstByLast;
};

std::pair<int, int> extentOf(const Wait &wait)
{
    return {std::min(wait.row, wait.operations.first().row), std::max(wait.row, wait.operations.last().row)};
}

void draw(QPainter &painter, const WaitArrows::Arrow &arrow, const QRect &area, const QRect &firstRow,
          const QColor &color, qreal thickness)
{
    // Ends that are far out of sight would make a dashed line slow.
    const auto yOf = [&](int row) {
        const int y = firstRow.center().y() + row * firstRow.height();
        return std::clamp(y, area.top() - 20, area.bottom() + 20) + 0.5;
    };
    const qreal from = yOf(arrow.from);
    const qreal to = yOf(arrow.to);
    if (from == to)
        return;
    const qreal right = area.right();
    const qreal x = right - headRoom - arrow.lane * laneWidth + 0.5;
    const qreal radius = 4;
    const qreal turn = to < from ? -radius : radius;
    QPainterPath path({right - 3, from});
    path.lineTo(x + radius, from);
    path.quadTo(x, from, x, from + turn);
    path.lineTo(x, to - turn);
    path.quadTo(x, to, x + radius, to);
    path.lineTo(right - 5, to);
    painter.strokePath(path,
                       QPen(color, thickness, arrow.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(right - 3, from), 2.5, 2.5);
    painter.drawPolygon(QPolygonF({{right + 0.5, to}, {right - 6, to - 3.5}, {right - 6, to + 3.5}}));
}

/// Opaque, so that arrows that share a lane do not add up.
QColor faded(const QColor &color, float strength)
{
    const QColor &ground = colors().pane;
    const auto mix = [strength](float strong, float weak) {
        return strong * strength + weak * (1 - strength);
    };
    return QColor::fromRgbF(mix(color.redF(), ground.redF()), mix(color.greenF(), ground.greenF()),
                            mix(color.blueF(), ground.blueF()));
}

} // namespace

WaitArrows::WaitArrows(const Listing &isa, const Stalls &stalls)
{
    QList<Wait> waits = stalls.waits();
    waits.removeIf([](const Wait &wait) { return wait.operations.isEmpty(); });
    std::ranges::stable_sort(waits, {},
                             [](const Wait &wait) { return extentOf(wait).second - extentOf(wait).first; });
    LaneFinder lanes;
    for (const Wait &wait : std::as_const(waits)) {
        const int lane = lanes.take(extentOf(wait).first, extentOf(wait).second);
        for (const Awaited &operation : wait.operations)
            m_arrows.append({wait.row, operation.row, lane, memoryColorOf(isa.lines[operation.row]),
                             operation.isAroundLoop});
    }
}

int WaitArrows::width()
{
    return headRoom + laneCount * laneWidth;
}

void WaitArrows::pick(int row, const Stalls &stalls)
{
    m_picked.clear();
    std::ranges::copy_if(m_arrows, std::back_inserter(m_picked),
                         [row](const Arrow &arrow) { return arrow.from == row || arrow.to == row; });
    QList<Guard> guards = stalls.guardsAround(row);
    std::ranges::copy(stalls.guardsAt(row), std::back_inserter(guards));
    for (int index = 0; index < guards.size(); ++index) {
        const Guard &guard = guards[index];
        for (const int end : guard.causes + QList{guard.protectedRow})
            m_picked.append({guard.row, end, index % laneCount, &Colors::peak});
    }
}

void WaitArrows::paint(QPainter &painter, const QRect &area, const QRect &firstRow) const
{
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);
    const float strength = m_picked.isEmpty() ? 0.8F : 0.35F;
    // With a row to spare for the arrows' heads.
    const int top = (area.top() - firstRow.top()) / firstRow.height() - 1;
    const int bottom = (area.bottom() - firstRow.top()) / firstRow.height() + 1;
    for (const Arrow &arrow : m_arrows) {
        if (std::max(arrow.from, arrow.to) >= top && std::min(arrow.from, arrow.to) <= bottom)
            draw(painter, arrow, area, firstRow, faded(colors().*arrow.color, strength), 1);
    }
    for (const Arrow &arrow : m_picked)
        draw(painter, arrow, area, firstRow, colors().*arrow.color, 2);
}

QColor Colors::*memoryColorOf(const Line &line)
{
    switch (line.instructionClass) {
    case InstructionClass::ScalarMemory:
    case InstructionClass::Salu:
        return &Colors::sgpr;
    case InstructionClass::Lds:
        return &Colors::agpr;
    default:
        return &Colors::vgpr;
    }
}

std::shared_ptr<const Listing> withoutPressure(Listing listing)
{
    listing.counted = Counted::Nothing;
    return std::make_shared<Listing>(std::move(listing));
}

} // namespace gcnscope
