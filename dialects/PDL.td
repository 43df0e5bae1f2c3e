// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_PDL_TD
#define MLIR_BUILDERS_PDL_TD

include "mlir/Dialect/PDL/IR/PDLOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<PDL_Dialect, [
  "mlir/Dialect/PDL/IR/PDL.h",
  "mlir/Dialect/PDL/IR/PDLOps.h"]>;

// ODS calls this range's type buildable, but gives no element type to build it.
def : OpHints<PDL_RangeOp, [RequiredHint<"result">]>;

#endif // MLIR_BUILDERS_PDL_TD
