// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the bufferization dialect: result types that ODS doesn't infer.

#ifndef MLIR_BUILDERS_BUFFERIZATION_TD
#define MLIR_BUILDERS_BUFFERIZATION_TD

include "mlir-builders/Ops/Bufferization.td"
include "ShippedHints.td"

def : DialectBuildersByName<"bufferization", []>;

def : HintsFor<"bufferization.clone", [DefaultHint<"output", "$input.getType()">]>;

def : HintsFor<"bufferization.materialize_in_destination", [
  DefaultHint<"result",
              "isa<TensorType>($dest.getType()) ? $dest.getType() : Type()">]>;

def : RenamedOp<"bufferization.to_memref", "bufferization.to_buffer">;

#endif // MLIR_BUILDERS_BUFFERIZATION_TD
