// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_BUFFERIZATION_TD
#define MLIR_BUILDERS_BUFFERIZATION_TD

include "mlir/Dialect/Bufferization/IR/BufferizationOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Bufferization_Dialect, [
  "mlir/Dialect/Bufferization/IR/Bufferization.h"]>;

#endif // MLIR_BUILDERS_BUFFERIZATION_TD
