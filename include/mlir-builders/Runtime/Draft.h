// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A `Draft` is what the engine knows about an op while it is being built. This
// header also declares the steps that work on one, grouped by the file that
// defines them. Assemble.h puts them in order.

#ifndef MLIR_BUILDERS_RUNTIME_DRAFT_H
#define MLIR_BUILDERS_RUNTIME_DRAFT_H

#include "mlir-builders/Runtime/Extras.h"
#include "mlir-builders/detail/Chain/Handle.h"
#include "mlir-builders/detail/Engine/EntryPoints.h"
#include "mlir-builders/detail/Engine/HintScope.h"
#include "mlir-builders/detail/Engine/Parts.h"
#include "mlir/IR/PatternMatch.h"

#include <memory>

namespace mlir::builders::detail {

class NewRegions;

/// Records the ops that hints create in front of the new op, such as constants.
/// The caller's listener is notified of them only once it is certain that they
/// will be kept.
class HelperOps final : OpBuilder::Listener {
public:
  explicit HelperOps(OpBuilder &caller) : builder(caller) {
    builder.setListener(this);
  }

  OpBuilder builder;
  SmallVector<Operation *> inserted;

private:
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    inserted.push_back(op);
  }
};

struct Draft {
  explicit Draft(State &state)
      : state(state),
        noAttributes(DictionaryAttr::getWithSorted(state.context(), {})) {}

  /// Sizes `room` to hold all operands, result types and successors. Each of
  /// them takes a word of the state, so the state's size is an upper bound.
  LLVM_ATTRIBUTE_ALWAYS_INLINE Word *makeRoom() {
    room.resize_for_overwrite(state.numFields() + state.lists.size());
    return room.data();
  }

  State &state;
  DictionaryAttr noAttributes;
  std::optional<RegisteredOperationName> name;
  /// The regions that hold the op's blocks until the op exists.
  ArrayRef<Region *> regions;
  std::unique_ptr<HelperOps> helpers;
  /// Set while the fields are still to be checked against ODS's constraints.
  /// It is a pointer so that a program that never checks has no code for it.
  void (*check)(Draft &) = nullptr;
  /// With assertions on, the caller of `build()`.
  const CheckedCall *call = nullptr;
  /// Whether the op is going to be verified.
  bool mustBeValid = false;
  /// Where `Parts` puts the lists for `Operation::create`.
  SmallVector<Word, 96> room;
  /// The op's successors. They are stored here ahead of time as an
  /// optimization: the range is passed through memory, and copying one that was
  /// only just written stalls the processor.
  BlockRange successors{static_cast<BlockOperand *>(nullptr), 0};
};

/// Checks the fields against their ODS constraints, if checks are enabled and
/// still pending. Call this before any code that relies on those constraints.
/// Returns false if the build has failed.
inline bool checkBeforeUse(Draft &draft) {
  if (LLVM_UNLIKELY(draft.check) && !hasFailed(draft.state))
    draft.check(draft);
  return !hasFailed(draft.state);
}

// Build.cpp

/// Notifies the listener of the inserted op, of the ops that hints created in
/// front of it, and of cloned or taken regions. It already knows the ops that
/// callbacks created.
void announce(Draft &draft, NewRegions *regions, Operation *op);
[[noreturn]] void reportFatal(Location loc, const Twine &message,
                              const CheckedCall *call);
[[noreturn]] void reportFatal(const State &state,
                              const CheckedCall *call = nullptr);
std::string describeLackOfOneResult(Operation *op);
/// Fails the build if it replaces an op that was already replaced, or that has
/// a different number of results than `op`.
void checkReplacement(State &state, Operation *op);

/// Replaces the op that `state` is to replace, if any.
template <typename OpOrValues>
void replaceOldOp(const State &state, OpOrValues with) {
  if (LLVM_UNLIKELY(state.extras) && state.extras->replaced)
    state.driver.rewriter->replaceOp(
        std::exchange(*state.extras->replaced, nullptr), with);
}

inline void insertSilently(OpBuilder::InsertPoint where, Operation *op) {
  if (where.isSet())
    where.getBlock()->getOperations().insert(where.getPoint(), op);
}

// TryBuild.cpp

/// Returns whether `tryBuild` should keep `op`, and emits a diagnostic if not.
/// `op` may be null if `state` has failed.
bool isAcceptable(State &state, Operation *op, TryOptions options);
/// Calls `attempt`, and for `tryBuild(quiet)` catches its diagnostics.
Operation *runAttempt(const State &state, TryOptions options,
                      function_ref<Operation *()> attempt);

// Numbers.cpp

void createConstants(Draft &draft);

// Descriptions.cpp

/// Records the current contents of each field that a `DescribesHint` refers to,
/// so that the build can detect changes.
void noteDescriptions(Draft &draft);

// Hints.cpp

/// The first field that `hint` needs and that is unset, or null.
inline const unsigned *findUnmetNeed(const State &state, const Hint &hint) {
  for (const unsigned &field : hint.needs)
    if (!state.has(field))
      return &field;
  return nullptr;
}
/// The hint of that kind for the field, if there is one.
inline const Hint *findHint(const OpInfo &info, Hint::When kind,
                            unsigned field) {
  if (info.hasHint(kind))
    for (const Hint &hint : info.allHints())
      if (hint.is(kind) && hint.field == field)
        return &hint;
  return nullptr;
}
/// Runs the hints that compute defaults or convert fields. `afterRegions`
/// selects either the hints that read a region, or all the others.
void inferFields(Draft &draft, bool afterRegions);
/// Runs the default hints that read a region, except those that create ops.
void inferWithoutInserting(Draft &draft);
void checkPreconditions(Draft &draft, Operation *op);
void checkAgreements(Draft &draft, Operation *op);

// Create.cpp

StringAttr storedName(const Draft &draft, unsigned field);
/// Creates the op with empty regions, without inserting it. Returns null on
/// failure.
inline Operation *createOp(Draft &draft) {
  return draft.state.info->functions.create(draft, draft.state,
                                            draft.makeRoom());
}
/// Calls the op's inferReturnTypes, and sets the result types that are still
/// unset.
bool inferResults(Draft &draft, std::optional<Location> loc,
                  ValueRange operands, DictionaryAttr attributes,
                  PropertiesRef properties);
/// Returns the field of the first region that is not ready for a hand-written
/// `inferReturnTypes`, because it lacks a block or a terminator.
std::optional<unsigned> findUnfinishedRegion(const Draft &draft);

// Constraints.cpp

/// Makes the build check the ODS constraints before hints or inference run.
void enableChecks(Draft &draft);
/// Records a failure in `state` if a field of `op`, which was built from it,
/// violates its ODS constraint.
void checkConstraints(State &state, Operation *op);

// From.cpp

/// Stores in each region's plan the block argument types that the hints give
/// for the old op.
void noteHintedArguments(const Draft &old);
/// Returns whether `op` meets its ODS constraints. `state` holds its fields.
bool meetsConstraints(const State &state, Operation *op);

// Verify.cpp

/// Runs MLIR's verifier on `op`. Enclosing ops whose callbacks are still
/// running don't exist yet, so temporary ops stand in for them.
LogicalResult verifyInPlace(Operation *op);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_DRAFT_H
