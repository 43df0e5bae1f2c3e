// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_QUANT_TD
#define MLIR_BUILDERS_QUANT_TD

include "mlir/Dialect/Quant/IR/QuantOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Quant_Dialect, ["mlir/Dialect/Quant/IR/Quant.h"]>;

#endif // MLIR_BUILDERS_QUANT_TD
