// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_PTR_TD
#define MLIR_BUILDERS_PTR_TD

include "mlir/Dialect/Ptr/IR/PtrOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Ptr_Dialect, ["mlir/Dialect/Ptr/IR/PtrOps.h"]>;

#endif // MLIR_BUILDERS_PTR_TD
