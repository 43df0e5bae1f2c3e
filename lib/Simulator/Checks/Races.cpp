// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Checks accesses against the history of the memory that they touch.

#include "Simulator/Checks/Reports.h"

using namespace llvm;

namespace mlir::builders::simulator {

void Shadow::clear() {
  std::fill(cells.begin(), cells.end(), Cell());
  entries.clear();
  unusedEntries = 0;
  releases.clear();
}

namespace {
/// One access, which is checked against each cell that it touches.
class RaceCheck {
public:
  RaceCheck(Warp &warp, const Instruction &instruction, LaneMask lanes,
            Allocation &allocation)
      : warp(warp), instruction(instruction), allocation(allocation),
        shadow(allocation.shadow), current{warp.block.index,
                                           warp.grid.ordering.getTime(),
                                           warp.grid.getIndex(instruction),
                                           lanes,
                                           uint8_t(warp.index),
                                           instruction.access.writes,
                                           lanes == allLanes} {}

  bool splitCells(unsigned cellBits);
  void read(Shadow::Cell &cell);
  void write(Shadow::Cell &cell, bool isSameValue);
  void accessStrongly(Shadow::Cell &cell);

  /// The offset of the cell that is being checked.
  uint64_t offset = 0;

private:
  bool isBeforeBarrier(const AccessRecord &earlier) const {
    return earlier.block == current.block &&
           earlier.time < warp.block.barrierTime;
  }
  bool isSameWarp(const AccessRecord &earlier) const {
    return earlier.block == current.block && earlier.warp == current.warp;
  }
  /// Returns whether `earlier` is known to be ordered before this access
  /// without a search of the event graph. That is true of nearly all accesses.
  bool isPlainlyOrdered(const AccessRecord &earlier) const {
    return earlier.lanes == 0 || isBeforeBarrier(earlier) ||
           (isSameWarp(earlier) &&
            (earlier.time < warp.order.syncTime ||
             (earlier.lanes == current.lanes &&
              earlier.isCollective == current.isCollective)));
  }
  const MemoryAccess &getAccess(const AccessRecord &record) const {
    return warp.grid.program.code[record.pc].access;
  }

  LaneMask findUnordered(const AccessRecord &earlier, LaneMask lanes);
  void check(const AccessRecord &earlier);
  void checkLastWrite(const Shadow::Cell &cell);
  void checkStrongAccesses(const Shadow::Cell &cell);
  void reportRace(const AccessRecord &earlier, LaneMask lanes);

  Shadow::List addEntry(const AccessRecord &access, Shadow::List next);
  Shadow::List removeEntry(Shadow::List entry);
  Shadow::List copyList(Shadow::List list);
  bool isRedundant(Shadow::List list) const;
  void remember(Shadow::List &list);

