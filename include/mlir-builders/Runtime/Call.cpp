// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The ends of `create`, which leave the op to a hand-written builder.

#include "mlir-builders/Runtime/DeferringListener.h"
#include "mlir-builders/Runtime/Draft.h"
#include "mlir-builders/Runtime/OpNames.h"

namespace mlir::builders::detail {

/// Checks what can be checked before the hand-written builder runs.
inline std::optional<RegisteredOperationName> prepareCall(State &state) {
  auto name = OpNames::find(state.id, state.context());
  if (LLVM_UNLIKELY(!name)) {
    fail(state, kNotLoaded);
  } else if (state.extras) {
    for (StringAttr own : name->getAttributeNames())
      if (state.extras->discardable.count(own.getValue()))
        failAsOwnName(state, own.getValue());
  }
  return hasFailed(state) ? std::nullopt : name;
}

/// `Operation::create` would crash on a null, so the op is made without it.
template <typename T>
void refuseNulls(State &state, SmallVectorImpl<T> &all, const char *what) {
  if (LLVM_LIKELY(!llvm::is_contained(all, T())))
    return;
  fail(state, Twine(what) + " is null");
  llvm::erase(all, T());
}

/// Makes the op, in no block. It is only fit to erase if the state has failed.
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
  return state->builder->insert(runBuilderOrDie(stateOf(owner), handWritten));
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

/// One `tryBuild` of a hand-written builder. The listener hears at once of the
/// ops that it makes in front of its own, and of its regions only if they stay.
class CallAttempt {
public:
  explicit CallAttempt(State &state)
      : state(state), builder(*state.builder), listener(builder.getListener()) {
    Block *block = builder.getInsertionBlock();
    if (block && builder.getInsertionPoint() != block->begin())
      lastOldOp = &*std::prev(builder.getInsertionPoint());
  }
  CallAttempt(const CallAttempt &) = delete;
  CallAttempt &operator=(const CallAttempt &) = delete;
  ~CallAttempt() { builder.setListener(listener); }

  /// Returns null on failure, after a diagnostic.
  Operation *run(RegisteredOperationName name, HandWritten handWritten) {
    OperationState filled(state.loc, name);
    // A conversion records what its rewriter does without telling a listener.
    if (listener && !state.isConversion) {
      builder.setListener(&deferred.emplace(builder));
      deferred->newOp = &filled;
    }
    Operation *op = runBuilder(state, handWritten, filled);
    builder.setListener(listener);
    insertSilently(builder.saveInsertionPoint(), op);
    if (failed(emitFailure(state, state.loc)) || failed(verifyInPlace(op))) {
      discard(op);
      return nullptr;
    }
    if (deferred)
      deferred->release(op);
    announceInserted(builder, op);
    return op;
  }

private:
  void discard(Operation *op) {
    Operation *helper = op->getBlock() ? op->getPrevNode() : nullptr;
    bool wasHeard = listener && op->getNumRegions() &&
                    (!deferred || !deferred->isHoldingBack());
    IRRewriter plain(builder);
    RewriterBase &rewriter = state.rewriter ? *state.rewriter : plain;
    if (wasHeard) {
      announceInserted(builder, op);
      rewriter.eraseOp(op);
    } else {
      op->erase();
    }
    // Only its own rewriter can tell every kind of listener of an erasure.
    if (listener && !state.rewriter)
      return;
    while (helper && helper != lastOldOp) {
      Operation *next = helper->getPrevNode();
      if (helper->use_empty())
        rewriter.eraseOp(helper);
      helper = next;
    }
  }

  State &state;
  OpBuilder &builder;
  OpBuilder::Listener *listener;
  Operation *lastOldOp = nullptr;
  std::optional<DeferringListener> deferred;
};

MLIR_BUILDERS_DETAIL_API Operation *tryCall(State *state,
                                            HandWritten handWritten) {
  Handle owner(state);
  if (auto name = prepareCall(stateOf(owner)))
    return CallAttempt(*state).run(*name, handWritten);
  (void)emitFailure(*state, state->loc);
  return nullptr;
}

} // namespace mlir::builders::detail
