// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_IRDL_TD
#define MLIR_BUILDERS_IRDL_TD

include "mlir/Dialect/IRDL/IR/IRDLOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<IRDL_Dialect, ["mlir/Dialect/IRDL/IR/IRDL.h"]>;

#endif // MLIR_BUILDERS_IRDL_TD
