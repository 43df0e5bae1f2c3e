// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the async dialect: the result types and block arguments that follow from `!async.value`
// operands and from callees.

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

// The builder only adds an implicit terminator if the op has no results. This op always has a
// token, so the hint adds the terminator.
def : HintsFor<"async.execute", [
  BlockArgumentsHint<"bodyRegion", "mb::hints::unwrappedTypes($bodyOperands)">,
  FinishRegionHint<"bodyRegion", [{
    if ($bodyResults.empty())
      mb::hints::endAsyncBody($_builder, $_loc, $_region.back());
  }]>,
  DefaultHint<"bodyResults",
    "mb::hints::asyncValuesOf(mb::hints::yieldedTypes<YieldOp>($bodyRegion))">]>;

#endif // MLIR_BUILDERS_ASYNC_TD
