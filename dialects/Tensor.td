// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_TENSOR_TD
#define MLIR_BUILDERS_TENSOR_TD

include "mlir/Dialect/Tensor/IR/TensorOps.td"
include "SharedHints.td"

def : DialectBuilders<Tensor_Dialect, [
  "mlir/Dialect/Tensor/IR/Tensor.h", "mlir-builders/detail/hints/Tensor.h"]>;

def : TraitHints<Tensor_Dialect, OffsetSizeAndStrideOpInterface,
                 MixedOffsetsSizesAndStrides # [
  DefaultHint<"static_offsets", "mb::hints::filledLike($static_sizes, 0)">,
  DefaultHint<"static_strides", "mb::hints::filledLike($static_sizes, 1)">]>;

def : OpHints<Tensor_ExtractSliceOp, [
  DefaultHint<"result", "mb::hints::tensorLike($source, $static_sizes)">]>;

def : OpHints<Tensor_DimOp, [IntegerOperandHint<"index", Index>]>;

def EncodingForResult : ExtraFieldHint<"encoding", OptionalAttr<AnyAttr>, "",
                                       "$_old.getType().getEncoding()">;

def : OpHints<Tensor_EmptyOp, ShapeForResult<"result">.hints # [
  ElementTypeForResult<"result">, EncodingForResult,
  DefaultHint<"result",
    "mb::hints::tensorOf($staticShape, $elementType.getValue(), $encoding)">]>;

def : OpHints<Tensor_SplatOp, ShapeForResult<"aggregate">.hints # [
  EncodingForResult,
  DefaultHint<"aggregate",
              "mb::hints::tensorOf($staticShape, $input.getType(), $encoding)">]>;

def : OpHints<Tensor_FromElementsOp, [
  DefaultHint<"result", [{
    $elements.empty()
        ? Type()
        : mb::hints::tensorOf(static_cast<int64_t>($elements.size()),
                              $elements.front().getType())
  }]>]>;

def : OpHints<Tensor_ConcatOp, [
  RequiredHint<"inputs">,
  DefaultHint<"result",
              "mb::hints::concatenatedTensor($dim.getInt(), $inputs)">]>;

def : OpHints<Tensor_CollapseShapeOp, [
  DefaultHint<"result", "mb::hints::collapsedTensor($src, $reassociation)">]>;

def : OpHints<Tensor_ExpandShapeOp, ExpandedShape # [
  DefaultHint<"output_shape", [{
    mb::hints::dynamicOutputShape<$_op, RankedTensorType>(
        $_inserter, $_loc, $src, $result, $reassociation, getMixedSizes)
  }]>]>;

def : OpHints<Tensor_GenerateOp, [
  BlockArgumentsHint<"body",
    "mb::hints::indexTypes($_ctxt, mb::hints::rankOf($result))">]>;

def : OpHints<Tensor_PadOp, [
  MixedListHint<"mixedLowPad", "static_low", "low">,
  MixedListHint<"mixedHighPad", "static_high", "high">,
  DefaultHint<"result",
              "mb::hints::paddedTensor($source, $static_low, $static_high)">,
  BlockArgumentsHint<"region",
    "mb::hints::indexTypes($_ctxt, mb::hints::rankOf($source.getType()))">,
  ExtraFieldHint<"constantPadValue", AnyType, "region">,
  BodyHint<"region",
    "mb::createWithMLIR<YieldOp>($_builder, $_loc, $constantPadValue);">]>;

#ifndef MLIR_21_OR_LATER
def : OpClassHints<"Tensor_RelayoutOp", MixedInnerTiles>;
#endif

#endif // MLIR_BUILDERS_TENSOR_TD
