// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_DLTI_TD
#define MLIR_BUILDERS_TRANSFORM_DLTI_TD

include "mlir/Dialect/DLTI/TransformOps/DLTITransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/DLTI/TransformOps/DLTITransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_DLTI_TD
