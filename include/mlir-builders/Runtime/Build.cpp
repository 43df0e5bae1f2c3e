// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `build()`, which creates the op from a builder's state, inserts
// it, and notifies the listener. This file also has the code that the other
// terminal methods share with it: fatal errors, and replacing an op.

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

//===----------------------------------------------------------------------===//
// Fatal errors
//===----------------------------------------------------------------------===//

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
reportFatal(Location loc, const Twine &message, const CheckedCall *call) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << message << "\n  at " << loc;
  if (call)
    os << "\n  called from " << call->file << ":" << call->line;
  llvm::report_fatal_error(Twine(text));
}

MLIR_BUILDERS_DETAIL_COLD MLIR_BUILDERS_DETAIL_API void
reportFatal(const State &state, const CheckedCall *call) {
  reportFatal(state.loc, describeFailure(state), call);
}

MLIR_BUILDERS_DETAIL_API Location locationOf(Operation *op, const OpInfo &info,
                                             const char *function) {
  if (!op)
    llvm::report_fatal_error(Twine("cannot build ") + info.name +
                             ": the op given to " + function + "() is null");
  return op->getLoc();
}

MLIR_BUILDERS_DETAIL_API std::string describeLackOfOneResult(Operation *op) {
  return ("a Value was asked for, but the op has " +
          Twine(op->getNumResults()) + " results")
      .str();
}

inline Value onlyResultOf(Operation *op, const CheckedCall *call) {
  if (op->getNumResults() != 1)
    reportFatal(op->getLoc(),
                "cannot build " + op->getName().getStringRef() + ": " +
                    describeLackOfOneResult(op),
                call);
  return op->getResult(0);
}

MLIR_BUILDERS_DETAIL_API Value onlyResultOf(Operation *op, UncheckedCall) {
  return onlyResultOf(op, nullptr);
}

MLIR_BUILDERS_DETAIL_API Value onlyResultOf(Operation *op, CheckedCall call) {
  return onlyResultOf(op, &call);
}

//===----------------------------------------------------------------------===//
// Replacing an op
//===----------------------------------------------------------------------===//

MLIR_BUILDERS_DETAIL_API void setReplaced(State &state, Operation *old) {
  if (!old)
    return fail(state, "the op to replace is null");
  if (extrasOf(state).replaced)
    return fail(state, "a builder from builders::replace must end in build(), "
                       "not in buildAndReplace()");
  state.extras->replaced = std::make_shared<Operation *>(old);
}

MLIR_BUILDERS_DETAIL_API State *replacing(State *state, RewriterBase &rewriter,
                                          Operation *old) {
  state->builder = &rewriter;
  state->driver = {&rewriter, Driver::Unknown};
  setReplaced(*state, old);
  return state;
}

MLIR_BUILDERS_DETAIL_API void checkReplacement(State &state, Operation *op) {
  if (!state.extras || !state.extras->replaced)
    return;
  Operation *old = *state.extras->replaced;
  if (!old)
    fail(state, "the op to replace was replaced by an earlier build");
  else if (op->getNumResults() != old->getNumResults())
    fail(state, "it has " + Twine(op->getNumResults()) +
                    " results, but the op to replace has " +
                    Twine(old->getNumResults()));
}

//===----------------------------------------------------------------------===//
// build()
//===----------------------------------------------------------------------===//

LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *buildDraft(Draft &draft,
                                                   NewRegions *regions) {
  State &state = draft.state;
  Operation *op = assemble(draft, regions);
  if (LLVM_UNLIKELY(state.extras)) {
    if (op) {
      checkAgreements(draft, op);
      checkReplacement(state, op);
    }
    if (hasFailed(state))
      reportFatal(state, draft.call);
  }
  insertSilently(state.builder->saveInsertionPoint(), op);
  if (state.builder->getListener() || (regions && state.extras))
    announce(draft, regions, op);
  replaceOldOp(state, op);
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

MLIR_BUILDERS_DETAIL_API Operation *build(State *state, UncheckedCall) {
  Handle owner(state);
  Draft draft(stateOf(owner));
  return buildDraft(draft);
}

MLIR_BUILDERS_DETAIL_API Operation *build(State *state, CheckedCall call) {
  Handle owner(state);
  Draft draft(stateOf(owner));
  draft.call = &call;
  enableChecks(draft);
  return buildDraft(draft);
}

} // namespace mlir::builders::detail
