// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_AFFINE_TD
#define MLIR_BUILDERS_TRANSFORM_AFFINE_TD

include "mlir/Dialect/Affine/TransformOps/AffineTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/Affine/TransformOps/AffineTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_AFFINE_TD
