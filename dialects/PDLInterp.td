// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_PDLINTERP_TD
#define MLIR_BUILDERS_PDLINTERP_TD

include "mlir/Dialect/PDLInterp/IR/PDLInterpOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<PDLInterp_Dialect, [
  "mlir/Dialect/PDLInterp/IR/PDLInterp.h"]>;

#endif // MLIR_BUILDERS_PDLINTERP_TD
