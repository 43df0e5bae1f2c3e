// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_AMDGPU_TD
#define MLIR_BUILDERS_AMDGPU_TD

include "mlir/Dialect/AMDGPU/IR/AMDGPU.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<AMDGPU_Dialect, [
  "mlir/Dialect/AMDGPU/IR/AMDGPUDialect.h"]>;

#endif // MLIR_BUILDERS_AMDGPU_TD
