// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_MLPROGRAM_TD
#define MLIR_BUILDERS_MLPROGRAM_TD

include "mlir/Dialect/MLProgram/IR/MLProgramOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<MLProgram_Dialect, [
  "mlir/Dialect/MLProgram/IR/MLProgram.h"]>;

#endif // MLIR_BUILDERS_MLPROGRAM_TD
