// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_VCIX_TD
#define MLIR_BUILDERS_VCIX_TD

include "mlir/Dialect/LLVMIR/VCIXOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<VCIX_Dialect, ["mlir/Dialect/LLVMIR/VCIXDialect.h"]>;

#endif // MLIR_BUILDERS_VCIX_TD
