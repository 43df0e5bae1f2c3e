// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Follows undefined values through registers. Reading uninitialized memory, or
// shuffling from an absent lane, is harmless if the value is then discarded,
// and LLVM itself adds such reads. So the bug is reported only when the value
// is used: stored, passed to a function, or made an address or a condition.

#include "Simulator/Checks/Reports.h"

using namespace llvm;

namespace mlir::builders::simulator {

Value Warp::getValue(Register reg, unsigned lane) {
  Value value{(*this)[reg][lane], std::nullopt};
  if (!undefined.empty() && undefined[reg] >> lane & 1)
    value.origin = origins[size_t(reg) * warpSize + lane];
  return value;
}

static void setOrigin(Warp &warp, Register reg, unsigned lane,
                      const std::optional<Origin> &origin) {
  if (!origin) {
    if (!warp.undefined.empty())
      warp.undefined[reg] &= ~(1U << lane);
    return;
  }
  if (warp.origins.empty()) {
    if (!warp.machine.reserve(warp.registers.size() * sizeof(Origin)))
      return;
    warp.origins.resize(warp.registers.size());
  }
  warp.undefined.resize(warp.grid.program.numRegisters);
  warp.undefined[reg] |= 1U << lane;
  warp.origins[size_t(reg) * warpSize + lane] = *origin;
}

void Warp::setValue(Register reg, unsigned lane, const Value &value) {
  (*this)[reg][lane] = value.bits;
  setOrigin(*this, reg, lane, value.origin);
}

void checkDefined(Warp &warp, const Instruction &user, Register reg,
                  LaneMask lanes) {
  if (LaneMask bad = warp.undefined[reg] & lanes)
    reportUndefined(warp, *warp.getValue(reg, getFirstLane(bad)).origin, user);
}

/// Returns the origin of the undefined value that the results depend on in this
/// lane, or nothing if they don't depend on any undefined source.
static std::optional<Origin>
findOrigin(Warp &warp, const Instruction &instruction, unsigned lane) {
  ArrayRef<Register> sources = instruction.sources;
  if (instruction.propagation == Propagation::Select) {
    Value condition = warp.getValue(sources[2], lane);
    if (condition.origin)
      return condition.origin;
    return warp.getValue(sources[condition.bits & 1 ? 0 : 1], lane).origin;
  }
  std::optional<Origin> origin;
  for (Register source : sources) {
    Value value = warp.getValue(source, lane);
    if (value.origin)
      origin = value.origin;
    else if (instruction.propagation ==
             (value.bits & 1 ? Propagation::Or : Propagation::And))
      return std::nullopt;
  }
  return origin;
}

void propagateUndefined(Warp &warp, const Instruction &instruction,
                        LaneMask lanes) {
  Propagation propagation = instruction.propagation;
  LaneMask affected = 0;
  for (auto [index, source] : enumerate(instruction.sources)) {
    // A shuffle moves its value along with its origin.
    if (propagation == Propagation::Shuffle && index == 1)
      continue;
    if (propagation == Propagation::Use || propagation == Propagation::Shuffle)
      checkDefined(warp, instruction, source, lanes);
    else
      affected |= warp.undefined[source] & lanes;
  }
  if (propagation == Propagation::Shuffle)
    return;
  forEachLane(affected, [&](unsigned lane) {
    std::optional<Origin> origin = findOrigin(warp, instruction, lane);
    for (Register result : instruction.results)
      setOrigin(warp, result, lane, origin);
  });
  for (Register result : instruction.results)
    warp.undefined[result] &= ~lanes | affected;
}

} // namespace mlir::builders::simulator
