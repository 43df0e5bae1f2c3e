// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_LINALGMATCH_TD
#define MLIR_BUILDERS_TRANSFORM_LINALGMATCH_TD

include "mlir/Dialect/Linalg/TransformOps/LinalgMatchOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/Linalg/TransformOps/LinalgMatchOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_LINALGMATCH_TD
