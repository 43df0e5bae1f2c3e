// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_X86VECTOR_TD
#define MLIR_BUILDERS_TRANSFORM_X86VECTOR_TD

include "mlir/Dialect/X86Vector/TransformOps/X86VectorTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/X86Vector/TransformOps/X86VectorTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_X86VECTOR_TD
