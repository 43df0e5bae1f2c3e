// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_WASMSSA_TD
#define MLIR_BUILDERS_WASMSSA_TD

include "mlir/Dialect/WasmSSA/IR/WasmSSAOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<WasmSSA_Dialect, ["mlir/Dialect/WasmSSA/IR/WasmSSA.h"]>;

#endif // MLIR_BUILDERS_WASMSSA_TD