  Warp &warp;
  const Instruction &instruction;
  Allocation &allocation;
  Shadow &shadow;
  AccessRecord current;
};
} // namespace

/// Returns one of `lanes` whose access is not ordered before this one, or 0.
LaneMask RaceCheck::findUnordered(const AccessRecord &earlier, LaneMask lanes) {
  if (isPlainlyOrdered(earlier))
    return 0;
  for (; lanes != 0; lanes &= lanes - 1) {
    unsigned other = getFirstLane(lanes);
    for (LaneMask own = current.lanes; own != 0; own &= own - 1) {
      unsigned lane = getFirstLane(own);
      if (!(isSameWarp(earlier) && lane == other) &&
          !warp.grid.ordering.happensBefore(earlier.block,
                                            earlier.warp * warpSize + other,
                                            earlier.time, warp, lane))
        return 1U << other;
    }
  }
  return 0;
}

void RaceCheck::check(const AccessRecord &earlier) {
  if (LaneMask lanes = findUnordered(earlier, earlier.lanes))
    reportRace(earlier, lanes);
}

void RaceCheck::reportRace(const AccessRecord &earlier, LaneMask lanes) {
  const Grid &grid = warp.grid;
  auto describeAccessor = [&](const AccessRecord &record, LaneMask among) {
    std::string thread = describeThread(
        grid, record.block,
        record.warp * warpSize + getFirstLane(record.isCollective ? 1 : among));
    return record.isCollective ? "the warp of " + thread : thread;
  };
  const Instruction &other = grid.program.code[earlier.pc];
  std::string otherThread = describeAccessor(earlier, lanes);
  StringRef missing = "nothing orders the two blocks";
  if (earlier.block == current.block)
    missing = isSameWarp(earlier)
                  ? "no barrier or warp synchronization lies between them"
                  : "no barrier lies between them";
  reportBug(
      warp, instruction,
      formatv(
          "data race: {0} {1} {2}, which {3} {4}, and {5}",
          describeAccessor(current, current.lanes), getVerb(instruction),
          describeElement(allocation, offset, instruction.access.elementBytes),
          otherThread, getVerb(other), missing),
      makeNote(grid, other, otherThread + " " + getVerb(other) + " it here"));
}

void RaceCheck::checkLastWrite(const Shadow::Cell &cell) {
  LaneMask lanes = findUnordered(cell.write, cell.write.lanes);
  if (lanes == 0)
    return;
  // If several threads wrote the same value, a read needs to be ordered after
  // only one of them.
  if (!current.writes)
    for (Shadow::List at = cell.plain; at; at = shadow.entries[at].next) {
      const AccessRecord &repeat = shadow.entries[at].access;
      ++warp.machine.statistics.steps;
      if (!repeat.writes)
        continue;
      if (isSameWarp(repeat) && !repeat.isCollective && !current.isCollective &&
          (repeat.lanes & current.lanes) != 0)
        return;
      if (!findUnordered(repeat, 1U << getFirstLane(repeat.lanes)))
        return;
    }
  reportRace(cell.write, lanes);
}

/// Checks a plain access against the strong ones.
void RaceCheck::checkStrongAccesses(const Shadow::Cell &cell) {
  for (Shadow::List at = cell.strong; at; at = shadow.entries[at].next) {
    const AccessRecord &earlier = shadow.entries[at].access;
    ++warp.machine.statistics.steps;
    // An access that is ordered after a strong read of this location is also
    // ordered after the writes before that read, even if they were relaxed.
    if (getAccess(earlier).observes && !findUnordered(earlier, earlier.lanes))
      return;
    if (earlier.writes || current.writes)
      check(earlier);
  }
}

Shadow::List RaceCheck::addEntry(const AccessRecord &access,
                                 Shadow::List next) {
  if (Shadow::List entry = shadow.unusedEntries) {
    shadow.unusedEntries = shadow.entries[entry].next;
    shadow.entries[entry] = {access, next};
    return entry;
  }
  // Index 0 marks the end of a list, so the first entry is a placeholder.
  do {
    if (!warp.machine.reserveOneMore(shadow.entries))
      return next;
    shadow.entries.push_back({access, next});
  } while (shadow.entries.size() == 1);
  return shadow.entries.size() - 1;
}

/// Frees `entry`, and returns the rest of its list.
Shadow::List RaceCheck::removeEntry(Shadow::List entry) {
  return std::exchange(shadow.entries[entry].next,
                       std::exchange(shadow.unusedEntries, entry));
}

Shadow::List RaceCheck::copyList(Shadow::List list) {
  SmallVector<AccessRecord> accesses;
  for (; list; list = shadow.entries[list].next)
    accesses.push_back(shadow.entries[list].access);
  for (const AccessRecord &access : reverse(accesses))
    list = addEntry(access, list);
  return list;
}

/// Returns whether the current access can be left out of `list`. That is so if
/// only barriers order warps, and the list starts with two accesses from
/// different blocks, or from different warps of this block since the last
/// barrier. Anything that races with the current access then also races with
/// one of those two.
bool RaceCheck::isRedundant(Shadow::List list) const {
  if (warp.grid.program.hasAtomicOrdering || !list ||
      !shadow.entries[list].next)
    return false;
  const AccessRecord &a = shadow.entries[list].access;
  const AccessRecord &b = shadow.entries[shadow.entries[list].next].access;
  if (current.writes && !(instruction.access.isStrong && a.writes && b.writes))
    return false;
  return a.block != b.block || (a.block == current.block && a.warp != b.warp &&
                                !isBeforeBarrier(a) && !isBeforeBarrier(b));
}

void RaceCheck::remember(Shadow::List &list) {
  // Drop earlier accesses of the same kind that are ordered before this one,
  // since checking against this one is enough.
  while (list && shadow.entries[list].access.writes == current.writes &&
         isPlainlyOrdered(shadow.entries[list].access) &&
         (!getAccess(shadow.entries[list].access).observes ||
          instruction.access.observes))
    list = removeEntry(list);
  if (list) {
    AccessRecord &last = shadow.entries[list].access;
    if (isSameWarp(last) && last.pc == current.pc &&
        last.time == current.time && !instruction.access.observes) {
      last.lanes |= current.lanes;
      return;
    }
  }
  if (!isRedundant(list))
    list = addEntry(current, list);
}

void RaceCheck::read(Shadow::Cell &cell) {
  if (!isPlainlyOrdered(cell.write))
    checkLastWrite(cell);
  if (cell.strong)
    checkStrongAccesses(cell);
  remember(cell.plain);
}

void RaceCheck::write(Shadow::Cell &cell, bool isSameValue) {
  const AccessRecord &last = cell.write;
  if (isSameValue && !cell.strong && !isBeforeBarrier(last) &&
      (last.repeaters == AccessRecord::Anybody ||
       (last.repeaters == AccessRecord::SameBlock &&
        last.block == current.block)))
    return remember(cell.plain);

  AccessRecord record = current;
  record.repeaters = AccessRecord::Anybody;
  auto follow = [&](const AccessRecord &earlier) {
    record.repeaters = std::min(record.repeaters, isBeforeBarrier(earlier)
                                                      ? AccessRecord::SameBlock
                                                      : AccessRecord::Nobody);
  };
  if (last.lanes != 0) {
    if (!isPlainlyOrdered(last))
      check(last);
    follow(last);
  }
  for (; cell.plain; cell.plain = removeEntry(cell.plain)) {
    check(shadow.entries[cell.plain].access);
    follow(shadow.entries[cell.plain].access);
  }
  if (cell.strong) {
    checkStrongAccesses(cell);
    shadow.releases.erase(offset);
  }
  for (; cell.strong; cell.strong = removeEntry(cell.strong))
    follow(shadow.entries[cell.strong].access);
  cell.write = record;
}

void RaceCheck::accessStrongly(Shadow::Cell &cell) {
  uint64_t &steps = warp.machine.statistics.steps;
  checkLastWrite(cell);
  if (current.writes)
    for (Shadow::List at = cell.plain; at; at = shadow.entries[at].next) {
      check(shadow.entries[at].access);
      ++steps;
    }
  // An atomic with .cta scope is not atomic for other blocks.
  bool isBlockScoped = instruction.access.isBlockScoped;
  shadow.hasBlockScopedAccess |= isBlockScoped;
  if (shadow.hasBlockScopedAccess && allocation.space == Space::Global)
    for (Shadow::List at = cell.strong; at; at = shadow.entries[at].next) {
      const AccessRecord &earlier = shadow.entries[at].access;
      if (earlier.block != current.block &&
          (earlier.writes || current.writes) &&
          (isBlockScoped || getAccess(earlier).isBlockScoped))
        check(earlier);
      ++steps;
    }
  remember(cell.strong);
}

/// Splits the cells so that each covers 2^cellBits bytes. Returns false if that
/// exceeds the memory budget.
bool RaceCheck::splitCells(unsigned cellBits) {
  size_t count = divideCeil(allocation.size, uint64_t(1) << cellBits);
  if (!warp.machine.reserve(count * sizeof(Shadow::Cell)))
    return false;
  std::vector<Shadow::Cell> wide =
      std::exchange(shadow.cells, std::vector<Shadow::Cell>(count));
  if (!wide.empty())
    for (auto [index, cell] : enumerate(shadow.cells)) {
      const Shadow::Cell &old = wide[index >> (shadow.cellBits - cellBits)];
      cell = {old.write, copyList(old.plain), copyList(old.strong)};
    }
  warp.machine.release(wide.size() * sizeof(Shadow::Cell));
  shadow.cellBits = cellBits;
  return true;
}

/// A fast path for a thread that writes one cell repeatedly, such as a loop
/// that keeps a sum in memory. Only the time and the instruction of the last
/// write need updating. Returns false if the fast path does not apply.
static bool recordOverwrite(Warp &warp, const Instruction &instruction,
                            LaneMask lanes, Shadow::Cell &cell) {
  AccessRecord &last = cell.write;
  if (last.lanes != lanes || last.warp != warp.index ||
      last.block != warp.block.index || last.time < warp.block.barrierTime ||
      last.repeaters != AccessRecord::Nobody || cell.plain || cell.strong)
    return false;
  last.time = warp.grid.ordering.getTime();
  last.pc = warp.grid.getIndex(instruction);
  return true;
}

void checkRaces(Warp &warp, const Instruction &instruction, LaneMask lanes,
                const Place &place, unsigned numBytes, bool isSameValue) {
  Allocation &allocation = *place.allocation;
  if (!allocation.isWritable || allocation.space == Space::Local)
    return;
  Shadow &shadow = allocation.shadow;
  if (instruction.access.writes && !instruction.access.isStrong &&
      !shadow.cells.empty() && numBytes == 1U << shadow.cellBits &&
      (place.offset & (numBytes - 1)) == 0 &&
      recordOverwrite(warp, instruction, lanes,
                      shadow.cells[place.offset >> shadow.cellBits]))
    return;

  RaceCheck race(warp, instruction, lanes, allocation);
  unsigned cellBits = countr_zero(place.offset | numBytes | 16);
  if ((shadow.cells.empty() || cellBits < shadow.cellBits) &&
      !race.splitCells(cellBits))
    return;

  unsigned cellBytes = 1U << shadow.cellBits;

  for (unsigned at = 0; at < numBytes; at += cellBytes) {
    race.offset = place.offset + at;
    Shadow::Cell &cell = shadow.cells[race.offset >> shadow.cellBits];
    if (instruction.access.isStrong)
      race.accessStrongly(cell);
    else if (instruction.access.writes)
      race.write(cell, isSameValue);
    else
      race.read(cell);
  }
}

void orderStrongAccess(Warp &warp, const Instruction &instruction,
                       unsigned lane, const Place &place, bool writes) {
  Allocation &allocation = *place.allocation;
  if (!warp.grid.program.hasAtomicOrdering || !allocation.isWritable ||
      allocation.space == Space::Local)
    return;
  auto &releases = allocation.shadow.releases;
  size_t oldBytes = releases.getMemorySize();
  ReleaseSequence &sequence = releases[place.offset];
  if (releases.getMemorySize() > oldBytes)
    warp.machine.reserve(releases.getMemorySize() - oldBytes);
  warp.grid.ordering.accessStrongly(warp, lane, instruction.access, writes,
                                    sequence);
}

} // namespace mlir::builders::simulator
