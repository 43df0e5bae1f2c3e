// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A `Journal` records the changes that are made through an `OpBuilder`, so that
// a failed `tryBuild` or `transaction` can undo them.
//
// It temporarily replaces the builder's listener, and holds back all
// notifications. On success it forwards them to the original listener. On
// failure it undoes the changes, and that listener is never notified. This
// matters for the greedy pattern driver, which would otherwise revisit the ops
// and never converge.
//
// Dialect conversion needs another strategy. Its rewriter records erasures and
// replacements without notifying a listener, and later rolls its records back
// in order. So if the code may use a conversion's rewriter, the journal
// forwards each notification immediately, and undoes the changes through that
// rewriter.

#ifndef MLIR_BUILDERS_RUNTIME_JOURNAL_H
#define MLIR_BUILDERS_RUNTIME_JOURNAL_H

#include "mlir-builders/detail/Engine/State.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace mlir::builders::detail {

class NewRegions;

class Journal final : public RewriterBase::Listener {
public:
  enum Scope : uint8_t {
    /// For `tryBuild`: ops that a callback creates outside its region are kept.
    RegionsOnly,
    Everything
  };

  /// `mayUseRewriter` is false if the code that is about to run can only use
  /// `builder` as a plain `OpBuilder`. `subject` is the prefix of fatal errors.
  Journal(OpBuilder &builder, Driver driver, Scope scope, bool mayUseRewriter,
          StringRef subject);
  Journal(const Journal &) = delete;
  Journal &operator=(const Journal &) = delete;
  inline ~Journal() override;

  /// Restores the builder's original listener.
  void stop() { builder.setListener(listener); }
  /// Forwards all notifications that were held back. `newOp` is the op that now
  /// owns the new regions, if any. The caller sends the notification for it.
  void commit(Operation *newOp);
  /// Moves existing ops and blocks back, and erases the new ones, including the
  /// blocks in `newRegions`. A change that can't be undone is a fatal error.
  void undo(Location loc, ArrayRef<Region *> newRegions);

private:
  /// An op or a block. The parent of a block is a region.
  using Item = llvm::PointerUnion<Operation *, Block *, Region *>;

  /// The position of an op or a block.
  struct Home {
    Item parent;
    /// The next sibling that is neither new nor moved, or null.
    Item next = {};
    /// In a conversion: the ops around `parent`, innermost first.
    SmallVector<Operation *, 0> ancestors = {};
  };

  // Journal.cpp

  // These are declared inline so that the class has no key function. Otherwise
  // clang compiles them all in each file of a header-only build.
  inline void notifyOperationInserted(Operation *op,
                                      OpBuilder::InsertPoint previous) override;
  inline void notifyBlockInserted(Block *block, Region *previous,
                                  Region::iterator previousIt) override;
  inline void notifyOperationModified(Operation *op) override;
  inline void notifyOperationReplaced(Operation *op, Operation *with) override;
  inline void notifyOperationReplaced(Operation *op, ValueRange with) override;
  inline void notifyOperationErased(Operation *op) override;
  inline void notifyBlockErased(Block *block) override;
  inline void
  notifyMatchFailure(Location loc,
                     function_ref<void(Diagnostic &)> reason) override;

  bool isProvisional(Block *place) const;
  bool isInsideNewIR(Block *place) const;
  /// These two return whether the notification is held back.
  bool recordCreation(Item item, Block *place);
  template <typename Parent, typename Iterator>
  bool recordMove(Item item, Parent *parent, Iterator next);
  void adoptContentsOf(Operation *op);
  /// Returns whether the listener is to be notified of the change.
  bool recordChange(Item item, const char *whatHappened);
  void passOn(ArrayRef<Item> tops);
  SmallVector<Item> liveRoots() const;
  RewriterBase::Listener *rewriteListener() const;

  // Undo.cpp

  [[noreturn]] void refuse(Location loc, const Twine &cause) const;
  void moveBack(Location loc, Item item, const Home &home);
  void checkAllIsNew(Location loc, Operation *holder) const;
  /// Returns the first op nested in `block` that was inserted without a
  /// notification, or null.
  Operation *findUnannounced(Block &block) const;
  void erase(Operation *holder);

  /// The innermost journal that is active on this thread.
  static Journal *&innermost() {
    thread_local Journal *journal = nullptr;
    return journal;
  }

  OpBuilder &builder;
  OpBuilder::Listener *listener;
  OpBuilder::InsertPoint start;
  /// The op that follows the insertion point `start`, if any.
  Operation *firstAfter = nullptr;
  Driver driver;
  Scope scope;
  StringRef subject;
  Journal *outer;
  /// The innermost build whose region callback was running at the start.
  NewRegions *enclosing;
  /// The detached region that contained the insertion point, if any.
  Region *enclosingRoot;
  /// Whether the original listener is a rewrite driver's, possibly behind
  /// enclosing journals.
  bool hasDriver;
  /// Whether that driver may be a conversion, which keeps pointers to new IR.
  bool mayBeConversion;
  bool isHoldingBack;

  // In a header-only build, every file instantiates these containers, and each
  // further kind of hash map is slow to compile. So they share their types: a
  // MapVector contains a DenseMap to `unsigned`.

  /// The ops and blocks that were created in the journal's scope.
  SmallPtrSet<Item, 8> created;
  /// The new ops and blocks whose parent existed before, with that parent.
  llvm::MapVector<Item, Home> roots;
  /// The existing ops and blocks that were moved, with their original position.
  llvm::MapVector<Item, Home> moved;
  /// The notifications that are held back, each with its sequence number.
  DenseMap<Item, unsigned> withheld;
  unsigned clock = 0;
  /// Describes the first change that can't be undone. Empty if there is none.
  std::string irreversible;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_JOURNAL_H
