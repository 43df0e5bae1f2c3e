// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements loads, stores and fences. Each access is checked for bounds and
// races by the code in Checks/. Parameters.cpp handles the .param space.

#include "Simulator/Checks/Bounds.h"
#include "Simulator/Instructions/Opcodes.h"

#include "llvm/Support/Endian.h"

using namespace llvm;

namespace mlir::builders::simulator {

void takeMemoryOrder(Decoder &d, StringRef choices) {
  MemoryAccess &access = d.instruction.access;
  StringRef order = d.takeAny(choices);
  access.isStrong |= !order.empty() && order != "weak";
  access.acquires = order.starts_with("acq");
  access.releases = order == "release" || order == "acq_rel";
  access.isBlockScoped = access.isStrong && d.takeAny("cta gpu sys") == "cta";
}

/// Takes the modifiers of ld or st, and returns the type of each element.
static Type takeAccess(Decoder &d, unsigned &numElements) {
  MemoryAccess &access = d.instruction.access;
  access.space = d.takeSpace();
  // Caching changes nothing that a correct kernel can see.
  d.takeAny("ca cg cs lu cv wb wt");
  d.takeAny("L1::evict_normal L1::evict_unchanged L1::evict_first "
            "L1::evict_last L1::no_allocate");
  d.takeAny("L2::64B L2::128B L2::256B");
  StringRef vector = d.takeAny("v2 v4 v8");
  numElements = vector.empty() ? 1 : vector[1] - '0';
  Type type =
      d.takeType("b8 b16 b32 b64 u8 u16 u32 u64 s8 s16 s32 s64 f32 f64");
  access.elementBytes = type.getNumBytes();
  access.numBytes = access.elementBytes * numElements;
  if (access.numBytes > 32)
    d.fail("a vector can have at most 32 bytes");
  d.instruction.cost = 4 * numElements;
  return type;
}

/// Loads one element of which only `usedBytes` matter, with all checks.
static Value loadElement(Warp &warp, const Instruction &load, unsigned lane,
                         const Place &place, uint32_t usedBytes) {
  const MemoryAccess &access = load.access;
  const Allocation &allocation = *place.allocation;
  Value value;
  bool isUninitialized = false;
  for (unsigned i = 0; i < access.elementBytes; ++i) {
    if (!(usedBytes >> i & 1) || place.offset + i >= allocation.size)
      continue;
    Place byte = place + i;
    value.bits |= uint64_t(uint8_t(*byte.getBytes())) << (8 * i);
    if (access.startsSwapLoop)
      continue; // The swap checks what it changes.
    checkRaces(warp, load, 1U << lane, byte, 1);
    isUninitialized |= !byte.isInitialized(1);
  }
  if (isUninitialized)
    value.origin = {&load, warp.getThread(lane), &allocation,
                    access.elementBytes, place.offset};
  return value;
}

template <typename Element>
static Element readElement(const char *bytes) {
  return llvm::support::endian::read<Element>(bytes, endianness::native);
}

/// A fast path for the most common load, which reads one element of a read-only
/// buffer and needs only its address checked. Returns the lanes that it could
/// not handle.
template <typename Element>
static LaneMask loadFromInput(Warp &warp, const Instruction &self,
                              LaneMask lanes, Type type) {
  const uint64_t *bases = warp[self.sources[0]];
  uint64_t *results = warp[self.results[0]];
  ArrayRef<Allocation *> windows = warp.machine.globalWindows;
  uint64_t window =
      (bases[getFirstLane(lanes)] + self.access.offset) >> globalWindowBits;
  if (window == 0 || window >= windows.size())
    return lanes;
  const Allocation &input = *windows[window];
  if (input.isWritable || !input.isInitialized ||
      input.size < sizeof(Element) || input.alignment < sizeof(Element))
    return lanes;
  const char *bytes = input.bytes;
  uint64_t origin = input.address - self.access.offset,
           last = input.size - sizeof(Element);
  for (; lanes != 0; lanes &= lanes - 1) {
    unsigned lane = getFirstLane(lanes);
    uint64_t offset = bases[lane] - origin;
    if (offset > last || offset % sizeof(Element) != 0)
      break;
    results[lane] = type.extend(readElement<Element>(bytes + offset));
  }
  return lanes;
}

template <typename Element>
static void load(Warp &warp, const Instruction &self, LaneMask lanes,
                 Type type) {
  const MemoryAccess &access = self.access;
  bool isPartial = access.usedBytes != ~0U || access.startsSwapLoop;
  if (self.results.size() == 1 && !hasShortAddresses(access.space))
    lanes = loadFromInput<Element>(warp, self, lanes, type);
  Locator locator(warp, self);
  forEachLane(lanes, [&](unsigned lane) {
    Place place = locator.locate(lane, locator.getAddress(lane),
                                 access.numBytes, access.numBytes);
    if (!place)
      return;
    if (LLVM_UNLIKELY(isPartial || !place.isInitialized(access.numBytes))) {
      for (auto [index, result] : enumerate(self.results)) {
        unsigned at = index * sizeof(Element);
        Value value =
            loadElement(warp, self, lane, place + at, access.usedBytes >> at);
        value.bits = type.extend(value.bits);
        warp.setValue(result, lane, value);
      }
    } else {
      if (place.allocation->isWritable)
        checkRaces(warp, self, 1U << lane, place, access.numBytes);
      const char *bytes = place.getBytes();
      for (Register result : self.results) {
        warp[result][lane] = type.extend(readElement<Element>(bytes));
        bytes += sizeof(Element);
      }
    }
    if (access.isStrong)
      orderStrongAccess(warp, self, lane, place, /*writes=*/false);
  });
  warp.numPolls += access.isStrong;
}

template <typename Element>
static void store(Warp &warp, const Instruction &self, LaneMask lanes) {
  const MemoryAccess &access = self.access;
  Locator locator(warp, self);
  forEachLane(lanes, [&](unsigned lane) {
    Place place = locator.locate(lane, locator.getAddress(lane),
                                 access.numBytes, access.numBytes);
    if (!place)
      return;
    for (unsigned i = 1; i < self.sources.size(); ++i) {
      unsigned at = (i - 1) * sizeof(Element);
      if (!(access.usedBytes >> at & 1))
        continue;
      Place part = place + at;
      Element element = warp[self.sources[i]][lane];
      bool isSameValue = readElement<Element>(part.getBytes()) == element;
      checkRaces(warp, self, 1U << lane, part, sizeof(Element), isSameValue);
      if (access.isStrong && !isSameValue)
        ++warp.grid.numStrongChanges;
      std::memcpy(part.getBytes(), &element, sizeof(Element));
      part.markWritten(sizeof(Element));
    }
    if (access.isStrong)
      orderStrongAccess(warp, self, lane, place, /*writes=*/true);
  });
}

/// Calls `fn` with an unsigned integer as wide as `type`.
template <typename Fn>
static void dispatchOnWidth(Type type, Fn fn) {
  if (type.bits == 8)
    return fn(uint8_t());
  if (type.bits == 16)
    return fn(uint16_t());
  if (type.bits == 32)
    return fn(uint32_t());
  fn(uint64_t());
}

static void decodeLoad(Decoder &d) {
  takeMemoryOrder(d, "weak volatile relaxed acquire");
  d.take("nc");
  unsigned numElements = 0;
  Type type = takeAccess(d, numElements);
  for (const Operand &result : d.takeVector(numElements))
    d.addResult(result, type, Decoder::OrWider);
  MemoryAccess &access = d.instruction.access;
  if (access.space == Space::Param)
    return decodeLoadParameter(d, type);
  access.reads = true;
  access.usedBytes = d.statement.usedBytes;
  d.takeAddress();
  dispatchOnWidth(type, [&](auto element) {
    d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
      load<decltype(element)>(warp, self, lanes, type);
    });
  });
}

