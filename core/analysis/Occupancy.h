#pragma once

/// Occupancy, in waves per SIMD, by two rules. LLVM's is an upper estimate made at compile time.
/// The launch rule admits only whole work-groups and counts granules and the trap handler's SGPRs.
///
/// On gfx942, with 168 VGPRs and 512 work-items: a lane has 512 registers, so a SIMD holds 3 waves,
/// which is LLVM's figure. The CU's 4 SIMDs then hold 12, but a group has 8 waves, so one group is
/// resident: 2 waves per SIMD at launch, limited by VGPRs.

#include "core/analysis/Hardware.h"
#include "core/model/Settings.h"

namespace gcnscope {

struct Kernel;

enum class Limiter : quint8 { Vgprs, Sgprs, Lds, Workgroups, Waves };

/// The name in JSON.
QString limiterName(Limiter limiter);

/// What one launch of a kernel asks of the hardware.
struct Demand {
    int vgprs = 0;
    int agprs = 0;
    int sgprs = 0;
    int staticLds = 0;
    int dynamicLds = 0;
    int workgroupSize = 0;
    /// A compiled kernel's descriptor may ask for more registers than its code uses.
    int reservedVgprs = 0;
    int reservedSgprs = 0;

    qint64 lds() const { return qint64(staticLds) + dynamicLds; }
    Demand unpadded() const { return {vgprs, agprs, sgprs, staticLds, dynamicLds, workgroupSize}; }
    bool operator==(const Demand &) const = default;
};

struct Occupancy {
    std::optional<int> llvm{};
    std::optional<double> launch{}; ///< 0 if the launch cannot run.
    int max = 0;
    QList<Limiter> limitedBy{};
    int groupsPerUnit = 0; ///< Resident at once.
    int wavesPerGroup = 0;
};

/// Both rules, for a kernel with a fixed work-group size.
Occupancy occupancyOf(const Hardware &hardware, const Demand &demand);

/// Unset for a device function, and for a kernel whose figures are unknown.
std::optional<Demand> demandOf(const Kernel &kernel, const Launch &launch);

/// For a compiled kernel. `llvm` is the figure that LLVM itself reported.
Occupancy occupancyOf(const Hardware &hardware, const Kernel &kernel, const Launch &launch);

/// What the launch rule heeds and LLVM's does not.
enum class LaunchRule : quint8 {
    OneGroupSize, ///< LLVM reports the best case over all sizes that the kernel allows.
    WholeLds, ///< On gfx6 LLVM counts half of it.
    DynamicLds,
    LdsPerGroup,
    LdsGranule,
    WholeGroupsInSlots,
    SgprAllocation, ///< By the granule, and with the trap handler's.
    WholeGroupsInRegisters,
    Padding,
};

struct Correction {
    LaunchRule rule = LaunchRule::OneGroupSize;
    double waves = 0; ///< After this rule and those before it.
};

/// The rules that lead from LLVM's figure to the launch figure, one after the other. None if they agree.
QList<Correction> correctionsOf(const Hardware &hardware, const Demand &demand, int llvmWaves);

/// Up to `amount` of a resource, a launch gets `waves`, if nothing else limits it.
struct OccupancyStep {
    int amount = 0;
    double waves = 0;

    bool operator==(const OccupancyStep &) const = default;
};

/// The steps for Vgprs (in vector registers, so with AGPRs), Sgprs or Lds (in bytes), by rising
/// amount. The last one ends at the most that a kernel can have.
QList<OccupancyStep> occupancySteps(const Hardware &hardware, Limiter resource, int workgroupSize);

/// How much of Vgprs, Sgprs or Lds a demand takes, in the units of `occupancySteps`.
qint64 amountOf(const Hardware &hardware, const Demand &demand, Limiter resource);

/// What the hardware sets aside for that: registers for each wave, with padding, and LDS for each group.
qint64 allocationOf(const Hardware &hardware, const Demand &demand, Limiter resource);

/// The waves that a launch would get if only `resource` and the size of its groups limited it.
double wavesAllowedBy(const Hardware &hardware, const Demand &demand, Limiter resource);

} // namespace gcnscope
