// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_MEMREF_TD
#define MLIR_BUILDERS_TRANSFORM_MEMREF_TD

include "mlir/Dialect/MemRef/TransformOps/MemRefTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/MemRef/TransformOps/MemRefTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_MEMREF_TD
