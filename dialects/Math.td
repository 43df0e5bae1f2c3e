// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_MATH_TD
#define MLIR_BUILDERS_MATH_TD

include "mlir/Dialect/Math/IR/MathOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Math_Dialect, ["mlir/Dialect/Math/IR/Math.h"]>;

#endif // MLIR_BUILDERS_MATH_TD
