// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_XEGPU_TD
#define MLIR_BUILDERS_TRANSFORM_XEGPU_TD

include "mlir/Dialect/XeGPU/TransformOps/XeGPUTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/XeGPU/TransformOps/XeGPUTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_XEGPU_TD
