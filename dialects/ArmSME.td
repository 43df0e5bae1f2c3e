// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ARMSME_TD
#define MLIR_BUILDERS_ARMSME_TD

include "mlir/Dialect/ArmSME/IR/ArmSMEOps.td"
include "mlir/Dialect/ArmSME/IR/ArmSMEIntrinsicOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<ArmSME_Dialect, ["mlir/Dialect/ArmSME/IR/ArmSME.h"]>;

#endif // MLIR_BUILDERS_ARMSME_TD
