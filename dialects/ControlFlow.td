// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the cf dialect: numbers as operands, and the cases of cf.switch.

#ifndef MLIR_BUILDERS_CONTROLFLOW_TD
#define MLIR_BUILDERS_CONTROLFLOW_TD

include "mlir-builders/Ops/ControlFlow.td"
include "SwitchHints.td"

def : DialectBuildersByName<"cf", ["mlir-builders/Hints/Switch.h"]>;

def : HintsForClass<"CF_Op", [ConstantDialectHint<"arith">]>;

def : HintsFor<"cf.switch", SwitchCases<"flag">.hints>;

def : HintsSince<21, "cf.cond_br", "branch_weights", [EmptyIsUnsetHint<"branch_weights">]>;

#endif // MLIR_BUILDERS_CONTROLFLOW_TD
