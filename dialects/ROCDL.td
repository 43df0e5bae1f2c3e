// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ROCDL_TD
#define MLIR_BUILDERS_ROCDL_TD

include "mlir/Dialect/LLVMIR/ROCDLOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<ROCDL_Dialect, ["mlir/Dialect/LLVMIR/ROCDLDialect.h"]>;

#endif // MLIR_BUILDERS_ROCDL_TD
