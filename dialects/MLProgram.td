// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_MLPROGRAM_TD
#define MLIR_BUILDERS_MLPROGRAM_TD

include "mlir/Dialect/MLProgram/IR/MLProgramOps.td"
include "SharedHints.td"

def : DialectBuilders<MLProgram_Dialect, [
  "mlir/Dialect/MLProgram/IR/MLProgram.h",
  "mlir-builders/detail/hints/Common.h"]>;

foreach op = [MLProgram_FuncOp, MLProgram_SubgraphOp] in
  def : OpHints<op, FunctionArguments>;

#endif // MLIR_BUILDERS_MLPROGRAM_TD
