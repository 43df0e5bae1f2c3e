// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/Async.td.

#ifndef MLIR_BUILDERS_DETAIL_HINTS_ASYNC_H
#define MLIR_BUILDERS_DETAIL_HINTS_ASYNC_H

#include "mlir-builders/detail/Compat.h"
#include "mlir-builders/detail/hints/Common.h"
#include "mlir/Dialect/Async/IR/Async.h"

namespace mlir::builders::detail::hints {

/// What an `!async.value` holds. Null for a token.
MLIR_BUILDERS_LAZY Type awaitedType(Type type) {
  auto value = dyn_cast<async::ValueType>(type);
  return value ? value.getValueType() : Type();
}

MLIR_BUILDERS_LAZY SmallVector<Type> unwrappedTypes(ValueRange values) {
  SmallVector<Type> types = typesOf(values);
  for (Type &type : types)
    if (Type awaited = awaitedType(type))
      type = awaited;
  return types;
}

MLIR_BUILDERS_LAZY SmallVector<Type> asyncValuesOf(SmallVector<Type> types) {
  for (Type &type : types)
    type = async::ValueType::get(type);
  return types;
}

MLIR_BUILDERS_LAZY void endAsyncBody(OpBuilder &builder, Location loc,
                                     Block &block) {
  if (block.mightHaveTerminator())
    return;
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToEnd(&block);
  createWithMLIR<async::YieldOp>(builder, loc, ValueRange());
}

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_ASYNC_H
