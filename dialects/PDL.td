// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_PDL_TD
#define MLIR_BUILDERS_PDL_TD

include "mlir/Dialect/PDL/IR/PDLOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<PDL_Dialect, ["mlir/Dialect/PDL/IR/PDLOps.h"]>;

#endif // MLIR_BUILDERS_PDL_TD
