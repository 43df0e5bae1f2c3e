// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Keeps a listener from hearing of IR that may not stay.

#ifndef MLIR_BUILDERS_RUNTIME_DEFERRINGLISTENER_H
#define MLIR_BUILDERS_RUNTIME_DEFERRINGLISTENER_H

#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/DenseMap.h"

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

  /// Passes on what was held back, in its order, and holds back no more.
  void release(ArrayRef<Region *> regions) {
    wasReleased = true;
    // A callback may have erased something without telling.
    SmallVector<Item> alive(count);
    for (Region *region : regions)
      findWithheld(*region, alive);
    order.clear();
    for (Item item : alive) {
      if (auto *block = llvm::dyn_cast_if_present<Block *>(item))
        real->notifyBlockInserted(block, /*previous=*/nullptr, {});
      else if (item)
        real->notifyOperationInserted(llvm::cast<Operation *>(item), {});
    }
  }

  /// The regions that `release` looks in when older IR is moved into them.
  ArrayRef<Region *> newRegions;

private:
  using Item = llvm::PointerUnion<Operation *, Block *>;

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    bool isNew = !previous.isSet() || order.erase(op);
    if (!holdBack(op, op->getBlock(), isNew))
      real->notifyOperationInserted(op, isNew ? OpBuilder::InsertPoint()
                                              : previous);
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
      release(newRegions);
    return isNew;
  }

  void findWithheld(Region &region, MutableArrayRef<Item> alive) const {
    auto note = [&](Item item) {
      if (auto found = order.find(item); found != order.end())
        alive[found->second] = item;
    };
    for (Block &block : region) {
      note(&block);
      for (Operation &op : block) {
        note(&op);
        for (Region &nested : op.getRegions())
          findWithheld(nested, alive);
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
