// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The ways to build in which the op may not stay: `tryBuild` and `buildOrFold`.

#ifndef MLIR_BUILDERS_DETAIL_TENTATIVE_H
#define MLIR_BUILDERS_DETAIL_TENTATIVE_H

#include "mlir-builders/detail/Regions.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace mlir::builders::detail {

/// The region of no op that holds `block`, if there is one.
inline Region *rootOf(Block *block) {
  while (block && block->getParentOp())
    block = block->getParentOp()->getBlock();
  return block ? block->getParent() : nullptr;
}

/// Stands in for a builder's listener while callbacks run, and holds back the
/// news of what they create inside the new regions. A dialect conversion can't
/// be told that an op it has heard of is gone, so it must not hear too early.
template <typename Lazy>
class DeferringListener final
    : public Later<RewriterBase::ForwardingListener, Lazy> {
  using Base = RewriterBase::ForwardingListener;

public:
  explicit DeferringListener(OpBuilder &builder)
      : Base(builder.getListener()), real(builder.getListener()),
        outerRoot(rootOf(builder.getInsertionBlock())) {}

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    bool isNew = !previous.isSet() || withdraw(op);
    if (isNew && isInside(op->getBlock()))
      return withheld.push_back(op);
    if (isInside(op->getBlock()))
      movedIn.insert(op);
    real->notifyOperationInserted(op,
                                  isNew ? OpBuilder::InsertPoint() : previous);
  }
  void notifyBlockInserted(Block *block, Region *previous,
                           Region::iterator previousIt) override {
    bool isNew = !previous || withdraw(block);
    if (isNew && isInside(block))
      return withheld.push_back(block);
    if (isInside(block))
      for (Operation &op : *block)
        movedIn.insert(&op);
    real->notifyBlockInserted(block, isNew ? nullptr : previous, previousIt);
  }
  void notifyOperationErased(Operation *op) override {
    if (!withdraw(op))
      Base::notifyOperationErased(op);
  }
  void notifyBlockErased(Block *block) override {
    if (!withdraw(block))
      Base::notifyBlockErased(block);
  }
  void notifyOperationModified(Operation *op) override {
    if (!llvm::is_contained(withheld, Item(op)))
      Base::notifyOperationModified(op);
  }

  /// Passes on what was held back, in its order.
  void release(Operation *op) {
    // A callback may have erased something without telling.
    llvm::SmallPtrSet<Item, 16> alive;
    for (Region &region : op->getRegions())
      forEachItem(region, [&](Item item) { alive.insert(item); });
    for (Item item : withheld) {
      if (!alive.erase(item))
        continue;
      if (auto *block = llvm::dyn_cast<Block *>(item))
        real->notifyBlockInserted(block, /*previous=*/nullptr, {});
      else
        real->notifyOperationInserted(llvm::cast<Operation *>(item), {});
    }
  }

  /// Reports the loss of the older ops that a callback moved into `region`.
  void abandon(Region &region) {
    if (movedIn.empty())
      return;
    region.walk([&](Operation *op) {
      for (Operation *outer = op; outer; outer = outer->getParentOp())
        if (movedIn.contains(outer))
          return Base::notifyOperationErased(op);
    });
  }

private:
  using Item = Later<llvm::PointerUnion<Operation *, Block *>, Lazy>;

  static void forEachItem(Region &region, function_ref<void(Item)> visit) {
    for (Block &block : region) {
      visit(&block);
      for (Operation &op : block) {
        visit(&op);
        for (Region &nested : op.getRegions())
          forEachItem(nested, visit);
      }
    }
  }

  bool isInside(Block *block) const {
    Region *root = rootOf(block);
    return root && root != outerRoot;
  }
  bool withdraw(Item item) {
    auto *found = llvm::find(withheld, item);
    if (found == withheld.end())
      return false;
    withheld.erase(found);
    return true;
  }

  OpBuilder::Listener *real;
  Region *outerRoot;
  SmallVector<Item> withheld;
  llvm::SmallPtrSet<Later<Operation *, Lazy>, 4> movedIn;
};

