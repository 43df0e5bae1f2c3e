// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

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

#ifdef MLIR_21_OR_LATER
def : HintsFor<"func.call", CallAttributes<["callee", "operands"], ["callee", "result"]>.hints>;
def : HintsFor<"func.call_indirect", CallAttributes<[], ["callee", "results"]>.hints>;
#endif

#endif // MLIR_BUILDERS_FUNC_TD
