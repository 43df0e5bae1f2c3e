// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TRANSFORM_NVGPU_TD
#define MLIR_BUILDERS_TRANSFORM_NVGPU_TD

include "mlir/Dialect/NVGPU/TransformOps/NVGPUTransformOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Transform_Dialect, [
  "mlir/Dialect/NVGPU/TransformOps/NVGPUTransformOps.h"]>;

#endif // MLIR_BUILDERS_TRANSFORM_NVGPU_TD
