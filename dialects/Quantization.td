// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_QUANTIZATION_TD
#define MLIR_BUILDERS_QUANTIZATION_TD

include "mlir/Dialect/Quant/QuantOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Quantization_Dialect, ["mlir/Dialect/Quant/QuantOps.h"]>;

#endif // MLIR_BUILDERS_QUANTIZATION_TD
