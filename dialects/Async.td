// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ASYNC_TD
#define MLIR_BUILDERS_ASYNC_TD

include "mlir/Dialect/Async/IR/AsyncOps.td"
include "SharedHints.td"

def : DialectBuilders<AsyncDialect, [
  "mlir/Dialect/Async/IR/Async.h", "mlir-builders/detail/hints/Async.h"]>;

def : OpHints<Async_FuncOp, FunctionArguments>;

def : OpHints<Async_CallOp, CalleeType # [
  DefaultHint<"result", "mb::hints::resultsOf(mb::hints::valueOf($calleeType))">]>;

def : OpHints<Async_AwaitOp, [
  DefaultHint<"result", "mb::hints::awaitedType($operand.getType())">]>;

// The token is a result that the body doesn't yield, so the usual rule would
// never add the terminator.
def : OpHints<Async_ExecuteOp, [
  BlockArgumentsHint<"bodyRegion", "mb::hints::unwrappedTypes($bodyOperands)">,
  FinishRegionHint<"bodyRegion", [{
    if ($bodyResults.empty())
      mb::hints::endAsyncBody($_builder, $_loc, $_region.back());
  }]>,
  DefaultHint<"bodyResults",
    "mb::hints::asyncValuesOf(mb::hints::yieldedTypes<YieldOp>($bodyRegion))">]>;

#endif // MLIR_BUILDERS_ASYNC_TD
