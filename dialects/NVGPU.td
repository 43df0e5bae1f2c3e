// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_NVGPU_TD
#define MLIR_BUILDERS_NVGPU_TD

#ifdef MLIR_21_OR_LATER
include "mlir/Dialect/NVGPU/IR/NVGPUOps.td"
#else
include "mlir/Dialect/NVGPU/IR/NVGPU.td"
#endif
include "mlir-builders/Hints.td"

def : DialectBuilders<NVGPU_Dialect, ["mlir/Dialect/NVGPU/IR/NVGPUDialect.h"]>;

#endif // MLIR_BUILDERS_NVGPU_TD
