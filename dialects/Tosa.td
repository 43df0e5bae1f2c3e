// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TOSA_TD
#define MLIR_BUILDERS_TOSA_TD

include "mlir/Dialect/Tosa/IR/TosaOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Tosa_Dialect, ["mlir/Dialect/Tosa/IR/TosaOps.h"]>;

// The first region yields the condition, even if the op has no result.
def : OpHints<Tosa_WhileOp, [NoImplicitTerminatorHint]>;

#endif // MLIR_BUILDERS_TOSA_TD
