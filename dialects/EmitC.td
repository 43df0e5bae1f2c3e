// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_EMITC_TD
#define MLIR_BUILDERS_EMITC_TD

include "mlir/Dialect/EmitC/IR/EmitC.td"
include "SharedHints.td"

def : DialectBuilders<EmitC_Dialect, [
  "mlir/Dialect/EmitC/IR/EmitC.h", "mlir-builders/detail/hints/Common.h"]>;

def : OpHints<EmitC_FuncOp, FunctionArguments>;

def : OpHints<EmitC_CallOp, CalleeType # [
  DefaultHint<"result", "mb::hints::resultsOf(mb::hints::valueOf($calleeType))">]>;

def : OpHints<EmitC_ForOp, [BlockArgumentsHint<"region", "$lowerBound.getType()">]>;

def : OpHints<EmitC_ConstantOp, [
  DefaultHint<"result", "mb::typeOfAttribute($value)">]>;

def : OpHints<EmitC_ExpressionOp, [
  DefaultHint<"result",
    "mb::hints::onlyType(mb::hints::yieldedTypes<YieldOp>($region))">]>;

#ifdef MLIR_20_OR_LATER
def : OpHints<EmitC_LoadOp, [
  DefaultHint<"result", [{
    isa<LValueType>($operand.getType())
        ? cast<LValueType>($operand.getType()).getValueType()
        : Type()
  }]>]>;
#endif

#ifdef MLIR_21_OR_LATER
def : OpHints<EmitC_FileOp, [EntryBlockHint<"bodyRegion">]>;
def : OpHints<EmitC_ClassOp, [EntryBlockHint<"body">]>;
#endif

#ifdef MLIR_22_OR_LATER
def : OpHints<EmitC_ExpressionOp, [
  BlockArgumentsHint<"region", "mb::hints::typesOf($defs)">]>;
#endif

#endif // MLIR_BUILDERS_EMITC_TD
