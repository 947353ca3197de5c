#pragma once

#include "core/analysis/Occupancy.h"
#include "core/model/Listing.h"

namespace gcnscope {

/// A listing's pressure by instruction, without its labels and comments. Instructions count from 0.
class PressureProfile
{
public:
    PressureProfile() = default;
    explicit PressureProfile(const Listing &listing);

    int size() const { return int(m_rows.size()); }
    Pressure at(int instruction) const { return m_pressure[instruction]; }
    int rowOf(int instruction) const { return m_rows[instruction]; }
    /// How many instructions lie before a row.
    int countBefore(int row) const;
    /// Unset for a row that is no instruction.
    std::optional<int> instructionAt(int row) const;

    /// The most of each file, from `first` up to but not including `end`.
    Pressure most(int first, int end) const;
    Pressure most() const { return m_most; }
    /// The first instruction with the most VGPRs in that range, which must not be empty.
    int highest(int first, int end) const;
    /// The first row of each stretch that has the most VGPRs.
    const QList<int> &peakRows() const { return m_peakRows; }

private:
    QList<int> m_rows;
    QList<Pressure> m_pressure;
    Pressure m_most;
    QList<int> m_peakRows;
};

/// With more than `vgprs`, a launch drops from `wavesUpTo` to `wavesAbove` per SIMD.
struct WaveLoss {
    int vgprs = 0;
    double wavesUpTo = 0;
    double wavesAbove = 0;
    int withAgprs = 0; ///< The same step as `occupancySteps` counts it. More only where AGPRs share the file.

    bool operator==(const WaveLoss &) const = default;
};

/// Every VGPR count at which this launch loses waves while its other needs stay as they are, ascending.
QList<WaveLoss> waveLosses(const Hardware &hardware, Demand demand);

} // namespace gcnscope
