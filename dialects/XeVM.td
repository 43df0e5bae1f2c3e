// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_XEVM_TD
#define MLIR_BUILDERS_XEVM_TD

include "mlir/Dialect/LLVMIR/XeVMOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<XeVM_Dialect, ["mlir/Dialect/LLVMIR/XeVMDialect.h"]>;

#endif // MLIR_BUILDERS_XEVM_TD
