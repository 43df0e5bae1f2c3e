// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_BUFFERIZATION_TD
#define MLIR_BUILDERS_TRANSFORM_BUFFERIZATION_TD

include "mlir/Dialect/Bufferization/TransformOps/BufferizationTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/Bufferization/TransformOps/BufferizationTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_BUFFERIZATION_TD
