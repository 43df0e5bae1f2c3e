// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_PDLINTERP_TD
#define MLIR_BUILDERS_PDLINTERP_TD

include "mlir/Dialect/PDLInterp/IR/PDLInterpOps.td"
include "SharedHints.td"

def : DialectBuilders<PDLInterp_Dialect, [
  "mlir/Dialect/PDLInterp/IR/PDLInterp.h",
  "mlir-builders/detail/hints/Common.h"]>;

def : OpHints<PDLInterp_FuncOp, FunctionArguments>;

// ODS calls this range's type buildable, but gives no element type to build it.
def : OpHints<PDLInterp_CreateRangeOp, [RequiredHint<"result">]>;

#endif // MLIR_BUILDERS_PDLINTERP_TD
