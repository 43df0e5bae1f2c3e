// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The ways into the engine, which Runtime/ defines.

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H
#define MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H

#include "mlir-builders/detail/Engine/State.h"

namespace mlir::builders::detail {

// Those that take a pointer take the state over, so that a call site needs no
// code to clean up. With a `verifier`, no hint and no type inference sees an
// operand or attribute that breaks its ODS constraint.

Operation *build(State *state);
Operation *build(State *state, OdsVerifier verifier);
/// Returns null on failure.
Operation *tryBuild(State *state, OdsVerifier verifier);
SmallVector<Value> buildOrFold(State *state, OdsVerifier verifier);

/// The same three for `create`, which has a hand-written builder do the work.
using HandWritten = function_ref<void(OpBuilder &, OperationState &)>;
Operation *call(State *state, HandWritten handWritten);
Operation *tryCall(State *state, HandWritten handWritten);
SmallVector<Value> callOrFold(State *state, HandWritten handWritten);

/// The state for an attribute or a type. It has failed if `dialect` isn't
/// loaded.
State *newParameters(const OpInfo &info, StringRef dialect,
                     MLIRContext *context);
/// Each reports the state's failure, if it has one.
void requireNoFailure(const State &state);
LogicalResult emitFailure(const State &state, Location loc);

/// The steps of `buildAndReplace` before and after the build.
State *buildWith(State *state, RewriterBase &rewriter);
void replace(RewriterBase &rewriter, Operation *old, Operation *op);

/// For a spec's `CreateFn`. The sizes, if any, are in the properties.
Operation *create(Draft &draft, void *properties,
                  int32_t *operandSizes = nullptr,
                  int32_t *resultSizes = nullptr);

/// Reads all that the op's table describes.
void readFields(State &state, Operation *op);
/// The fields of `op`, read into `state`, that hold just what the builder would
/// have worked out by itself.
SmallVector<unsigned> findWorkedOut(const State &state, Operation *op);
/// For each region of `op` whose block arguments aren't what its hint says, its
/// field.
SmallVector<unsigned> findUnusualArguments(const State &state, Operation *op);
/// The dictionary of `op`, less the fields that it keeps there.
DictionaryAttr discardableAttrsOf(const OpInfo &info, Operation *op);

/// For `from`, after `readFields`: reads the extra fields, and marks what is to
/// be worked out again.
void startEditing(State &state, Operation *op, OdsVerifier verifier);
/// Unsets what is to be worked out again. Returns `state`, which may be null.
State *finishEditing(State *state);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H
