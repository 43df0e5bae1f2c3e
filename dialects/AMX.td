// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_AMX_TD
#define MLIR_BUILDERS_AMX_TD

include "mlir/Dialect/AMX/AMX.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<AMX_Dialect, ["mlir/Dialect/AMX/AMXDialect.h"]>;

#endif // MLIR_BUILDERS_AMX_TD
