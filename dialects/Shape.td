// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_SHAPE_TD
#define MLIR_BUILDERS_SHAPE_TD

include "mlir/Dialect/Shape/IR/ShapeOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<ShapeDialect, ["mlir/Dialect/Shape/IR/Shape.h"]>;

#endif // MLIR_BUILDERS_SHAPE_TD
