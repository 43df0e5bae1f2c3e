// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_CORE_TD
#define MLIR_BUILDERS_TRANSFORM_CORE_TD

include "mlir/Dialect/Transform/IR/TransformOps.td"
include "SharedHints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/Transform/IR/TransformOps.h",
  "mlir-builders/detail/hints/Common.h"]>;

def : OpHints<NamedSequenceOp, FunctionArguments>;

#endif // MLIR_BUILDERS_TRANSFORM_CORE_TD
