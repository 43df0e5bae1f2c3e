// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The functions of the engine that start and finish a builder. Runtime/ defines
// them. A function that takes a `State *` takes ownership of it, so that a call
// site needs no code to clean up.

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H
#define MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H

#include "mlir-builders/detail/Engine/State.h"

namespace mlir::builders::detail {

/// The caller of a terminal method, for a fatal error to name. As a default
/// argument it is filled in at the caller's line.
struct CheckedCall {
  explicit CheckedCall(const char *file = __builtin_FILE(),
                       unsigned line = __builtin_LINE())
      : file(file), line(line) {}

  const char *file;
  unsigned line;
};
struct UncheckedCall {};

/// With assertions on, a build also checks the fields against their ODS
/// constraints before a hint or type inference uses them. The two kinds of call
/// have different types so that files of both kinds can be in one program.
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
  /// For `tryBuild<Value>()`.
  bool needsOneResult;
};

Operation *build(State *state, UncheckedCall);
Operation *build(State *state, CheckedCall call);
/// Returns null on failure.
Operation *tryBuild(State *state, TryOptions options);
SmallVector<Value> buildOrFold(State *state, UncheckedCall);
SmallVector<Value> buildOrFold(State *state, CheckedCall call);

/// For `build<Value>()`. Any other number of results is a fatal error.
Value onlyResultOf(Operation *op, UncheckedCall);
Value onlyResultOf(Operation *op, CheckedCall call);

/// For `buildAndReplace`: has the build insert with `rewriter`, and replace
/// `old`. Returns `state`.
State *replacing(State *state, RewriterBase &rewriter, Operation *old);

/// The terminal methods of `create`, for which a hand-written builder does the
/// work.
using HandWritten = function_ref<void(OpBuilder &, OperationState &)>;
Operation *call(State *state, HandWritten handWritten);
Operation *tryCall(State *state, HandWritten handWritten, TryOptions options);
SmallVector<Value> callOrFold(State *state, HandWritten handWritten);

/// Runs `body`, and undoes what it did through `builder` if it returns false.
void runTransaction(OpBuilder &builder, Driver driver,
                    function_ref<bool()> body);

/// The state for an attribute or a type. It has failed if `dialect` isn't
/// loaded.
State *newParameters(const OpInfo &info, StringRef dialect,
                     MLIRContext *context);
/// Each reports the state's failure, if it has one.
void requireNoFailure(const State &state);
LogicalResult emitFailure(const State &state, Location loc);

/// For `from`: reads `op`, and marks the fields that are to be inferred again.
void startEditing(State &state, Operation *op);
/// The same for `fromGeneric`, which can trust nothing about what it is given.
void readGeneric(State &state, Operation *old);
void readGeneric(State &state, TypeRange resultTypes, ValueRange operands,
                 ArrayRef<NamedAttribute> attributes);
/// Unsets the fields that are to be inferred again, and the attributes that
/// described fields which have changed. Returns `state`, which may be null.
State *finishEditing(State *state);

/// The location of `op`. If it is null, a fatal error says that it was given to
/// `function`.
Location locationOf(Operation *op, const OpInfo &info, const char *function);

// The rebuild pass and --emit-builder-code also use the steps of `from`.

/// Reads all that the op's table describes.
void readFields(State &state, Operation *op);
/// The fields of `op`, read into `state`, that hold just what the builder would
/// have inferred.
SmallVector<unsigned> findInferred(const State &state, Operation *op);
/// For each region of `op` whose block arguments aren't what its hint says, its
/// field.
SmallVector<unsigned> findUnusualArguments(const State &state, Operation *op);
/// The dictionary of `op`, less the fields that it keeps there.
DictionaryAttr discardableAttrsOf(const OpInfo &info, Operation *op);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_ENTRYPOINTS_H
