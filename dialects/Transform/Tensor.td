// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_TENSOR_TD
#define MLIR_BUILDERS_TRANSFORM_TENSOR_TD

include "mlir/Dialect/Tensor/TransformOps/TensorTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/Tensor/TransformOps/TensorTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_TENSOR_TD
