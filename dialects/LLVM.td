// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_LLVM_TD
#define MLIR_BUILDERS_LLVM_TD

include "mlir/Dialect/LLVMIR/LLVMOps.td"
include "mlir/Dialect/LLVMIR/LLVMIntrinsicOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<LLVM_Dialect, ["mlir/Dialect/LLVMIR/LLVMDialect.h"]>;

#endif // MLIR_BUILDERS_LLVM_TD
