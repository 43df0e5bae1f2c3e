// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The terminal methods of `builders::create`. Unlike `make`, it runs no hints
// and no inference: one of the op's hand-written `build` methods fills in an
// `OperationState`, and this file creates, inserts and optionally folds or
// verifies the op.

#include "mlir-builders/Runtime/Draft.h"
#include "mlir-builders/Runtime/OpNames.h"

namespace mlir::builders::detail {

/// Checks that the op is registered, and that no discardable attribute has the
/// name of an inherent one. Returns the op's name, or nothing on failure.
inline std::optional<RegisteredOperationName> prepareCall(State &state) {
  std::optional<RegisteredOperationName> name;
  findOpName(state, name);
  if (name && state.extras)
    for (StringAttr own : name->getAttributeNames())
      if (state.extras->discardable.count(own.getValue()))
        failAsOwnName(state, own.getValue());
  return hasFailed(state) ? std::nullopt : name;
}

/// Fails the build if `all` contains a null, and removes it so that
/// `Operation::create` doesn't crash.
template <typename T>
void refuseNulls(State &state, SmallVectorImpl<T> &all, const char *what) {
  if (LLVM_LIKELY(!llvm::is_contained(all, T())))
    return;
  fail(state, Twine(what) + " is null");
  llvm::erase(all, T());
}

/// Creates the op without inserting it. If `state` has failed afterwards, the
/// op is invalid and must be erased.
inline Operation *runBuilder(State &state, HandWritten handWritten,
                             OperationState &filled) {
  handWritten(*state.builder, filled);
  if (state.extras)
    for (const auto &entry : state.extras->discardable)
      filled.attributes.set(entry.second.getName(), entry.second.getValue());
  refuseNulls(state, filled.operands, "an operand");
  refuseNulls(state, filled.types, "a result type");
  refuseNulls(state, filled.successors, "a successor");
  return Operation::create(filled);
}

inline Operation *runBuilderOrDie(State &state, HandWritten handWritten) {
  std::optional<RegisteredOperationName> name = prepareCall(state);
  if (!name)
    reportFatal(state);
  OperationState filled(state.loc, *name);
  Operation *op = runBuilder(state, handWritten, filled);
  checkReplacement(state, op);
  if (hasFailed(state))
    reportFatal(state);
  return op;
}

inline void announceInserted(OpBuilder &builder, Operation *op) {
  if (builder.getListener() && op->getBlock())
    builder.getListener()->notifyOperationInserted(op, /*previous=*/{});
}

MLIR_BUILDERS_DETAIL_API Operation *call(State *state,
                                         HandWritten handWritten) {
  Handle owner(state);
  Operation *op =
      state->builder->insert(runBuilderOrDie(stateOf(owner), handWritten));
  replaceOldOp(*state, op);
  return op;
}

MLIR_BUILDERS_DETAIL_API SmallVector<Value>
callOrFold(State *state, HandWritten handWritten) {
  Handle owner(state);
  Operation *op = runBuilderOrDie(stateOf(owner), handWritten);
  OpBuilder &builder = *state->builder;
  insertSilently(builder.saveInsertionPoint(), op);
  SmallVector<Value> results;
  // Folding in place succeeds with no results.
  if (succeeded(builder.tryFold(op, results)) && !results.empty()) {
    op->erase();
    return results;
  }
  announceInserted(builder, op);
  return op->getResults();
}

/// A hand-written builder may create other ops before its own. It runs in a
/// transaction, so that those are erased on failure too.
MLIR_BUILDERS_DETAIL_API Operation *
tryCall(State *state, HandWritten handWritten, TryOptions options) {
  Handle owner(state);
  return runAttempt(stateOf(owner), options, [&]() -> Operation * {
    std::optional<RegisteredOperationName> name = prepareCall(*state);
    Operation *op = nullptr;
    bool isKept = false;
    runTransaction(*state->builder, state->driver, [&] {
      if (name) {
        OperationState filled(state->loc, *name);
        op = state->builder->insert(runBuilder(*state, handWritten, filled));
      }
      isKept = isAcceptable(*state, op, options);
      // The transaction only erases ops that were inserted into a block.
      if (op && !isKept && !op->getBlock())
        op->erase();
      return isKept;
    });
    return isKept ? op : nullptr;
  });
}

} // namespace mlir::builders::detail
