// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_SCF_TD
#define MLIR_BUILDERS_TRANSFORM_SCF_TD

include "mlir/Dialect/SCF/TransformOps/SCFTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/SCF/TransformOps/SCFTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_SCF_TD