/// An op that is in its place, whole, but that no listener has heard of.
template <typename Lazy>
class Attempt {
public:
  explicit Attempt(Fields fields) : draft(fields) {
    OpBuilder &builder = draft.builder();
    OpBuilder::Listener *listener = builder.getListener();
    if (listener)
      builder.setListener(&deferred.emplace(builder));
    auto tellOfLoss = [&](Region &region) { abandon(region); };
    draft.abandon = tellOfLoss;
    op = assemble(draft);
    draft.abandon = nullptr;
    builder.setListener(listener);
    if (!op)
      return;
    insertSilently(builder, op);
    forEachTaken([](Region &own, Region &source) { own.takeBody(source); });
  }

  void keep() {
    giveBackTaken();
    if (deferred)
      deferred->release(op);
    commit(draft, op);
  }

  /// Leaves the IR as it was, but for hints' ops that something now uses.
  void discard(ValueRange stillNeeded = {}) {
    if (op) {
      giveBackTaken();
      for (Region &region : op->getRegions())
        abandon(region);
      op->erase();
    }
    if (!draft.helpers)
      return;
    SmallVector<Later<Operation *, Lazy>> kept;
    for (Operation *helper : llvm::reverse(draft.helpers->inserted)) {
      if (helper->use_empty() && llvm::none_of(stillNeeded, [&](Value value) {
            return value.getDefiningOp() == helper;
          }))
        helper->erase();
      else
        kept.push_back(helper);
    }
    if (OpBuilder::Listener *listener = draft.builder().getListener())
      for (Operation *helper : llvm::reverse(kept))
        listener->notifyOperationInserted(helper, /*previous=*/{});
  }

  Later<Draft, Lazy> draft;
  Operation *op;

private:
  void abandon(Region &region) {
    if (deferred)
      deferred->abandon(region);
  }
  void forEachTaken(function_ref<void(Region &, Region &)> visit) {
    for (unsigned i = 0; i != op->getNumRegions(); ++i)
      if (draft.planned[i].isTaken())
        visit(op->getRegion(i), *draft.planned[i].plan->source.region);
  }
  void giveBackTaken() {
    forEachTaken([](Region &own, Region &source) {
      source.getBlocks().splice(source.end(), own.getBlocks());
    });
  }

  std::optional<DeferringListener<Lazy>> deferred;
};

/// MLIR's verifier, less its check of dominance. Inside a callback that check
/// can't reach the values defined outside, and crashes as it reports them.
MLIR_BUILDERS_LAZY LogicalResult verifyUnattached(Operation *op) {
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
        if (failed(verifyUnattached(&nested)))
          return failure();
    }
  }
  return op->getName().verifyRegionInvariants(op);
}

MLIR_BUILDERS_LAZY LogicalResult verifyInPlace(Operation *op) {
  return rootOf(op->getBlock()) ? verifyUnattached(op) : verify(op);
}

/// Returns null on failure.
MLIR_BUILDERS_LAZY Operation *tryBuild(Fields fields) {
  Attempt<Lazy> attempt(fields);
  if (attempt.op && succeeded(verifyInPlace(attempt.op))) {
    attempt.keep();
    return attempt.op;
  }
  if (!attempt.op)
    emitError(fields.loc(), fields.describeFailure());
  attempt.discard();
  return nullptr;
}

MLIR_BUILDERS_LAZY SmallVector<Value> buildOrFold(Fields fields) {
  Attempt<Lazy> attempt(fields);
  if (!attempt.op)
    reportFatal(fields);
  SmallVector<Value> results;
  // Folding in place succeeds with no results.
  if (succeeded(fields.builder().tryFold(attempt.op, results)) &&
      !results.empty()) {
    attempt.discard(results);
    return results;
  }
  attempt.keep();
  return attempt.op->getResults();
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_TENTATIVE_H
