// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the emitc dialect: result types, block arguments and empty bodies.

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

def : HintsSince<20, "emitc.load", "", [
  DefaultHint<"result", [{
    isa<LValueType>($operand.getType())
        ? cast<LValueType>($operand.getType()).getValueType()
        : Type()
  }]>]>;

def : HintsSince<21, "emitc.file", "", [EntryBlockHint<"bodyRegion">]>;
def : HintsSince<21, "emitc.class", "", [EntryBlockHint<"body">]>;

def : HintsSince<22, "emitc.expression", "defs", [
  BlockArgumentsHint<"region", "mb::hints::typesOf($defs)">]>;

def : RenamedIn<"emitc.call_opaque", "operands", "arg_operands">;

#endif // MLIR_BUILDERS_EMITC_TD
