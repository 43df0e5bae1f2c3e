// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_MPI_TD
#define MLIR_BUILDERS_MPI_TD

include "mlir/Dialect/MPI/IR/MPIOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<MPI_Dialect, ["mlir/Dialect/MPI/IR/MPI.h"]>;

#endif // MLIR_BUILDERS_MPI_TD
