// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the affine dialect: default maps and steps, bounds given as numbers, block arguments,
// and named operands for the DMA ops.

#ifndef MLIR_BUILDERS_AFFINE_TD
#define MLIR_BUILDERS_AFFINE_TD

include "mlir-builders/Ops/Affine.td"
include "ShippedHints.td"

def : DialectBuildersByName<"affine", ["mlir-builders/Hints/Affine.h"]>;

def : ForwardDeclaration<"std::variant", "#include <variant>">;
def : ForwardDeclaration<"::mlir::IntegerSet", [{#include "mlir/IR/IntegerSet.h"}]>;

// A bound's map also takes a number.
class LoopBound<string map>
    : PlainValueHint<map, "std::variant<int64_t, ::mlir::AffineMap>",
                     "mb::hints::boundMap($_builder, $0)">;

def : HintsFor<"affine.for", [
  LoopBound<"lowerBoundMap">, LoopBound<"upperBoundMap">,
  DefaultHint<"lowerBoundMap", [{
    $lowerBoundOperands.empty() ? mb::hints::boundMap($_builder, int64_t(0))
                                : AffineMapAttr()
  }]>,
  DefaultHint<"step", "$_builder.getIndexAttr(1)">,
  DefaultHint<"results", "mb::hints::typesOf($inits)">,
  BlockArgumentsHint<"region", [{
    mb::hints::concat<Type>({mb::hints::indexTypes($_ctxt, 1),
                             mb::hints::typesOf($inits)})
  }]>]>;

def : HintsFor<"affine.if", [
  DefaultHint<"results", "mb::hints::yieldedTypes<AffineYieldOp>($thenRegion)">]>;

def : HintsFor<"affine.apply", [
  AlsoTakesHint<"map", "::llvm::ArrayRef<::mlir::AffineExpr>",
    "AffineMapAttr::get(AffineMap::inferFromExprList($0, $_ctxt).front())">]>;

// By default, each result of the upper map is a loop from 0 in steps of 1.
// `lbMaps` and `ubMaps` have a map for each loop.
def : HintsFor<"affine.parallel", [
  AlsoTakesHint<"upperBoundsMap", "::llvm::ArrayRef<int64_t>",
                "mb::hints::constantsMap($_builder, $0)">,
  ExtraFieldHint<"lbMaps", OptionalAttr<AffineMapArrayAttr>, "", [{
    $_old.getLowerBoundsMapAttr() ==
            mb::hints::zerosMap($_builder, $_old.getLowerBoundsGroups().size())
        ? ArrayAttr()
        : mb::hints::splitMap($_old.getLowerBoundsMap(), $_old.getLowerBoundsGroups())
  }]>,
  ExtraFieldHint<"ubMaps", OptionalAttr<AffineMapArrayAttr>, "upperBoundsMap",
    "mb::hints::splitMap($_old.getUpperBoundsMap(), $_old.getUpperBoundsGroups())">,
  RequiredHint<"ubMaps">,
  DefaultHint<"upperBoundsMap", "mb::hints::joinMaps($ubMaps, $_emitError)">,
  DefaultHint<"upperBoundsGroups",
              "mb::hints::groupsOf($_builder, $upperBoundsMap, $ubMaps)">,
  DefaultHint<"lowerBoundsMap", [{
    $lbMaps ? mb::hints::joinMaps($lbMaps, $_emitError)
            : mb::hints::zerosMap($_builder, $upperBoundsGroups.size())
  }]>,
  DefaultHint<"lowerBoundsGroups",
              "mb::hints::groupsOf($_builder, $lowerBoundsMap, $lbMaps)">,
  DefaultHint<"steps", [{
    $_builder.getI64ArrayAttr(SmallVector<int64_t>($upperBoundsGroups.size(), 1))
  }]>,
  DefaultHint<"reductions", "$_builder.getArrayAttr({})">,
  DefaultHint<"results", "mb::hints::yieldedTypes<AffineYieldOp>($region)">,
  BlockArgumentsHint<"region", "mb::hints::indexTypes($_ctxt, $steps.size())">]>;

class IdentityAccess<string map, string memref>
    : DefaultHint<map, "mb::hints::identityMapOf($" # memref # ")">;

foreach op = ["affine.load", "affine.store", "affine.vector_load",
              "affine.vector_store", "affine.prefetch"] in
  def : HintsFor<op, [IdentityAccess<"map", "memref">]>;

def : HintsFor<"affine.load", [
  DefaultHint<"result", "getElementTypeOrSelf($memref)">]>;

// Values in `basis` that are constants become static sizes.
foreach op = ["affine.delinearize_index", "affine.linearize_index"] in
  def : HintsSince<20, op, "static_basis", [
    MixedListHint<"mixedBasis", "static_basis", "dynamic_basis">,
    ExtraFieldHint<"basis", Variadic<Index>, "static_basis">,
    RequiredHint<"basis">,
    DefaultHint<"static_basis", "mb::hints::staticBasis($_builder, $basis)">,
    DefaultHint<"dynamic_basis", "mb::hints::dynamicBasis($basis)">,
    ConversionHint<"static_basis",
      "$basis.empty() ? $static_basis : mb::hints::staticBasis($_builder, $basis)">,
    ConversionHint<"dynamic_basis",
      "$basis.empty() ? $dynamic_basis : mb::hints::dynamicBasis($basis)">]>;

let conditions = [IfOpDeclares<"affine.delinearize_index", "hasOuterBound">] in
def : HintsFor<"affine.delinearize_index", [
  ExtraFieldHint<"hasOuterBound", OptionalAttr<BoolAttr>, "",
                 "$_builder.getBoolAttr($_old.hasOuterBound())">,
  DefaultHint<"multi_index", [{
    SmallVector<Type>(
        $static_basis.size() + ($hasOuterBound && !$hasOuterBound.getValue()),
        $linear_index.getType())
  }]>]>;

def IntegerSetCondition
    : Attr<CPred<"::llvm::isa<::mlir::IntegerSetAttr>($_self)">,
           "IntegerSet attribute"> {
  let storageType = "::mlir::IntegerSetAttr";
  let returnType = "::mlir::IntegerSet";
  let constBuilderCall = "::mlir::IntegerSetAttr::get($0)";
}
let conditions = [IfOpLacks<"affine.if", "condition">] in
def : HintsFor<"affine.if", [UndeclaredAttrHint<"condition", IntegerSetCondition>]>;

// Before 23, MLIR writes the two DMA ops in C++ alone. They have one flat list
// of operands.
class AffineDmaOp<string mnemonic> : Affine_Op<mnemonic> {
  let arguments = (ins Variadic<AnyType>:$operands);
}
if !not(!exists<Op>("AffineDmaStartOp")) then {
  def AffineDmaStartOp : AffineDmaOp<"dma_start">;
  def AffineDmaWaitOp : AffineDmaOp<"dma_wait">;
  foreach name = ["AffineDmaStartOp", "AffineDmaWaitOp"] in
    def : HandWrittenClass<"affine", name>;
}

foreach op = ["affine.dma_start", "affine.dma_wait"] in
  let conditions = [IfOpLacks<op, "operands">] in
  def : HintsFor<op, [SetterNameHint<"operand", "operands">]>;

class DmaAccess<string role, string getter, bit odsHasMap> {
  list<BuilderHint> hints = !listconcat(
    [ExtraFieldHint<role # "MemRef", AnyType, "operands", "$_old." # getter # "MemRef()">,
     ExtraFieldHint<role # "Indices", Variadic<Index>, "", "$_old." # getter # "Indices()">],
    !if(odsHasMap, []<BuilderHint>, [UndeclaredAttrHint<role # "_map", AffineMapAttr>]),
    [IdentityAccess<role # "_map", role # "MemRef">]);
}

def DmaCount : ExtraFieldHint<"numElements", Index, "operands", "$_old.getNumElements()">;

foreach odsHasMap = [false, true] in {
  let conditions = [IfOpHas<"affine.dma_start", "tag_map", "", odsHasMap>] in
  def : HintsFor<"affine.dma_start",
    !listconcat(DmaAccess<"src", "getSrc", odsHasMap>.hints,
                DmaAccess<"dst", "getDst", odsHasMap>.hints,
                DmaAccess<"tag", "getTag", odsHasMap>.hints) # [
    DmaCount,
    ExtraFieldHint<"stride", Optional<Index>, "", "$_old.getStride()">,
    ExtraFieldHint<"numElementsPerStride", Optional<Index>, "",
                   "$_old.getNumElementsPerStride()">,
    DefaultHint<"operands", [{
    mb::hints::concat<Value>(
        {$srcMemRef, $srcIndices, $dstMemRef, $dstIndices, $tagMemRef,
         $tagIndices, $numElements,
         $stride || $numElementsPerStride
             ? SmallVector<Value>{$stride, $numElementsPerStride}
             : SmallVector<Value>()})
    }]>]>;

  let conditions = [IfOpHas<"affine.dma_wait", "tag_map", "", odsHasMap>] in
  def : HintsFor<"affine.dma_wait", DmaAccess<"tag", "getTag", odsHasMap>.hints # [
    DmaCount,
    DefaultHint<"operands",
      "mb::hints::concat<Value>({$tagMemRef, $tagIndices, $numElements})">]>;
}

// Once these two ops take vectors too, ODS no longer gives their result types.
let conditions = [IfOpHas<"affine.linearize_index">,
                  IfOpLacks<"affine.linearize_index", "linear_index", "Index">] in {
  def : HintsFor<"affine.linearize_index", [
    DefaultHint<"linear_index", [{
      $multi_index.empty() ? $_builder.getIndexType() : $multi_index.front().getType()
    }]>]>;
  def : HintsFor<"affine.delinearize_index", [
    PreconditionHint<"$_self->getNumResults() != 0", "the basis is empty">]>;
}

#endif // MLIR_BUILDERS_AFFINE_TD
