// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ASYNC_TD
#define MLIR_BUILDERS_ASYNC_TD

include "mlir-builders/Ops/Async.td"
include "SharedHints.td"

def : DialectBuildersByName<"async", ["mlir-builders/Hints/Async.h"]>;

def : HintsFor<"async.func", FunctionArguments>;

def : HintsFor<"async.call", CalleeType # [
  DefaultHint<"result", "mb::hints::resultsOf(mb::hints::valueOf($calleeType))">]>;

def : HintsFor<"async.await", [
  DefaultHint<"result", "mb::hints::awaitedType($operand.getType())">]>;

// The token is a result that the body doesn't yield, so the usual rule would
// never add the terminator.
def : HintsFor<"async.execute", [
  BlockArgumentsHint<"bodyRegion", "mb::hints::unwrappedTypes($bodyOperands)">,
  FinishRegionHint<"bodyRegion", [{
    if ($bodyResults.empty())
      mb::hints::endAsyncBody($_builder, $_loc, $_region.back());
  }]>,
  DefaultHint<"bodyResults",
    "mb::hints::asyncValuesOf(mb::hints::yieldedTypes<YieldOp>($bodyRegion))">]>;

#endif // MLIR_BUILDERS_ASYNC_TD
