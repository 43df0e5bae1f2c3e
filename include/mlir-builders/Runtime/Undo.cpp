// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The half of `Journal` that undoes the recorded changes, and
// `builders::transaction`, which is a thin wrapper around a journal. Journal.h
// has the overview.

#include "mlir-builders/Runtime/Draft.h"
#include "mlir-builders/Runtime/Journal.h"
#include "mlir/IR/BuiltinOps.h"

#include <mutex>

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
Journal::refuse(Location loc, const Twine &cause) const {
  reportFatal(loc, subject + ": " + cause, /*call=*/nullptr);
}

/// Returns true if `child` is in `list`. `child` may be a dangling pointer, so
/// it is not dereferenced.
template <typename List, typename T>
bool isAmong(List &&list, const T *child) {
  return llvm::any_of(list, [&](const T &each) { return &each == child; });
}

/// Returns true if the original position of a moved op or block still exists. A
/// conversion erases without notifications, so any of these pointers may
/// dangle. Each one is looked up in its parent, from the outermost op inwards.
inline bool stillExists(ArrayRef<Operation *> ancestors, Block *block,
                        Region *region, Operation *nextOp, Block *nextBlock) {
  for (size_t i = ancestors.size(); i > 1; --i)
    if (llvm::none_of(ancestors[i - 1]->getRegions(), [&](Region &outer) {
          return isAmong(outer.getOps(), ancestors[i - 2]);
        }))
      return false;
  if (region)
    return !nextBlock || isAmong(*region, nextBlock);
  return (ancestors.empty() ||
          llvm::any_of(ancestors.front()->getRegions(),
                       [&](Region &each) { return isAmong(each, block); })) &&
         (!nextOp || isAmong(*block, nextOp));
}

inline void Journal::moveBack(Location loc, Item item, const Home &home) {
  auto *block = dyn_cast<Block *>(home.parent);
  auto *region = dyn_cast<Region *>(home.parent);
  auto *nextOp = dyn_cast_if_present<Operation *>(home.next);
  auto *nextBlock = dyn_cast_if_present<Block *>(home.next);
  if (driver.kind == Driver::Conversion &&
      !stillExists(home.ancestors, block, region, nextOp, nextBlock))
    refuse(loc, "the failure cannot be undone, because ops were moved out of a "
                "block that was then erased");
  bool isAnnounced = listener && !withheld.count(item);
  if (auto *op = dyn_cast<Operation *>(item)) {
    OpBuilder::InsertPoint previous(op->getBlock(),
                                    std::next(op->getIterator()));
    op->moveBefore(block, nextOp ? nextOp->getIterator() : block->end());
    if (isAnnounced)
      listener->notifyOperationInserted(op, previous);
    return;
  }
  auto *movedBlock = cast<Block *>(item);
  Region *previous = movedBlock->getParent();
  Region::iterator previousIt = std::next(movedBlock->getIterator());
  movedBlock->moveBefore(region,
                         nextBlock ? nextBlock->getIterator() : region->end());
  if (isAnnounced)
    listener->notifyBlockInserted(movedBlock, previous, previousIt);
}

/// Some unreported ops are assumed to be new. Terminators and constants are
/// often created with a separate builder, and an op that uses a new value can't
/// have existed before.
MLIR_BUILDERS_DETAIL_API Operation *
Journal::findUnannounced(Block &block) const {
  auto isNew = [&](Value value) {
    Operation *definition = value.getDefiningOp();
    if (!definition)
      return created.contains(value.getParentBlock());
    return !moved.count(definition) && isInsideNewIR(definition->getBlock());
  };
  for (Operation &op : block) {
    if (moved.count(&op))
      continue;
    if (!created.contains(&op)) {
      if (op.hasTrait<OpTrait::IsTerminator>() ||
          op.hasTrait<OpTrait::ConstantLike>() ||
          (!hasDriver && llvm::any_of(op.getOperands(), isNew)))
        continue;
      return &op;
    }
    for (Region &region : op.getRegions())
      for (Block &nested : region)
        if (Operation *found =
                moved.count(&nested) ? nullptr : findUnannounced(nested))
          return found;
  }
  return nullptr;
}

