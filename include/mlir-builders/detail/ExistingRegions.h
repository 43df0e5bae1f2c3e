// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Clones the regions that an op is given, or takes their blocks.

#ifndef MLIR_BUILDERS_DETAIL_EXISTINGREGIONS_H
#define MLIR_BUILDERS_DETAIL_EXISTINGREGIONS_H

#include "mlir-builders/detail/Regions.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_LAZY void cloneRegion(Draft &draft, const PlannedRegion &planned,
                                    Region &region) {
  Region &source = *planned.plan->source.region;
  // Hints only know the usual arguments, so the old op's may differ from
  // theirs. They still fit as long as the hint's answer is unchanged.
  SmallVector<Later<Type, Lazy>> wanted;
  if (planned.plan->isInherited && !source.empty() &&
      hintedArguments(draft, planned, wanted) &&
      wanted != planned.plan->argumentTypes &&
      !llvm::equal(wanted, source.getArgumentTypes()))
    return draft.fail(planned.field,
                      "has block arguments that no longer fit the other "
                      "fields, so it cannot be cloned: set it anew");
  // With no listener, since `commitRegions` announces the blocks.
  OpBuilder(draft.context()).cloneRegionBefore(source, region, region.end());
}

/// Announces cloned blocks and all that is in them, outermost first.
MLIR_BUILDERS_LAZY void announceClone(OpBuilder::Listener &listener,
                                      Region &region) {
  for (Block &block : region) {
    listener.notifyBlockInserted(&block, /*previous=*/nullptr, {});
    for (Operation &op : block) {
      listener.notifyOperationInserted(&op, /*previous=*/{});
      for (Region &nested : op.getRegions())
        announceClone(listener, nested);
    }
  }
}

/// This follows the op's own announcement, as `inlineRegionBefore` follows
/// `create`: a conversion undoes the two in the opposite order.
MLIR_BUILDERS_LAZY void commitRegions(Draft &draft, Operation *op) {
  OpBuilder::Listener *listener = draft.builder().getListener();
  const PlannedRegion *all = draft.planned;
  for (unsigned i = 0; i != op->getNumRegions(); ++i) {
    Region &region = op->getRegion(i);
    if (all[i].isCloned() && listener)
      announceClone(*listener, region);
    if (!all[i].isTaken())
      continue;
    all[i].plan->wasTaken = true;
    Region &source = *all[i].plan->source.region;
    while (!source.empty()) {
      Block *block = &source.front();
      region.getBlocks().splice(region.end(), source.getBlocks(), block);
      if (listener)
        listener->notifyBlockInserted(block, &source, source.begin());
    }
  }
}

MLIR_BUILDERS_LAZY ExistingRegion toClone(Region &region) {
  return {&region, cloneRegion<Lazy>, commitRegions<Lazy>};
}

MLIR_BUILDERS_LAZY ExistingRegion toTake(Region &region) {
  return {&region, nullptr, commitRegions<Lazy>};
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_EXISTINGREGIONS_H
