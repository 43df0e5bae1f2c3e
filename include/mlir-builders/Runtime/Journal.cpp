// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The half of `Journal` that records notifications and forwards them to the
// original listener. Journal.h has the overview, and Undo.cpp has the half that
// undoes the changes.

#include "mlir-builders/Runtime/Journal.h"
#include "mlir-builders/Runtime/Regions.h"

namespace mlir::builders::detail {

/// Returns the region without a parent op that `block` is nested in, or null.
inline Region *detachedRegionAround(Block *block) {
  while (block && block->getParentOp())
    block = block->getParentOp()->getBlock();
  return block ? block->getParent() : nullptr;
}

MLIR_BUILDERS_DETAIL_API Journal::Journal(OpBuilder &builder, Driver known,
                                          Scope scope, bool mayUseRewriter,
                                          StringRef subject)
    : builder(builder), listener(builder.getListener()),
      start(builder.saveInsertionPoint()), driver(known), scope(scope),
      subject(subject), outer(std::exchange(innermost(), this)),
      enclosing(NewRegions::beingFilled()),
      enclosingRoot(detachedRegionAround(builder.getInsertionBlock())),
      hasDriver(rewriteListener()) {
  if (start.isSet() && start.getPoint() != start.getBlock()->end())
    firstAfter = &*start.getPoint();
  // A region callback only receives an `OpBuilder &`. An enclosing build or
  // journal may know which kind of rewriter that really is.
  const OpBuilder *original = &builder;
  for (NewRegions *each = enclosing; each; each = each->outer) {
    const State &state = each->draft.state;
    if (each->builderCopy == original)
      original = state.builder;
    if (state.builder == original && driver.kind == Driver::Unknown)
      driver = state.driver;
  }
  for (Journal *each = outer; each; each = each->outer) {
    if (each != listener)
      continue;
    hasDriver = each->hasDriver;
    if (driver.kind == Driver::Unknown)
      driver = each->driver;
  }
  mayBeConversion =
      hasDriver && mayUseRewriter && driver.kind == Driver::Unknown;
  if (driver.kind == Driver::Conversion && !mayUseRewriter)
    driver.kind = Driver::Other;
  isHoldingBack = driver.kind != Driver::Conversion;
  builder.setListener(this);
}

inline Journal::~Journal() {
  stop();
  innermost() = outer;
}

MLIR_BUILDERS_DETAIL_API RewriterBase::Listener *
Journal::rewriteListener() const {
  return dyn_cast_if_present<RewriterBase::Listener>(listener);
}

//===----------------------------------------------------------------------===//
// Recording
//===----------------------------------------------------------------------===//

/// Returns true if `place` is in a region of an op that is still being built,
/// and that build started after this journal did.
inline bool Journal::isProvisional(Block *place) const {
  Region *root = detachedRegionAround(place);
  for (NewRegions *each = enclosing; each; each = each->outer)
    if (each->holds(root))
      return false;
  return root && root != enclosingRoot;
}

inline bool Journal::isInsideNewIR(Block *place) const {
  for (Block *block = place; block;) {
    Operation *parent = block->getParentOp();
    if (created.contains(block) || (parent && created.contains(parent)))
      return true;
    block = parent ? parent->getBlock() : nullptr;
  }
  return isProvisional(place);
}

/// Records a new op or block. `place` is the block that contains the new op, or
/// the new block itself.
inline bool Journal::recordCreation(Item item, Block *place) {
  created.erase(item);
  withheld.erase(item);
  if (!isInsideNewIR(place)) {
    if (scope == RegionsOnly)
      return false;
    roots[item].parent =
        isa<Block *>(item) ? Item(place->getParent()) : Item(place);
  }
  created.insert(item);
  if (isHoldingBack)
    withheld[item] = clock++;
  return isHoldingBack;
}

template <typename Parent, typename Iterator>
bool Journal::recordMove(Item item, Parent *parent, Iterator next) {
  if (!moved.count(item)) {
    while (next != parent->end() &&
           (created.contains(&*next) || moved.count(&*next) ||
            Item(&*next) == item))
      ++next;
    Home &home = moved[item];
    home = {parent, next == parent->end() ? Item() : Item(&*next)};
    if (driver.kind == Driver::Conversion)
      for (Operation *op = parent->getParentOp(); op; op = op->getParentOp())
        home.ancestors.push_back(op);
  }
  if (isHoldingBack)
    withheld[item] = clock++;
  return isHoldingBack;
}

/// Records the contents of the new op's regions as new too, since a
/// hand-written builder or a clone may fill them without notifications.
/// Contents that were reported before `op` was inserted looked like roots, so
/// they are removed from `roots`.
inline void Journal::adoptContentsOf(Operation *op) {
  for (Region &region : op->getRegions())
    for (Block &block : region) {
      roots.erase(&block);
      if (moved.count(&block) || !created.insert(&block).second)
        continue;
      for (Operation &nested : block) {
        roots.erase(&nested);
        if (!moved.count(&nested) && created.insert(&nested).second)
          adoptContentsOf(&nested);
      }
    }
}

inline void Journal::notifyOperationInserted(Operation *op,
                                             OpBuilder::InsertPoint previous) {
  if (previous.isSet() && !created.contains(op)) {
    if (recordMove(op, previous.getBlock(), previous.getPoint()))
      return;
  } else {
    // If the listener wasn't notified of the op yet, report the move as a new
    // insertion.
    if (withheld.count(op))
      previous = {};
    bool isHeldBack = recordCreation(op, op->getBlock());
    if (created.contains(op))
      adoptContentsOf(op);
    if (isHeldBack)
      return;
    // Forward what was held back while the op's regions were still detached.
    passOn({op});
  }
  if (listener)
    listener->notifyOperationInserted(op, previous);
}

inline void Journal::notifyBlockInserted(Block *block, Region *previous,
                                         Region::iterator previousIt) {
  if (previous && !created.contains(block)) {
    if (recordMove(block, previous, previousIt))
      return;
  } else {
    if (withheld.count(block))
      previous = nullptr;
    if (recordCreation(block, block))
      return;
    passOn({block});
  }
  if (listener)
    listener->notifyBlockInserted(block, previous, previousIt);
}

inline bool Journal::recordChange(Item item, const char *whatHappened) {
  if (created.contains(item))
    return !withheld.count(item) && !isHoldingBack;
  if (irreversible.empty()) {
    auto *op = dyn_cast<Operation *>(item);
    irreversible = (op ? "an existing '" + op->getName().getStringRef() + "'"
                       : Twine("an existing block"))
                       .str() +
                   " was " + whatHappened;
    // A failure is fatal from now on, so there is no reason to hold anything
    // back.
    isHoldingBack = false;
    SmallVector<Item> tops = liveRoots();
    for (NewRegions *each = NewRegions::beingFilled(); each != enclosing;
         each = each->outer)
      for (Region *region : each->draft.regions)
        for (Block &block : *region)
          tops.push_back(&block);
    for (const auto &entry : moved)
      tops.push_back(entry.first);
    passOn(tops);
  }
  return true;
}

inline void Journal::notifyOperationModified(Operation *op) {
  bool isOutOfScope = scope == RegionsOnly && !created.contains(op) &&
                      !isInsideNewIR(op->getBlock());
  if ((isOutOfScope || recordChange(op, "modified")) && rewriteListener())
    rewriteListener()->notifyOperationModified(op);
}

inline void Journal::notifyOperationReplaced(Operation *op, Operation *with) {
  if (recordChange(op, "replaced") && rewriteListener())
    rewriteListener()->notifyOperationReplaced(op, with);
}

inline void Journal::notifyOperationReplaced(Operation *op, ValueRange with) {
  if (recordChange(op, "replaced") && rewriteListener())
    rewriteListener()->notifyOperationReplaced(op, with);
}

inline void Journal::notifyOperationErased(Operation *op) {
  if (recordChange(op, "erased") && rewriteListener())
    rewriteListener()->notifyOperationErased(op);
  created.erase(op);
  withheld.erase(op);
}

inline void Journal::notifyBlockErased(Block *block) {
  if (recordChange(block, "erased") && rewriteListener())
    rewriteListener()->notifyBlockErased(block);
  created.erase(block);
  withheld.erase(block);
}

inline void
Journal::notifyMatchFailure(Location loc,
                            function_ref<void(Diagnostic &)> reason) {
  if (rewriteListener())
    rewriteListener()->notifyMatchFailure(loc, reason);
}

//===----------------------------------------------------------------------===//
// Passing on
//===----------------------------------------------------------------------===//

/// Returns the roots that haven't been erased. An ordinary rewriter reports
/// each erasure. A conversion's rewriter and code that only has an `OpBuilder`
/// don't, so in those cases this searches each root's parent for it.
MLIR_BUILDERS_DETAIL_API SmallVector<Journal::Item> Journal::liveRoots() const {
  bool isReliable = hasDriver && driver.kind == Driver::Other;
  DenseMap<Item, unsigned> counts;
  for (const auto &[item, home] : roots)
    counts[home.parent] += created.contains(item);
  SmallPtrSet<Item, 8> found;
  auto search = [&](auto &parent, size_t count) {
    for (auto &child : llvm::reverse(parent)) {
      if (count == 0)
        return;
      if (created.contains(&child) && found.insert(&child).second)
        --count;
    }
  };
  for (auto [parent, count] : isReliable ? decltype(counts)() : counts) {
    if (auto *block = dyn_cast<Block *>(parent))
      search(*block, count);
    else
      search(*cast<Region *>(parent), count);
  }
  SmallVector<Item> alive;
  for (const auto &root : roots)
    if ((isReliable ? created : found).contains(root.first))
      alive.push_back(root.first);
  return alive;
}

/// Forwards the withheld notifications for `tops` and everything nested in
/// them, in their original order. It walks the IR instead of `withheld`,
/// because a callback may have erased an op without a notification.
MLIR_BUILDERS_DETAIL_API void Journal::passOn(ArrayRef<Item> tops) {
  struct Due {
    bool operator<(const Due &other) const { return time < other.time; }

    size_t time;
    Item item;
  };
  SmallVector<Due> due;
  SmallVector<Item> pending(tops);
  while (!pending.empty() && !withheld.empty()) {
    Item item = pending.pop_back_val();
    if (auto entry = withheld.find(item); entry != withheld.end()) {
      due.push_back({entry->second, item});
      withheld.erase(entry);
    }
    if (auto *block = dyn_cast<Block *>(item)) {
      for (Operation &op : *block)
        pending.push_back(&op);
    } else {
      for (Region &region : cast<Operation *>(item)->getRegions())
        for (Block &nested : region)
          pending.push_back(&nested);
    }
  }
  if (!listener)
    return;
  llvm::array_pod_sort(due.begin(), due.end());
  for (auto [time, item] : due) {
    Home home = created.contains(item) ? Home() : moved.lookup(item);
    if (auto *op = dyn_cast<Operation *>(item)) {
      OpBuilder::InsertPoint previous;
      if (auto *block = cast_if_present<Block *>(home.parent))
        previous = {block, home.next
                               ? cast<Operation *>(home.next)->getIterator()
                               : block->end()};
      listener->notifyOperationInserted(op, previous);
    } else {
      auto *region = cast_if_present<Region *>(home.parent);
      listener->notifyBlockInserted(
          cast<Block *>(item), region,
          !region     ? Region::iterator()
          : home.next ? cast<Block *>(home.next)->getIterator()
                      : region->end());
    }
  }
}

MLIR_BUILDERS_DETAIL_API void Journal::commit(Operation *newOp) {
  stop();
  if (!listener || withheld.empty())
    return;
  SmallVector<Item> tops = liveRoots();
  if (newOp)
    tops.push_back(newOp);
  // A conversion must record a new block before it moves ops into it.
  for (Item top : mayBeConversion ? ArrayRef(tops) : ArrayRef<Item>())
    if (auto *op = dyn_cast<Operation *>(top))
      for (Region &region : op->getRegions())
        for (Block &block : region)
          if (Operation *stranger =
                  withheld.count(&block) && created.contains(&block)
                      ? findUnannounced(block)
                      : nullptr)
            refuse(op->getLoc(),
                   "a '" + stranger->getName().getStringRef() +
                       "' was put into a new block without a notification. In "
                       "a dialect conversion, pass the PatternRewriter itself "
                       "rather than an OpBuilder or a RewriterBase");
  if (irreversible.empty())
    for (const auto &entry : moved)
      tops.push_back(entry.first);
  passOn(tops);
}

} // namespace mlir::builders::detail
