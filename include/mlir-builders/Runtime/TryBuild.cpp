// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The ways to build in which the op may not stay: `tryBuild` and `buildOrFold`.

#include "mlir-builders/Runtime/Assemble.h"
#include "mlir-builders/Runtime/DeferringListener.h"
#include "mlir/IR/BuiltinOps.h"

namespace mlir::builders::detail {

/// An op that is in its place, whole, but that no listener has heard of. Unless
/// it is kept, the IR is left as it was, also if a callback throws.
class Attempt {
public:
  Attempt(State &state, OdsVerifier verifier, bool mustBeValid)
      : draft(state), builder(*state.builder), listener(builder.getListener()) {
    draft.mustBeValid = mustBeValid;
    if (verifier)
      enableChecks(draft, verifier);
    if (state.info->numRegions)
      regions.emplace(draft);
  }
  Attempt(const Attempt &) = delete;
  Attempt &operator=(const Attempt &) = delete;
  ~Attempt() {
    builder.setListener(listener);
    if (!isKept)
      discard();
  }

  /// Returns null on failure, with the cause in the state.
  Operation *make() {
    if (regions && listener) {
      builder.setListener(&deferred.emplace(builder));
      deferred->newRegions = draft.regions;
      if (callbackMayUseConversion())
        deferred->release(nullptr);
    }
    op = assemble(draft, regions ? &*regions : nullptr);
    builder.setListener(listener);
    if (!op)
      return nullptr;
    insertSilently(builder.saveInsertionPoint(), op);
    if (regions)
      regions->lendTakenTo(op);
    if (draft.mustBeValid)
      checkPreconditions(draft, op);
    if (draft.mustBeValid && !hasFailed(draft.state))
      checkConstraints(draft.state, op, draft.verifier);
    if (!hasFailed(draft.state))
      checkAgreements(draft, op);
    return hasFailed(draft.state) ? nullptr : op;
  }

  void keep() {
    isKept = true;
    if (regions)
      regions->returnTakenFrom(op);
    if (deferred)
      deferred->release(op);
    announce(draft, regions ? &*regions : nullptr, op);
  }

  /// Hints' ops that give these are kept, even if the op is not.
  SmallVector<Value> stillNeeded;

private:
  /// The state of this build or of one around it that knows its rewriter.
  const State *findRewriter() const {
    const OpBuilder *original = &builder;
    for (const NewRegions *each = &*regions; each; each = each->outer) {
      if (each->builderCopy == original)
        original = each->draft.state.builder;
      if (each->draft.state.builder == original && each->draft.state.rewriter)
        return &each->draft.state;
    }
    return nullptr;
  }

  /// A conversion records what its rewriter does without telling a listener,
  /// and undoes it all in order. So it must hear at once of what that may
  /// touch.
  bool callbackMayUseConversion() const {
    const State *known = findRewriter();
    return known && known->isConversion &&
           llvm::any_of(regions->planned, [](const PlannedRegion &planned) {
             return planned.plan && planned.plan->hasCaptures;
           });
  }

  /// The listener knows the blocks, so they must go as any IR does. An op of no
  /// meaning holds them, since the real one may not exist.
  void eraseRegionsAloud() {
    OperationState state(draft.state.loc, ModuleOp::getOperationName());
    for (size_t i = 0; i != regions->planned.size(); ++i)
      state.addRegion();
    Operation *holder = Operation::create(state);
    regions->moveInto(holder);
    builder.insert(holder);
    const State *known = findRewriter();
    IRRewriter plain(builder);
    (known ? *known->rewriter : plain).eraseOp(holder);
  }

  void discard() {
    if (op && regions) {
      regions->returnTakenFrom(op);
      regions->moveBackFrom(op);
    }
    if (op)
      op->erase();
    if (deferred && !deferred->isHoldingBack())
      eraseRegionsAloud();
    deferred.reset();
    regions.reset();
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
    if (listener)
      for (Operation *helper : llvm::reverse(kept))
        listener->notifyOperationInserted(helper, /*previous=*/{});
  }

  Draft draft;
  OpBuilder &builder;
  OpBuilder::Listener *listener;
  std::optional<NewRegions> regions;
  std::optional<DeferringListener> deferred;
  Operation *op = nullptr;
  bool isKept = false;
};

MLIR_BUILDERS_DETAIL_API Operation *tryBuild(State *state,
                                             OdsVerifier verifier) {
  Handle owner(state);
  Attempt attempt(*state, verifier, /*mustBeValid=*/true);
  Operation *op = attempt.make();
  if (failed(emitFailure(*state, state->loc)) || failed(verifyInPlace(op)))
    return nullptr;
  attempt.keep();
  return op;
}

MLIR_BUILDERS_DETAIL_API SmallVector<Value> buildOrFold(State *state,
                                                        OdsVerifier verifier) {
  Handle owner(state);
  Attempt attempt(*state, verifier, /*mustBeValid=*/false);
  Operation *op = attempt.make();
  if (!op)
    reportFatal(*state);
  // Folding in place succeeds with no results.
  if (succeeded(state->builder->tryFold(op, attempt.stillNeeded)) &&
      !attempt.stillNeeded.empty())
    return attempt.stillNeeded;
  attempt.keep();
  return op->getResults();
}

} // namespace mlir::builders::detail
