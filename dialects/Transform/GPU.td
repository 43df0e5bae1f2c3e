// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_GPU_TD
#define MLIR_BUILDERS_TRANSFORM_GPU_TD

include "mlir/Dialect/GPU/TransformOps/GPUTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/GPU/TransformOps/GPUTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_GPU_TD
