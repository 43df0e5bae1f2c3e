// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_AFFINE_TD
#define MLIR_BUILDERS_AFFINE_TD

include "mlir/Dialect/Affine/IR/AffineOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Affine_Dialect, ["mlir/Dialect/Affine/IR/AffineOps.h"]>;

#endif // MLIR_BUILDERS_AFFINE_TD
