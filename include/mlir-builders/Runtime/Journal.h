// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Records what is done through a builder, so that a failed `tryBuild` or
// `transaction` can undo it.
//
// A journal takes the place of the builder's listener. It holds the
// notifications back, and either passes them on once the changes are sure to
// stay, or undoes the changes without the listener ever knowing. That is what
// lets a greedy driver converge after a failure.
//
// A dialect conversion is different. Its rewriter records erasures and
// replacements without notifying any listener, and later undoes its records in
// order. So where code may use that rewriter, the journal passes everything on
// at once, and undoes it through the rewriter.

#ifndef MLIR_BUILDERS_RUNTIME_JOURNAL_H
#define MLIR_BUILDERS_RUNTIME_JOURNAL_H

#include "mlir-builders/detail/Engine/State.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::builders::detail {

class NewRegions;

class Journal final : public RewriterBase::Listener {
public:
  enum Scope : uint8_t {
    /// For `tryBuild`: what a callback creates outside its region stays.
    RegionsOnly,
    Everything
  };

  /// `mayUseRewriter` says whether the code that is about to run could reach
  /// the rewriter that `builder` may be. `subject` starts each fatal error.
  Journal(OpBuilder &builder, Driver driver, Scope scope, bool mayUseRewriter,
          StringRef subject);
  Journal(const Journal &) = delete;
  Journal &operator=(const Journal &) = delete;
  ~Journal() override;

  /// Gives the builder its own listener back.
  void stop() { builder.setListener(listener); }
  /// Notifies the listener of all that was held back. `newOp`, if any, has the
  /// new regions by now, and the caller announces it.
  void commit(Operation *newOp);
  /// Moves back what existed before, and erases what is new, including the
  /// blocks in `newRegions`. What can't be undone is a fatal error.
  void undo(Location loc, ArrayRef<Region *> newRegions);

private:
  using Item = llvm::PointerUnion<Operation *, Block *>;

  /// Where an op or a block that existed before was when it was first moved.
  struct Home {
    llvm::PointerUnion<Block *, Region *> parent;
    /// The next sibling that is neither new nor moved, or null.
    Item next;
    /// In a conversion: the ops around `parent`, innermost first.
    SmallVector<Operation *, 0> ancestors = {};
  };

  // Journal.cpp

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override;
  void notifyBlockInserted(Block *block, Region *previous,
                           Region::iterator previousIt) override;
  void notifyOperationModified(Operation *op) override;
  void notifyOperationReplaced(Operation *op, Operation *with) override;
  void notifyOperationReplaced(Operation *op, ValueRange with) override;
  void notifyOperationErased(Operation *op) override;
  void notifyBlockErased(Block *block) override;
  void notifyMatchFailure(Location loc,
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
  /// The first op in `block`, at any depth, that arrived with no notification.
  Operation *findUnannounced(Block &block) const;
  void erase(Operation *holder);

  /// Of the journals that this thread has open, the innermost.
  static Journal *&innermost() {
    thread_local Journal *journal = nullptr;
    return journal;
  }

  OpBuilder &builder;
  OpBuilder::Listener *listener;
  OpBuilder::InsertPoint start;
  /// The op at that insertion point, if any.
  Operation *firstAfter = nullptr;
  Driver driver;
  Scope scope;
  StringRef subject;
  Journal *outer;
  /// The builds whose callbacks were already running.
  NewRegions *enclosing;
  /// The region of no op that the insertion point was in, if any.
  Region *enclosingRoot;
  /// Whether a rewrite driver listens, maybe behind other journals.
  bool hasDriver;
  /// Whether that may be a conversion that keeps pointers to the new IR.
  bool mayBeConversion;
  bool isHoldingBack;

  /// All that was created in the journal's scope.
  DenseSet<Item> created;
  /// Those of them that are directly in older IR, and where.
  llvm::MapVector<Item, llvm::PointerUnion<Block *, Region *>> roots;
  llvm::MapVector<Item, Home> moved;
  /// What the listener doesn't know of yet, and when it happened.
  DenseMap<Item, size_t> withheld;
  size_t clock = 0;
  /// The first change that can't be undone.
  std::string irreversible;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_JOURNAL_H
