// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Creates the state for a builder of an attribute or a type, and reports its
// errors. These builders reuse the `State` of op builders, with a field for
// each parameter. They are only given a context, so the state owns an
// `OpBuilder`.

#include "mlir-builders/Runtime/Draft.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_API State *
newParameters(const OpInfo &info, StringRef dialect, MLIRContext *context) {
  struct OwnBuilder : Owned {
    explicit OwnBuilder(MLIRContext *context) : builder(context) {}
    OpBuilder builder;
  };
  if (!context)
    llvm::report_fatal_error(Twine("cannot build ") + info.name +
                             ": the MLIRContext is null");
  auto *owned = new OwnBuilder(context);
  State *state = newState(info, owned->builder, UnknownLoc::get(context));
  own(*state, info.numFields, owned);
  if (!context->getLoadedDialect(dialect))
    fail(*state, kNotLoaded);
  return state;
}

MLIR_BUILDERS_DETAIL_API bool isFailing(const State &state) {
  return hasFailed(state);
}

MLIR_BUILDERS_DETAIL_API void requireNoFailure(const State &state) {
  if (hasFailed(state))
    reportFatal(state);
}

MLIR_BUILDERS_DETAIL_API LogicalResult emitFailure(const State &state,
                                                   Location loc) {
  return hasFailed(state) ? emitError(loc, describeFailure(state)) : success();
}

} // namespace mlir::builders::detail
