// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_SPARSETENSOR_TD
#define MLIR_BUILDERS_SPARSETENSOR_TD

include "mlir/Dialect/SparseTensor/IR/SparseTensorOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<SparseTensor_Dialect, [
  "mlir/Dialect/SparseTensor/IR/SparseTensor.h"]>;

#endif // MLIR_BUILDERS_SPARSETENSOR_TD
