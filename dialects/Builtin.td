// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_BUILTIN_TD
#define MLIR_BUILDERS_BUILTIN_TD

include "mlir-builders/Ops/Builtin.td"
include "ShippedHints.td"

def : DialectBuildersByName<"builtin", []>;
def : DeclaredClasses<"builtin">;

def : HintsFor<"builtin.module", [EntryBlockHint<"bodyRegion">]>;

#ifdef MLIR_20_OR_LATER
def : HandWrittenClass<"builtin", "FileLineColLoc">;
#endif

#ifdef MLIR_23_OR_LATER
// An alias keeps this name.
def : HandWrittenClass<"builtin", "DenseIntOrFPElementsAttr">;
#endif

#endif // MLIR_BUILDERS_BUILTIN_TD
