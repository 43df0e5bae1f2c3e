// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements the atomic instructions atom and red. Without an ordering modifier
// they are relaxed, and do not order other memory accesses.

#include "Simulator/Checks/Bounds.h"
#include "Simulator/Checks/Reports.h"
#include "Simulator/Instructions/FloatFormat.h"
#include "Simulator/Instructions/Opcodes.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// Gives the new value from the old one and the operands, all truncated.
using Update = uint64_t (*)(Type, Space, uint64_t old, uint64_t b, uint64_t c);

static uint64_t addAtomically(Type type, Space space, uint64_t old, uint64_t b,
                              uint64_t) {
  if (!type.isFloat())
    return old + b;
  FloatFormat format{type};
  // On global memory, the f32 form flushes subnormal inputs and results.
  format.flushes = type == types::f32 && space == Space::Global;
  auto add = [&](uint64_t x, uint64_t y) {
    return format.write(format.read(x) + format.read(y));
  };
  return mapElements(type, add, old, b);
}

/// Returns the update, and the types that it allows.
static std::pair<Update, StringRef> findUpdate(StringRef name) {
  using Bits = uint64_t;
  constexpr StringLiteral words = "b32 b64", integers = "u32 u64 s32 s64";
  return StringSwitch<std::pair<Update, StringRef>>(name)
      .Case("and", {[](Type, Space, Bits old, Bits b, Bits) { return old & b; },
                    words})
      .Case("or", {[](Type, Space, Bits old, Bits b, Bits) { return old | b; },
                   words})
      .Case("xor", {[](Type, Space, Bits old, Bits b, Bits) { return old ^ b; },
                    words})
      .Case("exch", {[](Type, Space, Bits, Bits b, Bits) { return b; }, words})
      .Case("cas", {[](Type, Space, Bits old, Bits b, Bits c) {
                      return old == b ? c : old;
                    },
                    bitTypes})
      .Case("inc", {[](Type, Space, Bits old, Bits b, Bits) {
                      return old >= b ? 0 : old + 1;
                    },
                    "u32"})
      .Case("dec", {[](Type, Space, Bits old, Bits b, Bits) {
                      return old == 0 || old > b ? b : old - 1;
                    },
                    "u32"})
      .Case("min", {[](Type type, Space, Bits old, Bits b, Bits) {
                      return type.isLess(old, b) ? old : b;
                    },
                    integers})
      .Case("max", {[](Type type, Space, Bits old, Bits b, Bits) {
                      return type.isLess(old, b) ? b : old;
                    },
                    integers})
      .Default(
          {addAtomically, "u32 u64 s32 s64 f32 f64 f16 bf16 f16x2 bf16x2"});
}

/// Checks for races and uninitialized bytes. `changed` has the changed bits.
static void checkAtomic(Warp &warp, const Instruction &atomic, unsigned lane,
                        const Place &place, unsigned numBytes,
                        uint64_t changed) {
  auto checkPart = [&](const Place &part, unsigned size) {
    if (!part.isInitialized(size) &&
        (!atomic.access.isExchange || atomic.access.observes))
      reportUndefined(warp,
                      {&atomic, warp.getThread(lane), part.allocation,
                       atomic.access.elementBytes, part.offset},
                      atomic);
    checkRaces(warp, atomic, 1U << lane, part, size);
    part.markWritten(size);
  };
  const Argument *argument = place.allocation->argument;
  if (!atomic.access.mayBeWidened || (argument && argument->elementBytes >= 4))
    return checkPart(place, numBytes);
  // The bytes that stay the same may belong to other elements, which other
  // threads are free to use.
  bool hasInitializedByte = false;
  for (unsigned i = 0; i < numBytes; ++i) {
    if (uint8_t(changed >> (8 * i)) != 0)
      checkPart(place + i, 1);
    hasInitializedByte |= (place + i).isInitialized(1);
  }
  if (!hasInitializedByte)
    checkPart(place, numBytes);
}

static void updateAtomically(Warp &warp, const Instruction &atomic,
                             LaneMask lanes, Type type, Update update) {
  const MemoryAccess &access = atomic.access;
  Type whole{Type::Bits, uint8_t(type.getWidth())};
  Locator locator(warp, atomic);
  forEachLane(lanes, [&](unsigned lane) {
    Place place = locator.locate(lane, locator.getAddress(lane),
                                 access.numBytes, access.numBytes);
    if (!place)
      return;
    const Allocation &allocation = *place.allocation;
    unsigned numBytes =
        std::min<uint64_t>(access.numBytes, allocation.size - place.offset);
    uint64_t old = 0, b = whole.truncate(warp[atomic.sources[1]][lane]);
    std::memcpy(&old, place.getBytes(), numBytes);
    uint64_t next = whole.truncate(update(type, allocation.space, old, b,
                                          warp[atomic.sources.back()][lane]));
    // A widened atomic may reach past the end, but must change nothing there.
    if (numBytes < access.numBytes && next >> (8 * numBytes) != 0)
      return reportBug(
          warp, atomic,
          formatv("out of bounds: {0} atomically updates {1}, which has {2}",
                  describeThread(warp, lane),
                  describeElement(allocation, allocation.size, 1),
                  describeSize(allocation, 1)));
    checkAtomic(warp, atomic, lane, place, numBytes, old ^ next);
    orderStrongAccess(warp, atomic, lane, place,
                      !access.isCompareAndSwap || old == b);
    std::memcpy(place.getBytes(), &next, numBytes);
    warp.grid.numStrongChanges += old != next;
    warp[atomic.results[0]][lane] = old;
  });
  warp.numPolls += access.observes;
}

static void decodeAtomic(Decoder &d) {
  bool hasResult = d.statement.name == "atom";
  MemoryAccess &access = d.instruction.access;
  access.reads = access.writes = access.isStrong = true;
  takeMemoryOrder(d, hasResult ? "relaxed acquire release acq_rel"
                               : "relaxed release");
  access.space = d.takeSpace();
  StringRef name =
      d.takeOne(hasResult ? "add and or xor inc dec min max exch cas"
                          : "add and or xor inc dec min max");
  std::pair<Update, StringRef> found = findUpdate(name);
  Type type = d.takeType(found.second);
  if (type.isFloat() && type.bits == 16)
    d.takeOne("noftz");
  access.numBytes = access.elementBytes = type.getNumBytes();
  access.isCompareAndSwap = name == "cas";
  access.isExchange = name == "exch";
  access.mayBeWidened = type == types::b32 && !access.isExchange;

  if (hasResult)
    d.takeResult(type);
  else
    d.instruction.results = {noRegister};
  d.takeAddress();
  d.takeSource(type);
  if (access.isCompareAndSwap)
    d.takeSource(type);
  d.instruction.cost = 40;
  d.execute([type, update = found.first](Warp &warp, const Instruction &self,
                                         LaneMask lanes) {
    updateAtomically(warp, self, lanes, type, update);
  });
}

void addAtomicOpcodes(Opcodes &opcodes) {
  opcodes["atom"] = opcodes["red"] = decodeAtomic;
}

} // namespace mlir::builders::simulator
