// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_ARMNEON_TD
#define MLIR_BUILDERS_TRANSFORM_ARMNEON_TD

include "mlir/Dialect/ArmNeon/TransformOps/ArmNeonVectorTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/ArmNeon/TransformOps/ArmNeonVectorTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_ARMNEON_TD
