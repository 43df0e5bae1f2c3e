// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_CONTROLFLOW_TD
#define MLIR_BUILDERS_CONTROLFLOW_TD

include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.td"
include "SwitchHints.td"

def : DialectBuilders<ControlFlow_Dialect, [
  "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h",
  "mlir-builders/detail/hints/Switch.h"]>;

def : OpHints<SwitchOp, SwitchCases<"flag">.hints>;

#endif // MLIR_BUILDERS_CONTROLFLOW_TD
