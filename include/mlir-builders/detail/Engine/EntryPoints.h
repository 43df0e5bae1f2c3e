// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Declares the functions through which builders enter the engine, which is the
// non-template code in Runtime/ that turns a state into an op. `from` and the
// terminal methods call them. A function that takes a `State *` takes ownership
// of it, so that call sites need no cleanup code.

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H
#define MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H

#include "mlir-builders/detail/Engine/State.h"

namespace mlir::builders::detail {

/// The source location of a call to a terminal method, which fatal errors
/// print. It is used as a default argument, so it records the caller's line.
struct CheckedCall {
  explicit CheckedCall(const char *file = __builtin_FILE(),
                       unsigned line = __builtin_LINE())
      : file(file), line(line) {}

  const char *file;
  unsigned line;
};
struct UncheckedCall {};

/// With assertions on, a build also checks the fields against their ODS
/// constraints before a hint or type inference uses them. The two modes use
/// different types, so that a program can mix files that were compiled with and
/// without `NDEBUG`.
#ifdef NDEBUG
using Call = UncheckedCall;
#else
using Call = CheckedCall;
#endif

/// The type of `builders::quiet`.
struct Quiet {
  explicit Quiet() = default;
};

struct TryOptions {
  bool isQuiet;
  /// Whether the op must have exactly one result, as for `tryBuild<Value>()`.
  bool needsOneResult;
};

Operation *build(State *state, UncheckedCall);
Operation *build(State *state, CheckedCall call);
/// Returns null on failure.
Operation *tryBuild(State *state, TryOptions options);
SmallVector<Value> buildOrFold(State *state, UncheckedCall);
SmallVector<Value> buildOrFold(State *state, CheckedCall call);

/// Returns the only result of `op`, for `build<Value>()`. It is a fatal error
/// if the op has any other number of results.
Value onlyResultOf(Operation *op, UncheckedCall);
Value onlyResultOf(Operation *op, CheckedCall call);

/// Prepares `state` for `buildAndReplace`, so that the build inserts the op
/// with `rewriter` and then replaces `old`. Returns `state`.
State *replacing(State *state, RewriterBase &rewriter, Operation *old);

/// A callback that runs a hand-written `build` method. The three functions
/// below implement the terminal methods of `create` with it.
using HandWritten = function_ref<void(OpBuilder &, OperationState &)>;
Operation *call(State *state, HandWritten handWritten);
Operation *tryCall(State *state, HandWritten handWritten, TryOptions options);
SmallVector<Value> callOrFold(State *state, HandWritten handWritten);

/// Runs `body`, and undoes what it did through `builder` if it returns false.
void runTransaction(OpBuilder &builder, Driver driver,
                    function_ref<bool()> body);

/// Creates the state for a builder of an attribute or a type. If `dialect`
/// isn't loaded, the state records that as its error.
State *newParameters(const OpInfo &info, StringRef dialect,
                     MLIRContext *context);
/// These report the error that `state` has recorded, if any: the first as a
/// fatal error, and the second as a diagnostic.
void requireNoFailure(const State &state);
LogicalResult emitFailure(const State &state, Location loc);

/// For `from`: reads `op`, and marks the fields that are to be inferred again.
void startEditing(State &state, Operation *op);
/// Like `startEditing`, but for `fromGeneric`, whose input need not match the
/// op and so has to be checked.
void readGeneric(State &state, Operation *old);
void readGeneric(State &state, TypeRange resultTypes, ValueRange operands,
                 ArrayRef<NamedAttribute> attributes);
/// Unsets the fields that are to be inferred again, and the attributes that
/// described fields which have changed. Returns `state`, which may be null.
State *finishEditing(State *state);

/// Returns the location of `op`. If `op` is null, reports a fatal error that
/// names `function` as the function that received it.
Location locationOf(Operation *op, const OpInfo &info, const char *function);

// The rebuild pass and --emit-builder-code also use the steps of `from`.

/// Reads the fields and the discardable attributes of `op` into `state`, except
/// for native properties and the extra fields of hints.
void readFields(State &state, Operation *op);
/// Returns the fields of `op` whose values equal what the builder would infer.
/// `state` must have been read from `op`.
SmallVector<unsigned> findInferred(const State &state, Operation *op);
/// Returns the field of each region of `op` whose block argument types differ
/// from those that its hint gives.
SmallVector<unsigned> findUnusualArguments(const State &state, Operation *op);
/// Returns the attribute dictionary of `op` without its inherent attributes.
DictionaryAttr discardableAttrsOf(const OpInfo &info, Operation *op);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H
