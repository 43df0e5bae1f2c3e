// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Answers whether one thread's access happens before what another thread does
// now, under PTX's memory model. The race detector asks this.
//
// One clock ticks at each synchronization, and each access records its time.
// Barriers need no more than the time of the last one. Partial warp
// synchronization, atomics and fences add events to a graph instead: an event
// covers what some threads did before it, and everything that its parents
// cover. Each thread knows one event, and the graph is searched from there only
// when a conflict needs it. Vector clocks would be quadratic in the number of
// threads that update one counter.

#ifndef MLIR_BUILDERS_SIMULATOR_CHECKS_ORDERING_H
#define MLIR_BUILDERS_SIMULATOR_CHECKS_ORDERING_H

#include "Simulator/Decode/Program.h"

#include "llvm/ADT/DenseMap.h"

#include <queue>

namespace mlir::builders::simulator {

struct Block;
class Machine;

/// An index into the graph of events. Later events have higher indices, and 0
/// means no event.
using EventId = uint32_t;

/// An event as the threads of one block see it, and as all threads do.
struct ScopedEvent {
  EventId inBlock = 0, inGrid = 0;
};

/// The release sequence of one address, as in PTX's memory model: the events
/// that the strong (atomic, volatile or relaxed) writes to it have released.
struct ReleaseSequence {
  ScopedEvent released;
  /// The block that `released.inBlock` is for.
  uint32_t block = 0;
};

struct WarpOrder {
  /// When all its lanes last synchronized.
  uint32_t syncTime = 0;
  /// For each lane, the event that covers what happens before its next access.
  std::array<EventId, warpSize> known = {};
  /// For each lane, what its next fence will acquire, and what its last fence
  /// lets later strong writes release.
  std::array<ScopedEvent, warpSize> observed = {}, fenced = {};
};

class Ordering {
public:
  uint32_t getTime() const { return time; }

  /// All threads of the block pass a barrier.
  void synchronize(Block &block);
  /// The lanes pass bar.warp.sync.
  void synchronize(Warp &warp, LaneMask lanes);
  void fence(Warp &warp, unsigned lane, const MemoryAccess &fence);
  /// The lane makes a strong access to the address of `sequence`. A
  /// compare-and-swap that fails does not write.
  void accessStrongly(Warp &warp, unsigned lane, const MemoryAccess &access,
                      bool writes, ReleaseSequence &sequence);

  /// Whether the graph orders what `thread` of `block` did at `accessTime`
  /// before what the lane does now.
  bool happensBefore(uint32_t block, unsigned thread, uint32_t accessTime,
                     Warp &warp, unsigned lane);

private:
  struct Event {
    EventId parents[2] = {};
    uint32_t time = 0;
    /// It covers these lanes up to `time`, their whole warp up to `warpTime`,
    /// and their whole block up to `blockTime`.
    uint32_t block = 0, warp = 0;
    LaneMask lanes = 0;
    uint32_t warpTime = 0, blockTime = 0;
  };

  uint32_t tick(Machine &machine);
  EventId add(Machine &machine, const Event &event);
  EventId join(Machine &machine, EventId a, EventId b);
  /// Adds an event that covers the lanes until now, and what `known` covers.
  EventId publish(Warp &warp, LaneMask lanes, EventId known);
  void visit(const Event &event);

  uint32_t time = 1;
  std::vector<Event> events = {Event()};

  /// The search from `root`, which the next question continues if it has the
  /// same root. It visits later events first.
  EventId root = 0, lastVisited = 0;
  std::priority_queue<EventId> frontier;
  /// For each thread, warp and block, the time up to which the visited events
  /// cover its accesses.
  llvm::DenseMap<uint64_t, uint32_t> coveredUntil;
  /// Caches the results of long searches. An entry (event, thread key, time)
  /// says that the event covers the thread's access at that time.
  llvm::DenseSet<std::tuple<EventId, uint64_t, uint32_t>> shortcuts;
};

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_CHECKS_ORDERING_H
