// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the ml_program dialect: the block arguments of its functions.

#ifndef MLIR_BUILDERS_MLPROGRAM_TD
#define MLIR_BUILDERS_MLPROGRAM_TD

include "mlir-builders/Ops/MLProgram.td"
include "SharedHints.td"

def : DialectBuildersByName<"ml_program", [
  "mlir-builders/Hints/Common.h"]>;

foreach op = ["ml_program.func", "ml_program.subgraph"] in
  def : HintsFor<op, FunctionArguments>;

#endif // MLIR_BUILDERS_MLPROGRAM_TD
