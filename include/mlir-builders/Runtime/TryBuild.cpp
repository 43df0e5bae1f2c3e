// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `tryBuild` and `buildOrFold`, the terminal methods that may
// discard the op after creating it. Both insert the op without notifying the
// listener, verify or fold it in place, and then either send the notifications
// or restore the IR.

#include "mlir-builders/Runtime/Assemble.h"
#include "mlir-builders/Runtime/Diagnostics.h"
#include "mlir-builders/Runtime/Journal.h"

#include <vector>

namespace mlir::builders::detail {

/// Creates and inserts an op without notifying the listener. Unless `keep()` is
/// called, the destructor restores the IR, even if a callback throws.
class Attempt {
public:
  Attempt(State &state, bool mustBeValid) : draft(state) {
    draft.mustBeValid = mustBeValid;
    if (state.info->numRegions)
      regions.emplace(draft);
  }
  Attempt(const Attempt &) = delete;
  Attempt &operator=(const Attempt &) = delete;
  ~Attempt() {
    if (!isKept)
      discard();
  }

  /// Returns null on failure, with the cause in the state.
  Operation *make() {
    State &state = draft.state;
    if (regions)
      journal.emplace(*state.builder, state.driver, Journal::RegionsOnly,
                      hasCallbackWithCaptures(), state.info->name);
    op = assemble(draft, regions ? &*regions : nullptr);
    if (journal)
      journal->stop();
    if (!op)
      return nullptr;
    insertSilently(state.builder->saveInsertionPoint(), op);
    if (regions)
      regions->lendTakenTo(op);
    if (draft.mustBeValid)
      checkPreconditions(draft, op);
    if (draft.mustBeValid && !hasFailed(state))
      checkConstraints(state, op);
    if (!hasFailed(state))
      checkAgreements(draft, op);
    checkReplacement(state, op);
    return hasFailed(state) ? nullptr : op;
  }

  void keep() {
    isKept = true;
    if (regions) {
      regions->returnTakenFrom(op);
      journal->commit(op);
    }
    announce(draft, regions ? &*regions : nullptr, op);
  }

  Draft draft;
  /// The results of folding. If a hint created an op that defines one of them,
  /// that op is kept even though the main op is discarded.
  SmallVector<Value> stillNeeded;

private:
  bool hasCallbackWithCaptures() const {
    return llvm::any_of(regions->planned, [](const PlannedRegion &planned) {
      return planned.plan && planned.plan->hasCaptures;
    });
  }

  void discard() {
    if (op && regions) {
      regions->returnTakenFrom(op);
      regions->moveBackFrom(op);
    }
    if (op)
      op->erase();
    if (journal)
      journal->undo(draft.state.loc, regions->filled());
    if (draft.helpers)
      discardHelpers();
  }

  void discardHelpers() {
    SmallVector<Operation *> kept;
    for (Operation *helper : llvm::reverse(draft.helpers->inserted)) {
      if (helper->use_empty() && llvm::none_of(stillNeeded, [&](Value value) {
            return value.getDefiningOp() == helper;
          }))
        helper->erase();
      else
        kept.push_back(helper);
    }
    if (OpBuilder::Listener *listener = draft.state.builder->getListener())
      for (Operation *helper : llvm::reverse(kept))
        listener->notifyOperationInserted(helper, /*previous=*/{});
  }

  std::optional<NewRegions> regions;
  std::optional<Journal> journal;
  Operation *op = nullptr;
  bool isKept = false;
};

MLIR_BUILDERS_DETAIL_API bool isAcceptable(State &state, Operation *op,
                                           TryOptions options) {
  if (op && options.needsOneResult && op->getNumResults() != 1)
    fail(state, describeLackOfOneResult(op));
  return succeeded(emitFailure(state, state.loc)) &&
         succeeded(verifyInPlace(op));
}

MLIR_BUILDERS_DETAIL_API Operation *
runAttempt(const State &state, TryOptions options,
           function_ref<Operation *()> attempt) {
  if (!options.isQuiet)
    return attempt();
  Operation *op = nullptr;
  std::vector<Diagnostic> caught;
  divertDiagnostics(
      state.context(), [&] { op = attempt(); },
      [&](Diagnostic &each) { caught.push_back(std::move(each)); });
  auto *listener =
      dyn_cast_if_present<RewriterBase::Listener>(state.builder->getListener());
  for (Diagnostic &each : caught) {
    // After a success, any diagnostics came from a callback, so emit them.
    if (op)
      state.context()->getDiagEngine().emit(std::move(each));
    else if (listener && each.getSeverity() == DiagnosticSeverity::Error)
      listener->notifyMatchFailure(each.getLocation(), [&](Diagnostic &reason) {
        reason << each.str();
      });
  }
  return op;
}

MLIR_BUILDERS_DETAIL_API Operation *tryBuild(State *state, TryOptions options) {
  Handle owner(state);
  Operation *kept = runAttempt(*state, options, [&]() -> Operation * {
    Attempt attempt(*state, /*mustBeValid=*/true);
    enableChecks(attempt.draft);
    Operation *op = attempt.make();
    if (!isAcceptable(*state, op, options))
      return nullptr;
    attempt.keep();
    return op;
  });
  if (kept)
    replaceOldOp(*state, kept);
  return kept;
}

inline SmallVector<Value> foldOrKeep(State &state, const CheckedCall *call,
                                     void (*prepare)(Draft &)) {
  SmallVector<Value> results;
  {
    Attempt attempt(state, /*mustBeValid=*/false);
    prepare(attempt.draft);
    Operation *op = attempt.make();
    if (!op)
      reportFatal(state, call);
    // Folding in place succeeds with no results.
    if (failed(state.builder->tryFold(op, attempt.stillNeeded)) ||
        attempt.stillNeeded.empty()) {
      attempt.keep();
      attempt.stillNeeded = op->getResults();
    }
    results = attempt.stillNeeded;
  }
  replaceOldOp(state, ValueRange(results));
  return results;
}

MLIR_BUILDERS_DETAIL_API SmallVector<Value> buildOrFold(State *state,
                                                        UncheckedCall) {
  Handle owner(state);
  return foldOrKeep(*state, nullptr, [](Draft &) {});
}

MLIR_BUILDERS_DETAIL_API SmallVector<Value> buildOrFold(State *state,
                                                        CheckedCall call) {
  Handle owner(state);
  return foldOrKeep(*state, &call, enableChecks);
}

} // namespace mlir::builders::detail
