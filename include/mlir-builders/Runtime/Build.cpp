// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Takes a state to an op in its place, and tells the listener.

#include "mlir-builders/Runtime/Assemble.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_API void announce(Draft &draft, NewRegions *regions,
                                       Operation *op) {
  OpBuilder::Listener *listener = draft.state.builder->getListener();
  if (listener && op->getBlock()) {
    if (draft.helpers)
      for (Operation *helper : draft.helpers->inserted)
        listener->notifyOperationInserted(helper, /*previous=*/{});
    listener->notifyOperationInserted(op, /*previous=*/{});
  }
  if (regions)
    regions->commit(op);
}

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
reportFatal(const State &state) {
  llvm::report_fatal_error(Twine(describeFailure(state)));
}

LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *buildDraft(Draft &draft,
                                                   NewRegions *regions) {
  State &state = draft.state;
  Operation *op = assemble(draft, regions);
  if (op && !draft.agreements.empty())
    checkAgreements(draft, op);
  if (LLVM_UNLIKELY(hasFailed(state)))
    reportFatal(state);
  insertSilently(state.builder->saveInsertionPoint(), op);
  if (regions || state.builder->getListener())
    announce(draft, regions, op);
  return op;
}

LLVM_ATTRIBUTE_NOINLINE inline Operation *buildWithRegions(Draft &draft) {
  NewRegions regions(draft);
  return buildDraft(draft, &regions);
}

LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *buildDraft(Draft &draft) {
  return draft.state.info->numRegions ? buildWithRegions(draft)
                                      : buildDraft(draft, nullptr);
}

MLIR_BUILDERS_DETAIL_API Operation *build(State *state) {
  Handle owner(state);
  Draft draft(stateOf(owner));
  return buildDraft(draft);
}

MLIR_BUILDERS_DETAIL_API Operation *build(State *state, OdsVerifier verifier) {
  Handle owner(state);
  Draft draft(stateOf(owner));
  enableChecks(draft, verifier);
  return buildDraft(draft);
}

MLIR_BUILDERS_DETAIL_API State *buildWith(State *state,
                                          RewriterBase &rewriter) {
  state->builder = state->rewriter = &rewriter;
  state->isConversion = false;
  return state;
}

MLIR_BUILDERS_DETAIL_API void replace(RewriterBase &rewriter, Operation *old,
                                      Operation *op) {
  if (op->getNumResults() != old->getNumResults())
    llvm::report_fatal_error("cannot build " + op->getName().getStringRef() +
                             ": it has " + Twine(op->getNumResults()) +
                             " results, but the op to replace has " +
                             Twine(old->getNumResults()));
  rewriter.replaceOp(old, op);
}

} // namespace mlir::builders::detail
