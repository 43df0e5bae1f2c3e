// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Takes a draft to an op in its place: hints, regions, the op, the listener.

#ifndef MLIR_BUILDERS_DETAIL_ASSEMBLE_H
#define MLIR_BUILDERS_DETAIL_ASSEMBLE_H

#include "mlir-builders/detail/Create.h"
#include "mlir-builders/detail/Handle.h"

namespace mlir::builders::detail {

/// Returns null on failure, with the cause in the draft.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *
assemble(Draft &draft) {
  const OpInfo &info = draft.info();
  if (draft.lookUpNameInline() && info.workOut && !draft.hasFailed())
    info.workOut(draft);
  if (draft.hasFailed())
    return nullptr;
  return info.regions ? info.regions->assemble(draft) : createOp(draft);
}

/// Tells the listener of an op that is in its place, and of all that came with
/// it but for what callbacks made.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
commit(Later<Draft, Lazy> &draft, Operation *op) {
  OpBuilder::Listener *listener = draft.builder().getListener();
  if (listener && op->getBlock()) {
    if (draft.helpers)
      for (Operation *helper : draft.helpers->inserted)
        listener->notifyOperationInserted(helper, /*previous=*/{});
    listener->notifyOperationInserted(op, /*previous=*/{});
  }
  if (draft.commitRegions)
    draft.commitRegions(draft, op);
}

inline void insertSilently(OpBuilder &builder, Operation *op) {
  if (Block *block = builder.getInsertionBlock())
    block->getOperations().insert(builder.getInsertionPoint(), op);
}

MLIR_BUILDERS_LAZY [[noreturn]] MLIR_BUILDERS_COLD void
reportFatal(Fields fields) {
  llvm::report_fatal_error(fields.describeFailure());
}

/// Takes the state over, so that a call site needs no code to clean up.
MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Operation *build(State *state) {
  if (LLVM_UNLIKELY(!state))
    reportMovedFrom();
  BasicHandle<Lazy> owner(state);
  Fields fields(*state);
  Draft draft(fields);
  Operation *op = assemble(draft);
  if (LLVM_UNLIKELY(!op))
    reportFatal(fields);
  insertSilently(fields.builder(), op);
  if (fields.builder().getListener() || draft.commitRegions)
    commit(draft, op);
  return op;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ASSEMBLE_H
