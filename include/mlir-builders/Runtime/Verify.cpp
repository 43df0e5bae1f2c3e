// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Runs MLIR's verifier on a new op for `tryBuild`. Verifiers inspect an op's
// parents and its position in its block, but the parent of an op that is built
// in a region callback doesn't exist yet. So this file temporarily gives the op
// the surroundings that it will have, and verifies it there.

#include "mlir-builders/Runtime/Regions.h"
#include "mlir-builders/Runtime/StandIn.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/IR/Verifier.h"

namespace mlir::builders::detail {

inline Operation *outermostOp(Operation *op) {
  while (Operation *parent = op->getParentOp())
    op = parent;
  return op;
}

/// Like `mlir::verify`, but skips the dominance check. That check crashes while
/// reporting a value that is defined outside the op's top-level ancestor.
inline LogicalResult verifyWithoutDominance(Operation *op) {
  if (op->getNumRegions() == 0)
    return verify(op);
  if (failed(op->getName().verifyInvariants(op)))
    return failure();
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      if (!block.mightHaveTerminator() &&
          !(region.hasOneBlock() &&
            op->mightHaveTrait<OpTrait::NoTerminator>()))
        return op->emitOpError("has a block with no terminator");
      for (Operation &nested : block)
        if (failed(verifyWithoutDominance(&nested)))
          return failure();
    }
  }
  return op->getName().verifyRegionInvariants(op);
}

/// Returns why `op` can't use `value` at its position, or null. `mlir::verify`
/// only checks this for the ops that are nested in its argument. Dominance
/// between the blocks of a region is not checked, because the branches between
/// them may not exist yet.
inline const char *findScopeProblem(Operation *op, Value value) {
  Region *home = value.getParentRegion();
  Operation *definition = value.getDefiningOp();
  Operation *user = op;
  bool isIsolated = false;
  while (user && user->getParentRegion() != home) {
    user = user->getParentOp();
    isIsolated |= user && user->hasTrait<OpTrait::IsIsolatedFromAbove>();
  }
  if (!user || !home) {
    // A value in unrelated IR is accepted, since the op may be moved there.
    Operation *owner = home ? home->getParentOp() : nullptr;
    return owner && outermostOp(owner) == outermostOp(op)
               ? "is defined in a region that doesn't contain the op"
               : nullptr;
  }
  if (isIsolated)
    return "is defined outside an op that is isolated from above";
  bool isLater = definition && definition->getBlock() == user->getBlock() &&
                 !definition->isBeforeInBlock(user);
  return isLater && (!home->getParentOp() || mayHaveSSADominance(*home))
             ? "is defined later in the block, so it does not dominate this use"
             : nullptr;
}

inline LogicalResult verifyOperandScopes(Operation *op) {
  for (OpOperand &operand : op->getOpOperands())
    if (const char *problem = findScopeProblem(op, operand.get()))
      return op->emitOpError("operand #")
             << operand.getOperandNumber() << " " << problem;
  return success();
}

/// Whether `op` or an op in it uses a value from outside `root`.
inline bool usesValuesOutside(Operation *op, Operation *root) {
  for (Value operand : op->getOperands()) {
    Block *block = operand.getParentBlock();
    Operation *owner = block ? block->getParentOp() : nullptr;
    if (!owner || outermostOp(owner) != root)
      return true;
  }
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Operation &nested : block)
        if (usesValuesOutside(&nested, root))
          return true;
  return false;
}

/// Verifies `op` with `top` temporarily placed in a module, because many
/// verifiers assume that a parent exists. `top` is `op` or its outermost
/// ancestor.
inline LogicalResult verifyInModule(Operation *op, Operation *top) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(op->getLoc());
  Region &body = module->getBodyRegion();
  Block *block = top->getBlock();
  Region *region = top->getParentRegion();
  if (!block) {
    body.front().push_back(top);
  } else if (region) {
    body.takeBody(*region);
  } else {
    body.getBlocks().clear();
    body.push_back(block);
  }
  LogicalResult result =
      usesValuesOutside(op, *module) ? verifyWithoutDominance(op) : verify(op);
  if (!block)
    top->remove();
  else if (region)
    region->takeBody(body);
  else
    body.getBlocks().remove(block);
  return result;
}

/// Verifies `op`, of which `top` is an ancestor or `op` itself. If they are in
/// a region that a callback is still filling, this inserts a `StandIn` for that
/// region's op, and recurses.
inline LogicalResult verifyWithParents(Operation *op, Operation *top) {
  Operation *outermost = outermostOp(top);
  NewRegions *regions = NewRegions::beingFilled();
  while (regions && !regions->holds(outermost->getParentRegion()))
    regions = regions->outer;
  if (!regions && failed(verifyOperandScopes(op)))
    return failure();
  if (!regions)
    return outermost == top || outermost->getBlock()
               ? verifyInModule(op, outermost)
               : verify(op);

  // A terminator is verified against its parent's result types, which may be
  // inferred from that terminator. So infer them first.
  Handle copy(copyState(&regions->draft.state));
  Draft draft(stateOf(copy));
  draft.name = regions->draft.name;
  draft.regions = regions->draft.regions;
  inferWithoutInserting(draft);
  StandIn parent(draft, release(copy));
  if (!parent.get())
    return verifyInModule(op, outermost);
  regions->moveInto(parent.get());
  insertSilently(regions->destination, parent.get());
  LogicalResult result = verifyWithParents(op, parent.get());
  regions->moveBackFrom(parent.get());
  return result;
}

MLIR_BUILDERS_DETAIL_API LogicalResult verifyInPlace(Operation *op) {
  // A terminator that replaces another is inserted before it. Move it to the
  // end of the block while it is verified.
  Operation *replaced = op->getBlock() ? op->getNextNode() : nullptr;
  for (Operation *next = op; next && replaced; next = next->getNextNode())
    if (!next->mightHaveTrait<OpTrait::IsTerminator>())
      replaced = nullptr;
  if (replaced)
    op->moveBefore(op->getBlock(), op->getBlock()->end());
  LogicalResult result = verifyWithParents(op, op);
  if (replaced)
    op->moveBefore(replaced);
  return result;
}

} // namespace mlir::builders::detail
