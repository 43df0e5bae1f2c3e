// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_COMPLEX_TD
#define MLIR_BUILDERS_COMPLEX_TD

include "mlir/Dialect/Complex/IR/ComplexOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Complex_Dialect, ["mlir/Dialect/Complex/IR/Complex.h"]>;

#endif // MLIR_BUILDERS_COMPLEX_TD
