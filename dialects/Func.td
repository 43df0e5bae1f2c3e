// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_FUNC_TD
#define MLIR_BUILDERS_FUNC_TD

include "mlir/Dialect/Func/IR/FuncOps.td"
include "SharedHints.td"

def : DialectBuilders<Func_Dialect, [
  "mlir/Dialect/Func/IR/FuncOps.h", "mlir-builders/detail/hints/Common.h"]>;

def : OpHints<FuncOp, FunctionArguments>;

def : OpHints<CallOp, CalleeType # [
  DefaultHint<"result", "mb::hints::resultsOf(mb::hints::valueOf($calleeType))">]>;

def : OpHints<CallIndirectOp, [
  DefaultHint<"results", "mb::hints::resultsOf($callee.getType())">]>;

#endif // MLIR_BUILDERS_FUNC_TD