static void decodeStore(Decoder &d) {
  takeMemoryOrder(d, "weak volatile relaxed release");
  unsigned numElements = 0;
  Type type = takeAccess(d, numElements);
  MemoryAccess &access = d.instruction.access;
  if (access.space == Space::Param)
    return decodeStoreParameter(d, type, numElements);
  access.writes = true;
  d.instruction.cost *= 2;
  d.takeAddress();
  for (auto [index, value] : enumerate(d.takeVector(numElements))) {
    if (value.name != "_") {
      d.addSource(value, type, Decoder::OrWider);
      continue;
    }
    d.instruction.sources.push_back(d.symbols.getConstant(0));
    access.usedBytes &= ~(maskTrailingOnes<uint64_t>(access.elementBytes)
                          << (index * access.elementBytes));
  }
  dispatchOnWidth(type, [&](auto element) {
    d.instruction.run = store<decltype(element)>;
  });
}

static void decodeFence(Decoder &d) {
  StringRef order = d.takeAny("sc acq_rel acquire release");
  MemoryAccess &access = d.instruction.access;
  access.acquires = order != "release";
  access.releases = order != "acquire";
  access.isBlockScoped =
      d.takeOne(d.statement.name == "fence" ? "cta gpu sys" : "cta gl sys") ==
      "cta";
  d.instruction.cost = 8;
  d.execute([](Warp &warp, const Instruction &self, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
      warp.grid.ordering.fence(warp, lane, self.access);
    });
  });
}

void addMemoryOpcodes(Opcodes &opcodes) {
  opcodes["ld"] = opcodes["ldu"] = decodeLoad;
  opcodes["st"] = decodeStore;
  opcodes["fence"] = opcodes["membar"] = decodeFence;
}

} // namespace mlir::builders::simulator
