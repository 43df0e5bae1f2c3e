// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Instructions that exchange registers between the lanes of a warp. They make
// lanes wait for each other, but unlike bar.warp.sync they order no memory.

#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

using types::b32;

/// Takes the operands after the results. The member mask comes last in PTX, and
/// first among the sources.
static void takeSourcesAndMask(Decoder &d,
                               std::initializer_list<Type> sources) {
  d.takeOne("sync");
  d.instruction.flow = Flow::SyncMembers;
  d.instruction.cost = 10;
  for (Type type : sources)
    d.takeSource(type);
  d.takeSource(b32);
  auto &registers = d.instruction.sources;
  std::rotate(registers.begin(), registers.end() - 1, registers.end());
}

/// The lane that `lane` reads, unless that is outside its segment. `bounds` has
/// the clamp value in bits 0 to 4, and the segment mask in bits 8 to 12.
static std::optional<unsigned>
findSourceLane(StringRef mode, int lane, uint32_t operand, uint32_t bounds) {
  int b = operand & 31, segmentMask = bounds >> 8 & 31;
  int first = lane & segmentMask;
  int limit = first | (bounds & 31 & ~segmentMask);
  if (mode == "up")
    return lane - b >= limit ? std::optional<unsigned>(lane - b) : std::nullopt;
  int source = first | (b & ~segmentMask);
  if (mode != "idx")
    source = mode == "down" ? lane + b : lane ^ b;
  return source <= limit ? std::optional<unsigned>(source) : std::nullopt;
}

static void decodeShuffle(Decoder &d) {
  StringRef mode = d.takeOne("up down bfly idx");
  d.takeResultAndPredicate(d.takeType("b32"));
  takeSourcesAndMask(d, {b32, b32, b32});
  d.instruction.propagation = Propagation::Shuffle;
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
      std::optional<unsigned> inRange = findSourceLane(
          mode, lane, warp[self.sources[2]][lane], warp[self.sources[3]][lane]);
      unsigned source = inRange.value_or(lane);
      Value value = warp.passed[source];
      if (!(warp.members >> source & 1))
        value.origin = {&self, warp.getThread(lane), nullptr, 0, source};
      warp.setValue(self.results[0], lane, value);
      warp.setValue(self.results[1], lane, {inRange.has_value(), {}});
    });
  });
}

/// The members that passed `value`, of which only the bits of `type` count.
static LaneMask findMatching(const Warp &warp, Type type, uint64_t value) {
  LaneMask matching = 0;
  forEachLane(warp.members, [&](unsigned lane) {
    if (type.truncate(warp.passed[lane].bits ^ value) == 0)
      matching |= 1U << lane;
  });
  return matching;
}

static void broadcast(Warp &warp, Register result, LaneMask lanes,
                      uint64_t value) {
  forEachLane(lanes, [&](unsigned lane) { warp[result][lane] = value; });
}

static void decodeVote(Decoder &d) {
  StringRef mode = d.takeOne("all any uni ballot");
  d.takeResult(d.takeType(mode == "ballot" ? "b32" : "pred"));
  takeSourcesAndMask(d, {types::pred});
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    LaneMask result = findMatching(warp, types::pred, 1);
    bool isAll = result == warp.members, isAny = result != 0;
    if (mode == "uni")
      result = isAll || !isAny;
    else if (mode != "ballot")
      result = mode == "all" ? isAll : isAny;
    broadcast(warp, self.results[0], lanes, result);
  });
}

static void decodeMatch(Decoder &d) {
  bool needsAll = d.takeOne("any all") == "all";
  Type type = d.takeType("b32 b64");
  d.takeResultAndPredicate(b32);
  takeSourcesAndMask(d, {type});
  d.instruction.cost = 40;
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    forEachLane(lanes, [&](unsigned lane) {
      LaneMask matching = findMatching(warp, type, warp.passed[lane].bits);
      bool isAll = matching == warp.members;
      warp[self.results[0]][lane] = needsAll && !isAll ? 0 : matching;
      warp[self.results[1]][lane] = isAll;
    });
  });
}

static void decodeReduce(Decoder &d) {
  StringRef name = d.takeOne("add min max and or xor");
  Type type = d.takeType("u32 s32 b32");
  d.takeResult(type);
  takeSourcesAndMask(d, {type});
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    uint64_t result = warp.passed[getFirstLane(warp.members)].bits;
    forEachLane(warp.members & (warp.members - 1), [&](unsigned lane) {
      uint64_t value = warp.passed[lane].bits;
      if (name == "add")
        result += value;
      else if (name == "and")
        result &= value;
      else if (name == "or")
        result |= value;
      else if (name == "xor")
        result ^= value;
      else if (type.isLess(value, result) == (name == "min"))
        result = value;
    });
    broadcast(warp, self.results[0], lanes, result);
  });
}

static void decodeActiveMask(Decoder &d) {
  d.takeResult(d.takeType("b32"));
  d.instruction.flow = Flow::Converge;
  d.execute([](Warp &warp, const Instruction &self, LaneMask lanes) {
    broadcast(warp, self.results[0], lanes, lanes);
  });
}

void addWarpOpcodes(Opcodes &opcodes) {
  opcodes["shfl"] = decodeShuffle;
  opcodes["vote"] = decodeVote;
  opcodes["match"] = decodeMatch;
  opcodes["redux"] = decodeReduce;
  opcodes["activemask"] = decodeActiveMask;
}

} // namespace mlir::builders::simulator
