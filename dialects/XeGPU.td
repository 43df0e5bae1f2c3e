// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_XEGPU_TD
#define MLIR_BUILDERS_XEGPU_TD

include "mlir/Dialect/XeGPU/IR/XeGPU.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<XeGPU_Dialect, ["mlir/Dialect/XeGPU/IR/XeGPU.h"]>;

#endif // MLIR_BUILDERS_XEGPU_TD
