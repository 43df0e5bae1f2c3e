// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Memory whose size is known only at run time: alloca on a thread's stack, and
// the driver's malloc and free. Each piece is an Allocation of its own, so it
// gets the same checks as a variable.

#include "Simulator/Checks/Reports.h"
#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// The heap that CUDA gives a program unless it asks for a larger one.
constexpr uint64_t maxHeapBytes = uint64_t(8) << 20;
constexpr uint64_t heapAlignment = 16;

/// Gives the allocation `size` uninitialized bytes. Returns false if that
/// exceeds the memory budget.
static bool resetStorage(Machine &machine, Allocation &allocation,
                         uint64_t size) {
  if (!machine.reserve(2 * size))
    return false;
  machine.release(2 * allocation.size);
  machine.statistics.steps += size / 32;
  allocation.size = size;
  allocation.storage = std::vector<char>(size, char(garbage));
  allocation.bytes = allocation.storage.data();
  allocation.written = std::vector<uint8_t>(size);
  return true;
}

static uint64_t allocateOnStack(Warp &warp, const Instruction &self,
                                unsigned lane, uint64_t alignment) {
  Block &block = warp.block;
  CallStack &stack = warp.stacks[lane];
  uint64_t size = warp[self.sources[0]][lane], used = 0;
  unsigned depth = stack.numAllocas;
  for (const auto &earlier : ArrayRef(stack.allocas).take_front(depth))
    used += earlier->size;
  if (size > maxLocalBytes - used) {
    reportBug(warp, self,
              formatv("stack overflow: {0} allocates {1} bytes on top of {2}, "
                      "but CUDA allows {3} in all",
                      describeThread(warp, lane), size, used, maxLocalBytes));
    return 0;
  }
  if (depth == block.numStackWindows) {
    if (!block.checkRoomForWindow(self.position.ptxLine))
      return 0;
    ++block.numStackWindows;
  }
  if (depth == stack.allocas.size()) {
    if (!warp.machine.reserve(sizeof(Allocation)))
      return 0;
    stack.allocas.push_back(std::make_unique<Allocation>());
  }
  Allocation &allocation = *stack.allocas[depth];
  if (!resetStorage(warp.machine, allocation, size))
    return 0;
  allocation.space = Space::Local;
  allocation.name = "the memory from an alloca";
  allocation.alignment = alignment;
  allocation.place(maxShortWindows - ++stack.numAllocas);
  return allocation.address;
}

static void decodeAlloca(Decoder &d) {
  Type type = d.takeType("u64");
  d.takeOperands(type, {type});
  uint64_t alignment = 8;
  if (d.hasOperand()) {
    const Operand &given = d.takeOperand();
    alignment = given.literal.bits;
    if (given.kind != Operand::Number || !isPowerOf2_64(alignment) ||
        alignment > maxLocalBytes)
      return d.fail("the alignment must be a power of two, up to " +
                    Twine(maxLocalBytes));
  }
  d.instruction.cost = 100;
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
      warp[self.results[0]][lane] =
          allocateOnStack(warp, self, lane, alignment);
    });
  });
}

/// The stack pointer is the number of live allocas.
static void decodeStackSave(Decoder &d) {
  d.takeResult(d.takeType("u64"));
  d.execute([](Warp &warp, const Instruction &self, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
      warp[self.results[0]][lane] = warp.stacks[lane].numAllocas;
    });
  });
}

static void decodeStackRestore(Decoder &d) {
  d.takeSource(d.takeType("u64"));
  d.execute([](Warp &warp, const Instruction &self, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
      uint64_t saved = warp[self.sources[0]][lane];
      if (saved > warp.stacks[lane].numAllocas)
        return reportBug(warp, self,
                         describeThread(warp, lane) +
                             " restores a stack pointer that is not valid");
      warp.stacks[lane].numAllocas = saved;
    });
  });
}

static void allocateOnHeap(Warp &warp, const Instruction &call, unsigned lane) {
  Machine &machine = warp.machine;
  uint64_t size = warp[call.sources[0]][lane];
  // CUDA would return null, which MLIR's lowering does not test for.
  if (size > maxHeapBytes - machine.heapBytes)
    return reportBug(warp, call,
                     formatv("heap overflow: {0} allocates {1} bytes on top of "
                             "{2}, but CUDA's default heap has {3}",
                             describeThread(warp, lane), size,
                             machine.heapBytes, maxHeapBytes));
  // Windows are never reused, so that a use after free is always caught.
  if (machine.globalWindows.size() >> (64 - globalWindowBits) != 0)
    return report(warp.grid, Problem::OverBudget, call,
                  "not checked: the kernels call malloc more than 2^24 times");
  if (!machine.reserve(sizeof(Allocation)))
    return;
  Allocation &allocation = machine.allocations.emplace_back();
  if (!resetStorage(machine, allocation, size))
    return;
  machine.heapBytes += size;
  allocation.name = "the memory from a malloc";
  allocation.isLiveOnHeap = true;
  allocation.alignment = heapAlignment;
  allocation.place(machine.globalWindows.size());
  machine.globalWindows.push_back(&allocation);
  warp[call.results[0]][lane] = allocation.address;
}

static void freeOnHeap(Warp &warp, const Instruction &call, unsigned lane) {
  Machine &machine = warp.machine;
  uint64_t address = warp[call.sources[0]][lane];
  if (address == 0)
    return;
  uint64_t window = address >> globalWindowBits;
  Allocation *allocation = window < machine.globalWindows.size()
                               ? machine.globalWindows[window]
                               : nullptr;
  if (!allocation || !allocation->isLiveOnHeap ||
      allocation->address != address)
    return reportBug(warp, call,
                     "invalid free: " + describeThread(warp, lane) +
                         " frees memory that does not come from malloc, or "
                         "that is already freed");
  machine.heapBytes -= allocation->size;
  resetStorage(machine, *allocation, 0);
  allocation->shadow = Shadow();
  allocation->name = "memory that was freed";
  allocation->isLiveOnHeap = false;
}

bool decodeHeapCall(Decoder &d, StringRef name) {
  const Instruction &call = d.instruction;
  bool allocates = name == "malloc";
  if ((!allocates && name != "free") || call.sources.size() != 1 ||
      call.results.size() != (allocates ? 1 : 0))
    return false;
  d.instruction.cost = 100;
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
      (allocates ? allocateOnHeap : freeOnHeap)(warp, self, lane);
    });
  });
  return true;
}

void addStackOpcodes(Opcodes &opcodes) {
  opcodes["alloca"] = decodeAlloca;
  opcodes["stacksave"] = decodeStackSave;
  opcodes["stackrestore"] = decodeStackRestore;
}

} // namespace mlir::builders::simulator
