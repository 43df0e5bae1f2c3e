// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The race detector. For each piece of memory it keeps the last plain write and
// the accesses since then, and checks that each new access is ordered after
// those that it conflicts with. It therefore finds a race whichever of the two
// threads the scheduler happens to run first.
//
// As in PTX's memory model, an access is "strong" if it is atomic, volatile or
// relaxed. Any other access is called "plain" here.

#ifndef MLIR_BUILDERS_SIMULATOR_CHECKS_RACES_H
#define MLIR_BUILDERS_SIMULATOR_CHECKS_RACES_H

#include "Simulator/Checks/Ordering.h"

namespace mlir::builders::simulator {

struct Place;

/// An access that some lanes of one warp made at one instruction and time.
struct AccessRecord {
  uint32_t block = 0, time = 0, pc = 0;
  /// 0 if there was no access.
  LaneMask lanes = 0;
  uint8_t warp = 0;
  bool writes = false;
  /// Set for a wmma access, where PTX does not say which lane accesses memory.
  bool isCollective = false;
  /// Which threads may write the same value again without being ordered after
  /// this write. Such a write is harmless only if its thread is ordered after
  /// all the accesses that came before this one.
  enum Repeaters : uint8_t { Nobody, SameBlock, Anybody } repeaters = Nobody;
};

/// The history of one allocation.
struct Shadow {
  /// An index into `entries`. 0 ends a list.
  using List = uint32_t;
  struct Entry {
    AccessRecord access;
    List next = 0;
  };
  struct Cell {
    AccessRecord write;
    /// The accesses since `write`, newest first. The plain ones are reads, and
    /// writes of the same value.
    List plain = 0, strong = 0;
  };

  void clear();

  /// Each cell covers 2^cellBits bytes: as many as the narrowest access so far.
  std::vector<Cell> cells;
  unsigned cellBits = 0;
  std::vector<Entry> entries;
  List unusedEntries = 0;
  /// Whether a strong access with .cta scope has touched it.
  bool hasBlockScopedAccess = false;
  /// The release sequence of each address, keyed by byte offset.
  llvm::DenseMap<uint64_t, ReleaseSequence> releases;
};

/// Checks and records an access by one lane, or by `allLanes` for wmma.
/// `isSameValue` says that a write stores what the memory already holds.
void checkRaces(Warp &warp, const Instruction &instruction, LaneMask lanes,
                const Place &place, unsigned numBytes,
                bool isSameValue = false);

/// Lets a strong access acquire from its address and release to it.
void orderStrongAccess(Warp &warp, const Instruction &instruction,
                       unsigned lane, const Place &place, bool writes);

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_CHECKS_RACES_H
