// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the func dialect: a function's block arguments and terminator, and the result types of
// calls.

#ifndef MLIR_BUILDERS_FUNC_TD
#define MLIR_BUILDERS_FUNC_TD

include "mlir-builders/Ops/Func.td"
include "SharedHints.td"

def : DialectBuildersByName<"func", ["mlir-builders/Hints/Common.h"]>;

def : HintsFor<"func.func", FunctionArguments # [YieldHint<"body", ["func.return"]>]>;

def : HintsFor<"func.call", CalleeType # [
  DefaultHint<"result", "mb::hints::resultsOf(mb::hints::valueOf($calleeType))">]>;

def : HintsFor<"func.call_indirect", [
  DefaultHint<"results", "mb::hints::resultsOf($callee.getType())">]>;

def : HintsSince<21, "func.call", "arg_attrs",
  CallAttributes<["callee", "operands"], ["callee", "result"]>.hints>;
def : HintsSince<21, "func.call_indirect", "arg_attrs",
  CallAttributes<[], ["callee", "results"]>.hints>;

#endif // MLIR_BUILDERS_FUNC_TD
