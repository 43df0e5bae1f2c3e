// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The slow path of the Locator, which finds the allocation and reports bugs.

#include "Simulator/Checks/Bounds.h"
#include "Simulator/Checks/Reports.h"

using namespace llvm;

namespace mlir::builders::simulator {

static Allocation *findWindow(const Warp &warp, Space space, uint64_t address) {
  bool isShort = hasShortAddresses(space);
  ArrayRef<Allocation *> windows =
      isShort ? warp.block.windows : warp.machine.globalWindows;
  uint64_t window = address >> (isShort ? shortWindowBits : globalWindowBits);
  if (window >= windows.size() || !windows[window] ||
      windows[window]->space != space)
    return nullptr;
  return windows[window];
}

/// Returns the lane's own live alloca at a local address, if there is one.
static Allocation *findAlloca(const Warp &warp, unsigned lane,
                              uint64_t address) {
  const CallStack &stack = warp.stacks[lane];
  uint64_t depth = maxShortWindows - 1 - (address >> shortWindowBits);
  return depth < stack.numAllocas ? stack.allocas[depth].get() : nullptr;
}

bool Locator::isInBounds(uint64_t offset, unsigned numBytes) const {
  const MemoryAccess &access = instruction.access;
  // An atomic on one of the last bytes accesses the whole word around it.
  if (access.mayBeWidened)
    return offset < size;
  // Only the bytes that a widened vector really uses must be in bounds.
  if (numBytes <= 32)
    numBytes =
        bit_width(access.usedBytes & maskTrailingOnes<uint32_t>(numBytes));
  return offset < size && numBytes <= size - offset;
}

bool Locator::findAllocation(unsigned lane, uint64_t address, unsigned numBytes,
                             unsigned alignment) {
  const MemoryAccess &access = instruction.access;
  Space space = access.space;
  uint64_t genericOffset = 0;
  if (space == Space::Generic) {
    space = getSpaceOf(address);
    genericOffset = getGenericOffset(space);
  }
  auto fail = [&](StringRef kind, const Twine &text) {
    size = 0;
    reportBug(warp, instruction,
              kind + ": " + describeThread(warp, lane) + " " +
                  getVerb(instruction) + " " + text);
    return false;
  };

  allocation = findWindow(warp, space, address - genericOffset);
  bool isAlloca = !allocation && space == Space::Local;
  if (isAlloca)
    allocation = findAlloca(warp, lane, address - genericOffset);
  if (!allocation)
    return fail("out of bounds",
                formatv("the {0} address {1:x}, which is in no buffer or "
                        "variable",
                        getName(access.space), address));
  start = allocation->address + genericOffset;
  size = allocation->size;
  threadStride = space == Space::Local && !isAlloca ? size : 0;

  uint64_t offset = address - start;
  unsigned elementBytes = std::max(access.elementBytes, 1U);
  auto describeAt = [&](uint64_t at) {
    return describeElement(*allocation, at, elementBytes);
  };
  if (!isInBounds(offset, numBytes))
    return fail("out of bounds", describeAt(offset < size ? size : offset) +
                                     ", which has " +
                                     describeSize(*allocation, elementBytes));
  if ((address & (alignment - 1)) != 0)
    return fail("misaligned access",
                formatv("{0} at byte offset {1}; the access needs an alignment "
                        "of {2} bytes, and {3} is aligned to {4}",
                        describeAt(offset), offset, alignment, allocation->name,
                        allocation->alignment));
  if (access.reads && access.writes && space == Space::Local)
    return fail(
        "invalid atomic",
        describeAt(offset) +
            ", but PTX allows atomics only on global and shared memory");
  if (access.writes && space == Space::Const)
    return fail("invalid write", describeAt(offset) + ", which is read-only");
  if (access.writes && !allocation->isWritable)
    return fail("out of bounds",
                describeAt(offset) +
                    " through a pointer that was not derived from it");
  // Don't cache an alloca: the next lane has a different one at this address.
  if (isAlloca)
    size = 0;
  return true;
}

} // namespace mlir::builders::simulator
