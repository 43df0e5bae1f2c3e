// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_UB_TD
#define MLIR_BUILDERS_UB_TD

include "mlir/Dialect/UB/IR/UBOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<UB_Dialect, ["mlir/Dialect/UB/IR/UBOps.h"]>;

#endif // MLIR_BUILDERS_UB_TD
