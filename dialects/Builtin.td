// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the builtin dialect: an empty body for builtin.module, and the
// classes that MLIR has moved out of ODS.

#ifndef MLIR_BUILDERS_BUILTIN_TD
#define MLIR_BUILDERS_BUILTIN_TD

include "mlir-builders/Ops/Builtin.td"
include "ShippedHints.td"

def : DialectBuildersByName<"builtin", []>;
def : DeclaredClasses<"builtin">;

def : HintsFor<"builtin.module", [EntryBlockHint<"bodyRegion">]>;

if !not(!exists<AttrDef>("FileLineColLoc")) then
  def : HandWrittenClass<"builtin", "FileLineColLoc">;

// Where ODS no longer defines this attribute, a C++ alias keeps its name, so it is not gone.
if !not(!exists<AttrDef>("Builtin_DenseIntOrFPElementsAttr")) then
  def : HandWrittenClass<"builtin", "DenseIntOrFPElementsAttr">;

#endif // MLIR_BUILDERS_BUILTIN_TD
