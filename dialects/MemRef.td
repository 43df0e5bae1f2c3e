// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the memref dialect: mixed static and dynamic lists, the result
// types of allocations, views and reshapes, and named operands for
// memref.dma_start.

#ifndef MLIR_BUILDERS_MEMREF_TD
#define MLIR_BUILDERS_MEMREF_TD

include "mlir-builders/Ops/MemRef.td"
include "SharedHints.td"

def : DialectBuildersByName<"memref", ["mlir-builders/Hints/MemRef.h"]>;

def : HintsForTrait<"memref", "OffsetSizeAndStrideOpInterface",
                 MixedOffsetsSizesAndStrides>;

class StridedResult<string function> : DefaultHint<"result",
  "mb::hints::" # function #
  "($source, $static_offsets, $static_sizes, $static_strides)">;

def : HintsFor<"memref.subview", [
  StridedResult<"subViewOf">,
  PreconditionHint<"mb::hints::areValidStrides($_self->getLoc(), $static_strides)",
                   "its strides must not be zero">]>;
def : HintsFor<"memref.reinterpret_cast", [StridedResult<"reinterpreted">]>;

def : HintsForClass<"AllocLikeOp", ShapeForResult<"memref">.hints # [
  ElementTypeForResult<"memref">,
  ExtraFieldHint<"memorySpace", OptionalAttr<AnyAttr>, "",
                 "$_old.getType().getMemorySpace()">,
  ExtraFieldHint<"layout", OptionalAttr<AnyAttr>, "",
                 "mb::hints::layoutUnlessIdentity($_old.getType())">,
  DefaultHint<"memref", [{
    mb::hints::memRefOf($staticShape, $elementType.getValue(), $layout,
                        $memorySpace)
  }]>]>;

def : HintsFor<"memref.transpose", [
  DefaultHint<"result",
              "mb::hints::transposedMemRef($in, $permutation.getValue())">]>;

def : HintsFor<"memref.collapse_shape", [
  DefaultHint<"result", "mb::hints::collapsedMemRef($src, $reassociation)">]>;

def : HintsFor<"memref.expand_shape", [
  ExtraFieldHint<"resultShape", DenseI64ArrayAttr, "result",
                 "mb::hints::shapeOf($_old.getType())">,
  DefaultHint<"result",
              "mb::hints::expandedMemRef($src, $resultShape, $reassociation)">
] # ExpandedShape # [
  DefaultHint<"output_shape", [{
    mb::hints::dynamicOutputShape<$_op, MemRefType>(
        $_inserter, $_loc, $src, $result, $reassociation, getMixedSizes)
  }]>]>;

def : HintsFor<"memref.alloca_scope", [
  DefaultHint<"results",
              "mb::hints::yieldedTypes<AllocaScopeReturnOp>($bodyRegion)">]>;

def : HintsFor<"memref.generic_atomic_rmw", [
  RequiredHint<"atomic_body">, NoImplicitTerminatorHint,
  BlockArgumentsHint<"atomic_body", "getElementTypeOrSelf($memref)">]>;

// ODS has one flat list of operands for this op.
def : HintsFor<"memref.dma_start", [
  ExtraFieldHint<"srcMemRef", AnyType, "operands", "$_old.getSrcMemRef()">,
  ExtraFieldHint<"srcIndices", Variadic<Index>, "", "$_old.getSrcIndices()">,
  ExtraFieldHint<"dstMemRef", AnyType, "operands", "$_old.getDstMemRef()">,
  ExtraFieldHint<"dstIndices", Variadic<Index>, "", "$_old.getDstIndices()">,
  ExtraFieldHint<"numElements", Index, "operands", "$_old.getNumElements()">,
  ExtraFieldHint<"tagMemRef", AnyType, "operands", "$_old.getTagMemRef()">,
  ExtraFieldHint<"tagIndices", Variadic<Index>, "", "$_old.getTagIndices()">,
  ExtraFieldHint<"stride", Optional<Index>, "", "$_old.getStride()">,
  ExtraFieldHint<"numElementsPerStride", Optional<Index>, "",
                 "$_old.getNumElementsPerStride()">,
  DefaultHint<"operands", [{
    mb::hints::concat<Value>(
        {$srcMemRef, $srcIndices, $dstMemRef, $dstIndices, $numElements,
         $tagMemRef, $tagIndices,
         $stride || $numElementsPerStride
             ? SmallVector<Value>{$stride, $numElementsPerStride}
             : SmallVector<Value>()})
  }]>]>;

foreach op = ["memref.load", "memref.store"] in
  def : HintsSince<22, op, "alignment", [
    AccessAlignment<["memref", "indices"], "$memref.getType()">]>;
def : DescribesSince<23, "memref.load", "invariant">;

#endif // MLIR_BUILDERS_MEMREF_TD
