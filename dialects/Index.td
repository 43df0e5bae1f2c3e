// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_INDEX_TD
#define MLIR_BUILDERS_INDEX_TD

include "mlir/Dialect/Index/IR/IndexOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<IndexDialect, [
  "mlir/Dialect/Index/IR/IndexDialect.h",
  "mlir/Dialect/Index/IR/IndexOps.h"]>;

#endif // MLIR_BUILDERS_INDEX_TD
