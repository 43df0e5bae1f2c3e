// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_ARITH_TD
#define MLIR_BUILDERS_ARITH_TD

include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Arith_Dialect, [
  "mlir/Dialect/Arith/IR/Arith.h", "mlir-builders/detail/hints/Arith.h"]>;

def : OpHints<Arith_AddUIExtendedOp, [
  DefaultHint<"overflow", "mb::hints::boolShapedLike($lhs.getType())">]>;

def : SubclassHints<"ConstantIndexOp", Arith_ConstantOp, [
  PlainValueHint<"value", "int64_t", "$_builder.getIndexAttr($0)">]>;

def RetypedConstant
    : ConversionHint<"value", "mb::hints::retypeConstant($value, $result)">;

def : SubclassHints<"ConstantIntOp", Arith_ConstantOp, [
  PlainValueHint<"value", "int64_t", "$_builder.getI64IntegerAttr($0)">,
  ExtraFieldHint<"width", I32Attr, "result",
    "$_builder.getI32IntegerAttr($_old.getType().getIntOrFloatBitWidth())">,
  DefaultHint<"result", "$_builder.getIntegerType($width.getInt())">,
  RetypedConstant]>;

def : SubclassHints<"ConstantFloatOp", Arith_ConstantOp, [
  PlainValueHint<"value", "double", "$_builder.getF64FloatAttr($0)">,
  RequiredHint<"result">,
  RetypedConstant]>;

#endif // MLIR_BUILDERS_ARITH_TD
