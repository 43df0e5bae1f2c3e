// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_MEMREF_TD
#define MLIR_BUILDERS_MEMREF_TD

include "mlir/Dialect/MemRef/IR/MemRefOps.td"
include "SharedHints.td"

def : DialectBuilders<MemRef_Dialect, [
  "mlir/Dialect/MemRef/IR/MemRef.h", "mlir-builders/detail/hints/MemRef.h"]>;

def : TraitHints<MemRef_Dialect, OffsetSizeAndStrideOpInterface,
                 MixedOffsetsSizesAndStrides>;

class StridedResult<string function> : DefaultHint<"result",
  "mb::hints::" # function #
  "($source, $static_offsets, $static_sizes, $static_strides)">;

def : OpHints<SubViewOp, [StridedResult<"subViewOf">]>;
def : OpHints<MemRef_ReinterpretCastOp, [StridedResult<"reinterpreted">]>;

def : OpClassHints<"AllocLikeOp", ShapeForResult<"memref">.hints # [
  ElementTypeForResult<"memref">,
  ExtraFieldHint<"memorySpace", OptionalAttr<AnyAttr>, "",
                 "$_old.getType().getMemorySpace()">,
  ExtraFieldHint<"layout", OptionalAttr<AnyAttr>, "",
                 "mb::hints::layoutUnlessIdentity($_old.getType())">,
  DefaultHint<"memref", [{
    mb::hints::memRefOf($staticShape, $elementType.getValue(), $layout,
                        $memorySpace)
  }]>]>;

def : OpHints<MemRef_DimOp, [IntegerOperandHint<"index", Index>]>;

def : OpHints<MemRef_TransposeOp, [
  DefaultHint<"result",
              "mb::hints::transposedMemRef($in, $permutation.getValue())">]>;

def : OpHints<MemRef_CollapseShapeOp, [
  DefaultHint<"result", "mb::hints::collapsedMemRef($src, $reassociation)">]>;

def : OpHints<MemRef_ExpandShapeOp, [
  ExtraFieldHint<"resultShape", DenseI64ArrayAttr, "result",
                 "mb::hints::shapeOf($_old.getType())">,
  DefaultHint<"result",
              "mb::hints::expandedMemRef($src, $resultShape, $reassociation)">
] # ExpandedShape # [
  DefaultHint<"output_shape", [{
    mb::hints::dynamicOutputShape<$_op, MemRefType>(
        $_inserter, $_loc, $src, $result, $reassociation, getMixedSizes)
  }]>]>;

def : OpHints<MemRef_AllocaScopeOp, [
  DefaultHint<"results",
              "mb::hints::yieldedTypes<AllocaScopeReturnOp>($bodyRegion)">]>;

def : OpHints<GenericAtomicRMWOp, [
  RequiredHint<"atomic_body">, NoImplicitTerminatorHint,
  BlockArgumentsHint<"atomic_body", "getElementTypeOrSelf($memref)">]>;

// ODS has one flat list of operands for this op.
def : OpHints<MemRef_DmaStartOp, [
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

#endif // MLIR_BUILDERS_MEMREF_TD
