// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/Async.td. They convert between
// `!async.value<T>` and `T` to infer result types and block arguments. Common.h
// describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_ASYNC_H
#define MLIR_BUILDERS_HINTS_ASYNC_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/Async/IR/Async.h"

namespace mlir::builders::hints {

/// Returns `T` for an `!async.value<T>`, and null for a token.
inline Type awaitedType(Type type) {
  auto value = dyn_cast<async::ValueType>(type);
  return value ? value.getValueType() : Type();
}

inline SmallVector<Type> unwrappedTypes(ValueRange values) {
  SmallVector<Type> types = typesOf(values);
  for (Type &type : types)
    if (Type awaited = awaitedType(type))
      type = awaited;
  return types;
}

inline SmallVector<Type> asyncValuesOf(SmallVector<Type> types) {
  for (Type &type : types)
    type = async::ValueType::get(type);
  return types;
}

inline void endAsyncBody(OpBuilder &builder, Location loc, Block &block) {
  if (block.mightHaveTerminator())
    return;
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToEnd(&block);
  createWithMLIR<async::YieldOp>(builder, loc, ValueRange());
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_ASYNC_H
