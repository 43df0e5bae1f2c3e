// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_CONTROLFLOW_TD
#define MLIR_BUILDERS_CONTROLFLOW_TD

include "mlir-builders/Ops/ControlFlow.td"
include "SwitchHints.td"

def : DialectBuildersByName<"cf", ["mlir-builders/Hints/Switch.h"]>;

def : HintsForClass<"CF_Op", [ConstantDialectHint<"arith">]>;

def : HintsFor<"cf.switch", SwitchCases<"flag">.hints>;

#ifdef MLIR_21_OR_LATER
def : HintsFor<"cf.cond_br", [EmptyIsUnsetHint<"branch_weights">]>;
#endif

#endif // MLIR_BUILDERS_CONTROLFLOW_TD
