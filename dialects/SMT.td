// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_SMT_TD
#define MLIR_BUILDERS_SMT_TD

include "mlir/Dialect/SMT/IR/SMT.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<SMTDialect, ["mlir/Dialect/SMT/IR/SMTOps.h"]>;

#endif // MLIR_BUILDERS_SMT_TD
