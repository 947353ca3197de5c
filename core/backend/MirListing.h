#pragma once

#include "core/model/Listing.h"

namespace llvm {
class MachineFunction;
class ModuleSlotTracker;
} // namespace llvm

namespace gcnscope {

class MirHistory;
class PhysicalRegisters;

/// `slots` must have incorporated the function's IR. The function is left as it was. `history` may be null.
Listing listMir(llvm::MachineFunction &function, llvm::ModuleSlotTracker &slots, PhysicalRegisters &registers,
                Counted counted, MirHistory *history);

} // namespace gcnscope
