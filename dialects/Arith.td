// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the arith dialect: builders for the hand-written subclasses of arith.constant, and the
// flags that `from` drops when an operand changes.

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

// The type became the first parameter of these classes' builders on the way to
// MLIR 21. They are not in ODS, so the test is for a field that arrived at about
// the same time.
foreach typeIsFirst = [false, true] in
let conditions = [IfOpHas<"arith.trunci", "overflowFlags", "", typeIsFirst>] in {
  let builders = [OpBuilder<(ins "int64_t":$value, "unsigned":$width)>] # !if(typeIsFirst,
    [OpBuilder<(ins "Type":$type, "int64_t":$value)>,
     OpBuilder<(ins "Type":$type, "const APInt &":$value)>],
    [OpBuilder<(ins "int64_t":$value, "Type":$type)>]) in
  def : HintsForSubclass<"ConstantIntOp", "arith.constant", [
    PlainValueHint<"value", "mb::hints::Integer", "$0.asAttribute($_ctxt)">,
    ExtraFieldHint<"width", I32Attr, "result",
      "$_builder.getI32IntegerAttr($_old.getType().getIntOrFloatBitWidth())">,
    DefaultHint<"result", "mb::hints::integerOfWidth($width)">,
    RetypedConstant]>;

  let builders = !if(typeIsFirst,
    [OpBuilder<(ins "FloatType":$type, "const APFloat &":$value)>],
    [OpBuilder<(ins "const APFloat &":$value, "FloatType":$type)>]) in
  def : HintsForSubclass<"ConstantFloatOp", "arith.constant", [
    PlainValueHint<"value", "double", "$_builder.getF64FloatAttr($0)">,
    RequiredHint<"result">,
    RetypedConstant]>;
}

def : HintsFor<"arith.select", [
  PreconditionHint<"!isa<ShapedType>($condition.getType()) || isa<ShapedType>($result)",
                   "a shaped condition needs a shaped result">]>;

// The trait asks for the shape of any tensor, and reads garbage from an unranked one.
def : HintsForTrait<"arith", "SameInputOutputTensorDims", [
  PreconditionHint<"!isa<UnrankedTensorType>($in.getType()) && !isa<UnrankedTensorType>($out)",
                   "a cast of tensors needs ranked types">]>;

def : HintsFor<"arith.bitcast", [
  PreconditionHint<"!getElementTypeOrSelf($in).isIndex() && !getElementTypeOrSelf($out).isIndex()",
                   "an index has no fixed width, so it cannot be bitcast">]>;

// These flags promise something about the operands' values, and the result is
// poison if that is false.
foreach op = ["arith.addi", "arith.muli", "arith.shli", "arith.subi"] in
  def : HintsFor<op, [DescribesHint<"overflowFlags">]>;
def : DescribesSince<21, "arith.trunci", "overflowFlags", ["in", "out"]>;
foreach op = ["arith.divsi", "arith.divui", "arith.shrsi", "arith.shrui"] in
  def : DescribesSince<22, op, "isExact">;
foreach op = ["arith.extui", "arith.index_castui", "arith.uitofp"] in
  def : DescribesSince<23, op, "nonNeg">;

#endif // MLIR_BUILDERS_ARITH_TD
