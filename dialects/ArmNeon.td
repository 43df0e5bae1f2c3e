// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ARMNEON_TD
#define MLIR_BUILDERS_ARMNEON_TD

include "mlir/Dialect/ArmNeon/ArmNeon.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<ArmNeon_Dialect, [
  "mlir/Dialect/ArmNeon/ArmNeonDialect.h"]>;

#endif // MLIR_BUILDERS_ARMNEON_TD
