#include "core/analysis/PressureProfile.h"

#include <algorithm>

namespace gcnscope {

PressureProfile::PressureProfile(const Listing &listing)
{
    if (!listing.hasPressure())
        return;
    m_rows = listing.instructionRows();
    m_pressure.reserve(m_rows.size());
    for (const int row : std::as_const(m_rows))
        m_pressure << listing.lines[row].pressure;

    m_most = most(0, size());
    for (int i = 0; i < size() && m_most.vgprs > 0; ++i) {
        if (at(i).vgprs == m_most.vgprs && (i == 0 || at(i - 1).vgprs < m_most.vgprs))
            m_peakRows << rowOf(i);
    }
}

int PressureProfile::countBefore(int row) const
{
    return int(std::ranges::lower_bound(m_rows, row) - m_rows.begin());
}

std::optional<int> PressureProfile::instructionAt(int row) const
{
    const int instruction = countBefore(row);
    return instruction < size() && rowOf(instruction) == row ? std::optional(instruction) : std::nullopt;
}

Pressure PressureProfile::most(int first, int end) const
{
    Pressure most;
    for (const Pressure &pressure : std::span(m_pressure).subspan(first, end - first)) {
        most.vgprs = std::max(most.vgprs, pressure.vgprs);
        most.agprs = std::max(most.agprs, pressure.agprs);
        most.sgprs = std::max(most.sgprs, pressure.sgprs);
    }
    return most;
}

int PressureProfile::highest(int first, int end) const
{
    const auto begin = m_pressure.begin();
    return int(std::ranges::max_element(begin + first, begin + end, {}, &Pressure::vgprs) - begin);
}

QList<WaveLoss> waveLosses(const Hardware &hardware, Demand demand)
{
    demand.reservedVgprs = demand.reservedSgprs = 0;
    const auto wavesWith = [&](int vgprs) {
        demand.vgprs = vgprs;
        return occupancyOf(hardware, demand).launch.value_or(0);
    };
    QList<WaveLoss> losses;
    double waves = wavesWith(1);
    for (int vgprs = 1; vgprs < hardware.addressableVgprs; ++vgprs) {
        const double next = wavesWith(vgprs + 1);
        if (next < waves)
            losses << WaveLoss{vgprs, waves, next,
                               roundUp(hardware.vectorRegisters(vgprs, demand.agprs), hardware.vgprGranule)};
        waves = next;
    }
    return losses;
}

} // namespace gcnscope
