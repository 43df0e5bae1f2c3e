// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ARMSVE_TD
#define MLIR_BUILDERS_ARMSVE_TD

include "mlir/Dialect/ArmSVE/IR/ArmSVE.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<ArmSVE_Dialect, [
  "mlir/Dialect/ArmSVE/IR/ArmSVEDialect.h"]>;

#endif // MLIR_BUILDERS_ARMSVE_TD
