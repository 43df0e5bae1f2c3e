// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_BUFFERIZATION_TD
#define MLIR_BUILDERS_BUFFERIZATION_TD

include "mlir/Dialect/Bufferization/IR/BufferizationOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Bufferization_Dialect, [
  "mlir/Dialect/Bufferization/IR/Bufferization.h"]>;

def : OpHints<Bufferization_CloneOp, [DefaultHint<"output", "$input.getType()">]>;

def : OpHints<Bufferization_MaterializeInDestinationOp, [
  DefaultHint<"result",
              "isa<TensorType>($dest.getType()) ? $dest.getType() : Type()">]>;

#endif // MLIR_BUILDERS_BUFFERIZATION_TD
