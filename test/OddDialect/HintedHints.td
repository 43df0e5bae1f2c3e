// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Every kind of hint, and every placeholder.

include "HintedOps.td"
include "mlir-builders/Hints.td"

def : DialectBuilders<Hinted_Dialect, ["Dialects.h"]>;

def : OpHints<Hinted_YieldOp, [
  PreconditionHint<"$_self->getNumOperands() < 9", "it yields too much">]>;

def : SubclassHints<"TypedConstantOp", Hinted_ConstantOp, [
  PlainValueHint<"value", "int64_t", "$_builder.getI64IntegerAttr($0) // Any.">,
  RequiredHint<"result">,
  ConversionHint<"value",
    "IntegerAttr::get($result, cast<IntegerAttr>($value).getInt())">]>;

// ODS works the result out from the value, which only this hint gives.
def : OpHints<Hinted_ZeroOp, [
  DefaultHint<"value", "$_builder.getI8IntegerAttr(0)">]>;

def : OpHints<Hinted_PackOp, [
  RequiredHint<"items">,
  // It comes before the default that it needs.
  DefaultHint<"twice", "$_builder.getI64IntegerAttr(2 * $count.getInt())">,
  DefaultHint<"count", [{
    $_builder.getI64IntegerAttr($items.size()) // A comment ends this code.
  }]>,
  DefaultHint<"tuple", [{
    $items.size() > 2 ? ($_emitError() << $_op::getOperationName()
                                       << " costs $$" << $items.size(), Type())
                      : TupleType::get($_ctxt, TypeRange($items))
  }]>,
  FormerNameHint<"items", "old_items">,
  CacheHint<"hinted.cache">]>;

def : OpHints<Hinted_WindowOp, [
  IntegerOperandHint<"axis", Index, "hinted">,
  DefaultHint<"padding",
              "createConstant($_inserter, $_loc, $_builder.getF32FloatAttr(0))">,
  MixedListHint<"mixedSizes", "static_sizes", "sizes">,
  FormerNameHint<"mixedSizes", "extents">]>;

def : OpHints<Hinted_LiteralOp, [
  AlsoTakesHint<"value", "int8_t", "$_builder.getUnitAttr()">,
  AlsoTakesHint<"value", "int8_t", "$_builder.getI8IntegerAttr($0)">,
  AlsoTakesHint<"value", "double", "$_builder.getF64FloatAttr($0)">,
  AlsoTakesHint<"value", "::llvm::StringRef", "$_builder.getStringAttr($0)">,
  AlsoTakesHint<"value", "::llvm::ArrayRef<int32_t>", "$_builder.getDenseI32ArrayAttr($0)">,
  AlsoTakesHint<"value", "bool", "$_builder.getBoolAttr($0)">,
  EmptyIsUnsetHint<"shape">,
  AlsoTakesHint<"shape", "::mlir::ShapedType", "$_builder.getDenseI64ArrayAttr($0.getShape())">]>;

def : OpHints<Hinted_NamedOp, [
  UndeclaredAttrHint<"sym_name", SymbolNameAttr>,
  UndeclaredAttrHint<"exported", UnitAttr, "hinted.exported">,
  UndeclaredAttrHint<"others", I32Attr>,
  DefaultHint<"others", [{
    $_builder.getI32IntegerAttr($_attrs.get("hinted.exported") ? 2 : 1)
  }]>,
  ExtraFieldHint<"width", I32Attr, "result",
    "$_builder.getI32IntegerAttr($_old.getType().getIntOrFloatBitWidth())">,
  DefaultHint<"result", "$_builder.getIntegerType($width.getInt())">]>;

def : OpHints<Hinted_UseOp, [SymbolAttrHint<"symbol", "others", "seen">]>;

// Only a trait gives the result's type, which the block's argument follows.
def : OpHints<Hinted_MapOp, [
  BlockArgumentsHint<"mapper", "$result">,
  BodyHint<"mapper", "createYield($_builder, $_loc, $_block.getArguments());">]>;

def : OpHints<Hinted_CasesOp, [
  EntryBlockHint<"common">,
  YieldHint<"common", ["hinted.yield"]>,
  YieldHint<"arms", ["hinted.misspelt"]>,
  BlockArgumentsHint<"arms", "$keys[$_index].getType()">,
  FinishRegionHint<"arms", [{
    $_builder.setInsertionPointToEnd(&$_region.back());
    createConstant($_builder, $_loc, $_builder.getI8IntegerAttr($_index));
  }]>]>;

def : OpHints<Hinted_MeasureOp, [
  NoImplicitTerminatorHint,
  DefaultHint<"twice", "$_builder.getI64IntegerAttr(2 * $length.getInt())">,
  DefaultHint<"length", [{
    $content.front().empty()
        ? IntegerAttr()
        : $_builder.getI64IntegerAttr($content.front().getOperations().size())
  }]>]>;

def : OpHints<Hinted_PutOp, [
  ElementOperandHint<"element", "container">,
  ConstantDialectHint<"hinted">,
  DescribesHint<"alignment", ["container"], "$alignment.getInt() == 1">,
  DefaultHint<"owner", "$_builder.getStringAttr($_parent->getName().getStringRef())">]>;

class DefaultRank<int rank>
    : DefaultHint<"rank", "$_builder.getI32IntegerAttr(" # rank # ")">;

// An op's own hints win, though they are written first.
def : OpHints<Hinted_ByOpOp, [DefaultRank<3>]>;
def : OpClassHints<"Hinted_RankedOp", [DefaultRank<1>], [Hinted_ExceptedOp]>;
def : TraitHints<Hinted_Dialect, Commutative, [DefaultRank<2>], [Hinted_ExceptedOp]>;
