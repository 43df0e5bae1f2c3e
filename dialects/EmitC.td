// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_EMITC_TD
#define MLIR_BUILDERS_EMITC_TD

include "mlir-builders/Ops/EmitC.td"
include "SharedHints.td"

def : DialectBuildersByName<"emitc", ["mlir-builders/Hints/Common.h"]>;

def : HintsFor<"emitc.func", FunctionArguments>;

def : HintsFor<"emitc.call", CalleeType # [
  DefaultHint<"result", "mb::hints::resultsOf(mb::hints::valueOf($calleeType))">]>;

def : HintsFor<"emitc.for", [BlockArgumentsHint<"region", "$lowerBound.getType()">]>;

def : HintsFor<"emitc.constant", [
  DefaultHint<"result", "mb::typeOfAttribute($value)">]>;

def : HintsFor<"emitc.expression", [
  DefaultHint<"result",
    "mb::hints::onlyType(mb::hints::yieldedTypes<YieldOp>($region))">]>;

#ifdef MLIR_20_OR_LATER
def : HintsFor<"emitc.load", [
  DefaultHint<"result", [{
    isa<LValueType>($operand.getType())
        ? cast<LValueType>($operand.getType()).getValueType()
        : Type()
  }]>]>;
#endif

#ifdef MLIR_21_OR_LATER
def : HintsFor<"emitc.file", [EntryBlockHint<"bodyRegion">]>;
def : HintsFor<"emitc.class", [EntryBlockHint<"body">]>;
#endif

#ifdef MLIR_22_OR_LATER
def : HintsFor<"emitc.expression", [
  BlockArgumentsHint<"region", "mb::hints::typesOf($defs)">]>;
#endif

#ifdef MLIR_23_OR_LATER
def : RenamedIn<"emitc.call_opaque", "operands", "arg_operands">;
#endif

#endif // MLIR_BUILDERS_EMITC_TD
