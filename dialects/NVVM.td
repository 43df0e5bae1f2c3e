// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_NVVM_TD
#define MLIR_BUILDERS_NVVM_TD

include "mlir/Dialect/LLVMIR/NVVMOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<NVVM_Dialect, ["mlir/Dialect/LLVMIR/NVVMDialect.h"]>;

#endif // MLIR_BUILDERS_NVVM_TD
