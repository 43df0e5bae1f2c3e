// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_SPARSETENSOR_TD
#define MLIR_BUILDERS_TRANSFORM_SPARSETENSOR_TD

include "mlir/Dialect/SparseTensor/TransformOps/SparseTensorTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/SparseTensor/TransformOps/SparseTensorTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_SPARSETENSOR_TD