inline void Journal::checkAllIsNew(Location loc, Operation *holder) const {
  auto checkUsers = [&](auto &&definition) {
    for (Operation *user : definition.getUsers())
      if (!holder->isAncestor(user))
        refuse(loc,
               "the failure cannot be undone, because a '" +
                   user->getName().getStringRef() +
                   "' that is kept uses a value or block that would be erased");
  };
  holder->walk([&](Block *block) {
    checkUsers(*block);
    for (Value argument : block->getArguments())
      checkUsers(argument);
    for (Operation &op : *block)
      checkUsers(op);
  });
  // A conversion records what its rewriter moved, and moves that back itself.
  if (driver.kind == Driver::Conversion)
    return;
  for (Region &region : holder->getRegions())
    for (Block &block : region)
      if (Operation *stranger = findUnannounced(block))
        refuse(loc, "the failure cannot be undone, because a '" +
                        stranger->getName().getStringRef() +
                        "' was not created or moved through the builder, and "
                        "may have existed before. In a dialect conversion, "
                        "pass the PatternRewriter itself");
}

inline void Journal::erase(Operation *holder) {
  if (driver.kind == Driver::Conversion) {
    builder.insert(holder);
    driver.rewriter->eraseOp(holder);
    return;
  }
  holder->dropAllReferences();
  if (!mayBeConversion)
    return holder->destroy();
  // A conversion may have recorded pointers into this IR, and there is no way
  // to find out when it is done with them. So the IR is deliberately leaked.
  static std::mutex mutex;
  static auto &abandoned = *new SmallVector<Operation *, 0>;
  std::lock_guard<std::mutex> lock(mutex);
  abandoned.push_back(holder);
}

MLIR_BUILDERS_DETAIL_API void Journal::undo(Location loc,
                                            ArrayRef<Region *> newRegions) {
  stop();
  if (!irreversible.empty())
    refuse(loc, "the failure cannot be undone, because " + irreversible);
  for (auto &[item, home] : llvm::reverse(moved))
    moveBack(loc, item, home);
  if (driver.kind == Driver::Conversion && firstAfter &&
      !isAmong(*start.getBlock(), firstAfter))
    refuse(loc, "the failure cannot be undone, because the op at the insertion "
                "point was erased");
  builder.restoreInsertionPoint(start);
  SmallVector<Item> tops = liveRoots();
  if (tops.empty() &&
      llvm::all_of(newRegions, [](Region *each) { return each->empty(); }))
    return;

  // Collect the new IR in a temporary op, to erase it in one step. The op's
  // first region holds the new ops, and its second holds the new blocks.
  OperationState state(loc, ModuleOp::getOperationName());
  Block &ops = state.addRegion()->emplaceBlock();
  Region &blocks = *state.addRegion();
  for (Region *region : newRegions)
    state.addRegion()->takeBody(*region);
  for (Item top : tops) {
    if (auto *block = dyn_cast<Block *>(top)) {
      block->moveBefore(&blocks, blocks.end());
      continue;
    }
    auto *op = cast<Operation *>(top);
    op->remove();
    ops.push_back(op);
  }
  Operation *holder = Operation::create(state);
  created.insert(holder);
  checkAllIsNew(loc, holder);
  if (driver.kind == Driver::Conversion && listener)
    listener->notifyBlockInserted(&ops, /*previous=*/nullptr, {});
  erase(holder);
}

MLIR_BUILDERS_DETAIL_API void runTransaction(OpBuilder &builder, Driver driver,
                                             function_ref<bool()> body) {
  /// Also undoes the changes if `body` throws.
  struct Transaction {
    ~Transaction() {
      if (isKept)
        journal.commit(/*newOp=*/nullptr);
      else
        journal.undo(loc, {});
    }

    Location loc;
    Journal journal;
    bool isKept = false;
  };
  Block *block = builder.getInsertionBlock();
  Operation *parent = block ? block->getParentOp() : nullptr;
  Transaction transaction{parent ? parent->getLoc() : builder.getUnknownLoc(),
                          Journal(builder, driver, Journal::Everything,
                                  /*mayUseRewriter=*/true, "transaction")};
  transaction.isKept = body();
}

} // namespace mlir::builders::detail
