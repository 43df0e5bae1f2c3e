// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_BUILTIN_TD
#define MLIR_BUILDERS_BUILTIN_TD

include "mlir/IR/BuiltinOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Builtin_Dialect, ["mlir/IR/BuiltinOps.h"]>;

def : OpHints<ModuleOp, [EntryBlockHint<"bodyRegion">]>;

#endif // MLIR_BUILDERS_BUILTIN_TD
