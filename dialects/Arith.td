// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ARITH_TD
#define MLIR_BUILDERS_ARITH_TD

include "mlir-builders/Ops/Arith.td"
include "ShippedHints.td"

def : DialectBuildersByName<"arith", ["mlir-builders/Hints/Arith.h"]>;

def : HintsFor<"arith.addui_extended", [
  DefaultHint<"overflow", "mb::hints::boolShapedLike($lhs.getType())">]>;

let builders = [OpBuilder<(ins "int64_t":$value)>] in
def : HintsForSubclass<"ConstantIndexOp", "arith.constant", [
  PlainValueHint<"value", "int64_t", "$_builder.getIndexAttr($0)">]>;

def RetypedConstant : ConversionHint<"value",
  "mb::hints::retypeConstant($value, $result, $_emitError)">;

#ifdef MLIR_21_OR_LATER
defvar intBuilders = [
  OpBuilder<(ins "int64_t":$value, "unsigned":$width)>,
  OpBuilder<(ins "Type":$type, "int64_t":$value)>,
  OpBuilder<(ins "Type":$type, "const APInt &":$value)>];
defvar floatBuilder = OpBuilder<(ins "FloatType":$type, "const APFloat &":$value)>;
#else
defvar intBuilders = [
  OpBuilder<(ins "int64_t":$value, "unsigned":$width)>,
  OpBuilder<(ins "int64_t":$value, "Type":$type)>];
defvar floatBuilder = OpBuilder<(ins "const APFloat &":$value, "FloatType":$type)>;
#endif

let builders = intBuilders in
def : HintsForSubclass<"ConstantIntOp", "arith.constant", [
  PlainValueHint<"value", "mb::hints::Integer", "$0.asAttribute($_ctxt)">,
  ExtraFieldHint<"width", I32Attr, "result",
    "$_builder.getI32IntegerAttr($_old.getType().getIntOrFloatBitWidth())">,
  DefaultHint<"result", "mb::hints::integerOfWidth($width)">,
  RetypedConstant]>;

let builders = [floatBuilder] in
def : HintsForSubclass<"ConstantFloatOp", "arith.constant", [
  PlainValueHint<"value", "double", "$_builder.getF64FloatAttr($0)">,
  RequiredHint<"result">,
  RetypedConstant]>;

def : HintsFor<"arith.select", [
  PreconditionHint<"!isa<ShapedType>($condition.getType()) || isa<ShapedType>($result)",
                   "a shaped condition needs a shaped result">]>;

// These flags promise something about the operands' values, and the result is
// poison if that is false.
foreach op = ["arith.addi", "arith.muli", "arith.shli", "arith.subi"] in
  def : HintsFor<op, [DescribesHint<"overflowFlags">]>;
#ifdef MLIR_21_OR_LATER
def : HintsFor<"arith.trunci", [DescribesHint<"overflowFlags", ["in", "out"]>]>;
#endif
#ifdef MLIR_22_OR_LATER
foreach op = ["arith.divsi", "arith.divui", "arith.shrsi", "arith.shrui"] in
  def : HintsFor<op, [DescribesHint<"isExact">]>;
#endif
#ifdef MLIR_23_OR_LATER
foreach op = ["arith.extui", "arith.index_castui", "arith.uitofp"] in
  def : HintsFor<op, [DescribesHint<"nonNeg">]>;
#endif

#endif // MLIR_BUILDERS_ARITH_TD
