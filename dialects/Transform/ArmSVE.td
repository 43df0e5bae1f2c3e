// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_ARMSVE_TD
#define MLIR_BUILDERS_TRANSFORM_ARMSVE_TD

include "mlir/Dialect/ArmSVE/TransformOps/ArmSVEVectorTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/ArmSVE/TransformOps/ArmSVEVectorTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_ARMSVE_TD
