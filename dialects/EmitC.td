// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_EMITC_TD
#define MLIR_BUILDERS_EMITC_TD

include "mlir/Dialect/EmitC/IR/EmitC.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<EmitC_Dialect, ["mlir/Dialect/EmitC/IR/EmitC.h"]>;

#endif // MLIR_BUILDERS_EMITC_TD
