// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Translates the addresses that an instruction uses into places in allocations,
// and reports those that are out of bounds, misaligned or in the wrong space.
// Loads, stores and atomics in Instructions/ call this before they access
// memory.

#ifndef MLIR_BUILDERS_SIMULATOR_CHECKS_BOUNDS_H
#define MLIR_BUILDERS_SIMULATOR_CHECKS_BOUNDS_H

#include "Simulator/Execute/Machine.h"

namespace mlir::builders::simulator {

/// Resolves addresses during one execution of one instruction. The lanes nearly
/// always access the same allocation, so the most recent one is tried first.
class Locator {
public:
  Locator(Warp &warp, const Instruction &instruction)
      : warp(warp), instruction(instruction),
        addressMask(hasShortAddresses(instruction.access.space) ? UINT32_MAX
                                                                : UINT64_MAX) {}

  /// The address that the instruction's operand gives in this lane.
  uint64_t getAddress(unsigned lane) const {
    return warp[instruction.sources[0]][lane] + instruction.access.offset;
  }

  /// Returns an empty place after reporting a bug.
  Place locate(unsigned lane, uint64_t address, unsigned numBytes,
               unsigned alignment) {
    address &= addressMask;
    uint64_t offset = address - start;
    if (LLVM_UNLIKELY(offset >= size || numBytes > size - offset ||
                      (address & (alignment - 1)) != 0)) {
      if (!findAllocation(lane, address, numBytes, alignment))
        return {};
      offset = address - start;
    }
    return {allocation, offset, offset + warp.getThread(lane) * threadStride};
  }

private:
  bool findAllocation(unsigned lane, uint64_t address, unsigned numBytes,
                      unsigned alignment);
  bool isInBounds(uint64_t offset, unsigned numBytes) const;

  Warp &warp;
  const Instruction &instruction;
  uint64_t addressMask;
  Allocation *allocation = nullptr;
  /// The allocation's address in the instruction's space, and its size.
  uint64_t start = 0, size = 0;
  /// The distance between the copies of a local variable.
  uint64_t threadStride = 0;
};

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_CHECKS_BOUNDS_H
