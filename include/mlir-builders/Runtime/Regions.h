// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The regions of an op that is being built. A region's setter only records a
// `RegionPlan`, and `NewRegions` carries the plans out during the build.

#ifndef MLIR_BUILDERS_RUNTIME_REGIONS_H
#define MLIR_BUILDERS_RUNTIME_REGIONS_H

#include "mlir-builders/Runtime/Draft.h"
#include "mlir-builders/detail/Arguments/Regions.h"

namespace mlir::builders::detail {

/// One region of the op.
struct PlannedRegion {
  unsigned field;
  unsigned indexInField;
  /// Null if the field is unset, or asks for no more than an entry block.
  RegionPlan *plan;

  bool isTaken() const { return plan && plan->source.isTaken; }
  bool isCloned() const {
    return plan && plan->source.region && !plan->source.isTaken;
  }
};

SmallVector<PlannedRegion, 2> planRegions(const State &state);

/// Appends the block arguments that a hint gives the region, if one does.
bool appendHintedArguments(Draft &draft, const PlannedRegion &planned,
                           SmallVectorImpl<Type> &types);

/// Holds the regions of an op that doesn't exist yet. Regions are filled before
/// the op is created, because its result types may be inferred from them. Until
/// then, their blocks are in detached regions that this class owns.
class NewRegions {
public:
  explicit NewRegions(Draft &draft);
  NewRegions(const NewRegions &) = delete;
  NewRegions &operator=(const NewRegions &) = delete;

  /// Fills all regions, by running callbacks and hints or by cloning.
  void fill();
  /// These move all blocks except those from `take()`, without notifying the
  /// listener.
  void moveInto(Operation *op);
  void moveBackFrom(Operation *op);
  /// Returns the detached regions that callbacks and hints filled. Cloned
  /// regions are left out: no listener was notified of them, so a failed build
  /// can simply drop them.
  SmallVector<Region *, 2> filled();
  /// These move the blocks from `take()` without notifying the listener, so
  /// that `tryBuild` can verify the whole op.
  void lendTakenTo(Operation *op);
  void returnTakenFrom(Operation *op);
  /// Moves the blocks from `take()` into `op` permanently, and notifies the
  /// listener of them and of cloned blocks.
  void commit(Operation *op);

  void runCallback(const PlannedRegion &planned, HintScope &scope);

  bool holds(const Region *region) const {
    return region >= scratch && region < scratch + planned.size();
  }

  /// The innermost build whose callback this thread is running.
  static NewRegions *&beingFilled() {
    thread_local NewRegions *innermost = nullptr;
    return innermost;
  }

  Draft &draft;
  SmallVector<PlannedRegion, 2> planned;
  /// Where the op will go.
  OpBuilder::InsertPoint destination;
  /// The build whose callback started this one, if any.
  NewRegions *outer = beingFilled();
  /// The copy of the builder that a running callback was given, if any.
  const OpBuilder *builderCopy = nullptr;

private:
  void fillEntryBlock(const PlannedRegion &plan, Region &region);
  void yield(const PlannedRegion &planned, HintScope &scope,
             CallbackResult &result);
  void clone(const PlannedRegion &plan, Region &region);
  void addTerminators();

  // The storage for the detached regions. A `Region` is not movable, so a
  // vector can't hold them. Most ops have just one, which needs no allocation.
  Region only;
  std::unique_ptr<Region[]> several;
  Region *scratch = &only;
  SmallVector<Region *, 2> contents;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_REGIONS_H
