// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builds and searches the graph of synchronization events.

#include "Simulator/Execute/Machine.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// A search that visits more events than this caches its result in `shortcuts`.
constexpr unsigned longSearch = 64;
constexpr unsigned stepsPerVisit = 32;

uint32_t Ordering::tick(Machine &machine) {
  if (time == UINT32_MAX)
    machine.fail(Problem::OverBudget,
                 {{{machine.module.name},
                   "not checked: the kernel synchronizes more than 2^32 "
                   "times"}});
  return ++time;
}

EventId Ordering::add(Machine &machine, const Event &event) {
  if (!machine.reserveOneMore(events))
    return 0;
  events.push_back(event);
  events.back().time = tick(machine);
  return events.size() - 1;
}

EventId Ordering::join(Machine &machine, EventId a, EventId b) {
  if (a < b)
    std::swap(a, b);
  if (b == 0 || a == b || is_contained(events[a].parents, b))
    return a;
  return add(machine, {{a, b}});
}

EventId Ordering::publish(Warp &warp, LaneMask lanes, EventId known) {
  return add(warp.machine, {{known, 0},
                            0,
                            warp.block.index,
                            warp.index,
                            lanes,
                            warp.order.syncTime,
                            warp.block.barrierTime});
}

void Ordering::synchronize(Block &block) {
  Machine &machine = block.grid.machine;
  block.barrierTime = tick(machine);
  if (events.size() == 1)
    return;
  // Without atomics, the barrier already orders everything that the block's
  // events cover, so the events can be dropped.
  EventId all = 0;
  if (block.grid.program.hasAtomicOrdering)
    for (Warp &warp : block.warps)
      for (EventId known : warp.order.known)
        all = join(machine, all, known);
  for (Warp &warp : block.warps)
    warp.order.known.fill(all);
}

void Ordering::synchronize(Warp &warp, LaneMask lanes) {
  EventId all = 0;
  forEachLane(lanes, [&](unsigned lane) {
    all = join(warp.machine, all, warp.order.known[lane]);
  });
  if (lanes == warp.existing)
    warp.order.syncTime = tick(warp.machine);
  else
    all = publish(warp, lanes, all);
  forEachLane(lanes, [&](unsigned lane) { warp.order.known[lane] = all; });
}

void Ordering::fence(Warp &warp, unsigned lane, const MemoryAccess &fence) {
  if (!warp.grid.program.hasAtomicOrdering)
    return;
  EventId &known = warp.order.known[lane];
  if (fence.acquires) {
    ScopedEvent &observed = warp.order.observed[lane];
    EventId inGrid =
        fence.isBlockScoped ? 0 : std::exchange(observed.inGrid, 0);
    EventId seen =
        join(warp.machine, std::exchange(observed.inBlock, 0), inGrid);
    known = join(warp.machine, known, seen);
  }
  if (fence.releases) {
    ScopedEvent &fenced = warp.order.fenced[lane];
    fenced.inBlock = publish(warp, 1U << lane, known);
    if (!fence.isBlockScoped)
      fenced.inGrid = fenced.inBlock;
  }
}

void Ordering::accessStrongly(Warp &warp, unsigned lane,
                              const MemoryAccess &access, bool writes,
                              ReleaseSequence &sequence) {
  Machine &machine = warp.machine;
  EventId &known = warp.order.known[lane];
  // Where the two scopes agree, as they usually do, one new event serves both.
  auto joinScopes = [&](ScopedEvent a, ScopedEvent b) -> ScopedEvent {
    EventId inGrid = join(machine, a.inGrid, b.inGrid);
    if (a.inBlock == a.inGrid && b.inBlock == b.inGrid)
      return {inGrid, inGrid};
    return {join(machine, a.inBlock, b.inBlock), inGrid};
  };
  // Block and grid scope need to be distinguished only if the kernel uses .cta.
  ScopedEvent before = sequence.released;
  if (sequence.block != warp.block.index)
    before.inBlock = warp.grid.program.hasBlockScope ? 0 : before.inGrid;

  if (access.observes) {
    ScopedEvent seen = {before.inBlock,
                        access.isBlockScoped ? 0 : before.inGrid};
    ScopedEvent &observed = warp.order.observed[lane];
    if (access.acquires)
      known = join(machine, known, join(machine, seen.inBlock, seen.inGrid));
    else
      observed = joinScopes(observed, seen);
  }
  if (!writes)
    return;
  ScopedEvent released = warp.order.fenced[lane];
  if (access.releases)
    released.inGrid = released.inBlock = publish(warp, 1U << lane, known);
  if (access.isBlockScoped)
    released.inGrid = 0;
  // A read-modify-write continues the sequence, and a store starts another.
  sequence = {access.reads ? joinScopes(before, released) : released,
              warp.block.index};
}

/// The keys of `coveredUntil`. A block has at most 1024 threads and 32 warps.
static uint64_t getThreadKey(uint32_t block, unsigned thread) {
  return uint64_t(block) << 16 | thread;
}
static uint64_t getWarpKey(uint32_t block, unsigned warp) {
  return getThreadKey(block, 1024 + warp);
}
static uint64_t getBlockKey(uint32_t block) { return getWarpKey(block, 32); }

void Ordering::visit(const Event &event) {
  for (EventId parent : event.parents)
    if (parent != 0)
      frontier.push(parent);
  auto cover = [&](uint64_t key, uint32_t until) {
    if (until != 0) {
      uint32_t &known = coveredUntil[key];
      known = std::max(known, until);
    }
  };
  cover(getBlockKey(event.block), event.blockTime);
  cover(getWarpKey(event.block, event.warp), event.warpTime);
  forEachLane(event.lanes, [&](unsigned lane) {
    cover(getThreadKey(event.block, event.warp * warpSize + lane), event.time);
  });
}

bool Ordering::happensBefore(uint32_t block, unsigned thread,
                             uint32_t accessTime, Warp &warp, unsigned lane) {
  EventId known = warp.order.known[lane];
  if (known == 0)
    return false;
  if (known != root) {
    root = known;
    lastVisited = 0;
    frontier = {};
    frontier.push(root);
    coveredUntil.clear();
  }
  uint64_t key = getThreadKey(block, thread);
  auto isCovered = [&] {
    return accessTime < coveredUntil.lookup(key) ||
           accessTime < coveredUntil.lookup(getBlockKey(block)) ||
           accessTime <
               coveredUntil.lookup(getWarpKey(block, thread / warpSize));
  };

  unsigned numVisits = 0;
  for (; !isCovered(); ++numVisits) {
    // An event cannot cover an access that came after it.
    if (frontier.empty() || events[frontier.top()].time <= accessTime)
      return false;
    EventId next = frontier.top();
    if (shortcuts.contains({next, key, accessTime}))
      break;
    frontier.pop();
    if (next != std::exchange(lastVisited, next))
      visit(events[next]);
    warp.machine.statistics.steps += stepsPerVisit;
  }
  if (numVisits > longSearch && warp.machine.reserve(4 * sizeof(key) * 2))
    shortcuts.insert({root, key, accessTime});
  return true;
}

} // namespace mlir::builders::simulator
