// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Keeps a listener from hearing of IR that may not stay.

#ifndef MLIR_BUILDERS_RUNTIME_DEFERRINGLISTENER_H
#define MLIR_BUILDERS_RUNTIME_DEFERRINGLISTENER_H

#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/DenseMap.h"

#include <map>

namespace mlir::builders::detail {

/// Stands in for a builder's listener while callbacks run, and holds back the
/// news of what they create inside the new regions. Once a callback moves older
/// IR in there, the listener must hear of its new home, and so of everything.
class DeferringListener final : public RewriterBase::ForwardingListener {
public:
  explicit DeferringListener(OpBuilder &builder)
      : ForwardingListener(builder.getListener()), real(builder.getListener()),
        outerRoot(rootOf(builder.getInsertionBlock())) {}

  bool isHoldingBack() const { return !wasReleased; }

  /// Passes on what was held back, in its order, and holds back no more. `op`
  /// has the new regions by now, or is null.
  void release(Operation *op) {
    wasReleased = true;
    SmallVector<Region *> regions =
        op ? regionsOf(op) : llvm::to_vector(newRegions);
    if (!op && newOp)
      for (const std::unique_ptr<Region> &region : newOp->regions)
        regions.push_back(region.get());
    passOn(regions);
    order.clear();
  }

  /// Where the new regions are until the op exists: in one of these two.
  ArrayRef<Region *> newRegions;
  const OperationState *newOp = nullptr;

private:
  using Item = llvm::PointerUnion<Operation *, Block *>;

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    bool isNew = !previous.isSet() || order.erase(op);
    if (holdBack(op, op->getBlock(), isNew))
      return;
    // An op outside the new regions may have been filled before it was placed.
    if (!order.empty())
      passOn(regionsOf(op));
    real->notifyOperationInserted(op,
                                  isNew ? OpBuilder::InsertPoint() : previous);
  }
  void notifyBlockInserted(Block *block, Region *previous,
                           Region::iterator previousIt) override {
    bool isNew = !previous || order.erase(block);
    if (!holdBack(block, block, isNew))
      real->notifyBlockInserted(block, isNew ? nullptr : previous, previousIt);
  }
  void notifyOperationErased(Operation *op) override {
    if (!order.erase(op))
      ForwardingListener::notifyOperationErased(op);
  }
  void notifyBlockErased(Block *block) override {
    if (!order.erase(block))
      ForwardingListener::notifyBlockErased(block);
  }
  void notifyOperationModified(Operation *op) override {
    if (!order.count(op))
      ForwardingListener::notifyOperationModified(op);
  }

  /// The region of no op that holds `block`, if there is one.
  static Region *rootOf(Block *block) {
    while (block && block->getParentOp())
      block = block->getParentOp()->getBlock();
    return block ? block->getParent() : nullptr;
  }

  bool holdBack(Item item, Block *place, bool isNew) {
    Region *root = wasReleased ? nullptr : rootOf(place);
    if (!root || root == outerRoot)
      return false;
    if (isNew)
      order[item] = count++;
    else
      release(nullptr);
    return isNew;
  }

  static SmallVector<Region *> regionsOf(Operation *op) {
    return llvm::to_vector(llvm::make_pointer_range(op->getRegions()));
  }

  /// It looks in the IR, since a callback may have erased without telling.
  void passOn(ArrayRef<Region *> regions) {
    std::map<size_t, Item> alive;
    for (Region *region : regions)
      takeWithheld(*region, alive);
    for (auto [position, item] : alive) {
      if (auto *block = llvm::dyn_cast<Block *>(item))
        real->notifyBlockInserted(block, /*previous=*/nullptr, {});
      else
        real->notifyOperationInserted(llvm::cast<Operation *>(item), {});
    }
  }

  void takeWithheld(Region &region, std::map<size_t, Item> &alive) {
    auto take = [&](Item item) {
      if (auto found = order.find(item); found != order.end()) {
        alive.emplace_hint(alive.end(), found->second, item);
        order.erase(found);
      }
    };
    for (Block &block : region) {
      take(&block);
      for (Operation &op : block) {
        take(&op);
        for (Region &nested : op.getRegions())
          takeWithheld(nested, alive);
      }
    }
  }

  OpBuilder::Listener *real;
  Region *outerRoot;
  /// What is held back, and when it was inserted.
  llvm::DenseMap<Item, size_t> order;
  size_t count = 0;
  bool wasReleased = false;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_DEFERRINGLISTENER_H
