// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TOSA_TD
#define MLIR_BUILDERS_TOSA_TD

include "mlir/Dialect/Tosa/IR/TosaOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Tosa_Dialect, ["mlir/Dialect/Tosa/IR/TosaOps.h"]>;

#endif // MLIR_BUILDERS_TOSA_TD
