// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Makes constants through a dialect's hook, which spares including its header.

#ifndef MLIR_BUILDERS_DETAIL_CONSTANTS_H
#define MLIR_BUILDERS_DETAIL_CONSTANTS_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"

namespace mlir::builders::detail {

/// Null if the dialect is not loaded, or has no constant of that type.
inline Value makeConstant(OpBuilder &builder, Location loc,
                          StringRef dialectName, Attribute value, Type type) {
  Dialect *dialect = builder.getContext()->getLoadedDialect(dialectName);
  Operation *constant =
      dialect ? dialect->materializeConstant(builder, value, type, loc)
              : nullptr;
  return constant ? constant->getResult(0) : Value();
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CONSTANTS_H
