// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_FUNC_TD
#define MLIR_BUILDERS_TRANSFORM_FUNC_TD

include "mlir/Dialect/Func/TransformOps/FuncTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformDialect.h",
  "mlir/Dialect/Func/TransformOps/FuncTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_FUNC_TD
