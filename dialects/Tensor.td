// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the tensor dialect: mixed static and dynamic lists, the result types of slices and
// reshapes, and the body of tensor.pad.

#ifndef MLIR_BUILDERS_TENSOR_TD
#define MLIR_BUILDERS_TENSOR_TD

include "mlir-builders/Ops/Tensor.td"
include "SharedHints.td"

def : DialectBuildersByName<"tensor", ["mlir-builders/Hints/Tensor.h"]>;

def : HintsForTrait<"tensor", "OffsetSizeAndStrideOpInterface",
                 MixedOffsetsSizesAndStrides # [
  DefaultHint<"static_offsets", "mb::hints::filledLike($static_sizes, 0)">,
  DefaultHint<"static_strides", "mb::hints::filledLike($static_sizes, 1)">]>;

def : HintsFor<"tensor.extract_slice", [
  DefaultHint<"result", "mb::hints::tensorLike($source, $static_sizes)">]>;

def EncodingForResult : ExtraFieldHint<"encoding", OptionalAttr<AnyAttr>, "",
                                       "$_old.getType().getEncoding()">;

def : HintsFor<"tensor.empty", ShapeForResult<"result">.hints # [
  ElementTypeForResult<"result">, EncodingForResult,
  DefaultHint<"result",
    "mb::hints::tensorOf($staticShape, $elementType.getValue(), $encoding)">]>;

def : HintsFor<"tensor.splat", ShapeForResult<"aggregate">.hints # [
  EncodingForResult,
  DefaultHint<"aggregate",
              "mb::hints::tensorOf($staticShape, $input.getType(), $encoding)">]>;

def : HintsFor<"tensor.from_elements", [
  DefaultHint<"result", [{
    $elements.empty()
        ? Type()
        : mb::hints::tensorOf(static_cast<int64_t>($elements.size()),
                              $elements.front().getType())
  }]>]>;

def : HintsFor<"tensor.concat", [
  RequiredHint<"inputs">,
  PreconditionHint<"!$dim.getValue().isNegative()", "its 'dim' must not be negative">,
  DefaultHint<"result",
              "mb::hints::concatenatedTensor($dim.getInt(), $inputs)">]>;

def : HintsFor<"tensor.collapse_shape", [
  DefaultHint<"result", "mb::hints::collapsedTensor($src, $reassociation)">]>;

def : HintsFor<"tensor.expand_shape", ExpandedShape # [
  DefaultHint<"output_shape", [{
    mb::hints::dynamicOutputShape<$_op, RankedTensorType>(
        $_inserter, $_loc, $src, $result, $reassociation, getMixedSizes)
  }]>]>;

foreach op = ["tensor.collapse_shape", "tensor.expand_shape"] in
  def : HintsFor<op, [OnlyRankedTypes]>;

def : HintsFor<"tensor.bitcast", [
  PreconditionHint<[{
    getElementTypeOrSelf($source).isIntOrFloat() && getElementTypeOrSelf($dest).isIntOrFloat()
  }], "its tensors must hold integers or floats">]>;

def : HintsFor<"tensor.generate", [
  BlockArgumentsHint<"body",
    "mb::hints::indexTypes($_ctxt, mb::hints::rankOf($result))">]>;

def : HintsFor<"tensor.pad", [
  MixedListHint<"mixedLowPad", "static_low", "low">,
  MixedListHint<"mixedHighPad", "static_high", "high">,
  DefaultHint<"result",
              "mb::hints::paddedTensor($source, $static_low, $static_high)">,
  BlockArgumentsHint<"region",
    "mb::hints::indexTypes($_ctxt, mb::hints::rankOf($source.getType()))">,
  ExtraFieldHint<"constantPadValue", AnyType, "region">,
  BodyHint<"region",
    "mb::createWithMLIR<YieldOp>($_builder, $_loc, $constantPadValue);">]>;

let conditions = [IfOpHas<"tensor.pack">] in
def : HintsForClass<"Tensor_RelayoutOp", MixedInnerTiles>;

def : RenamedOp<"tensor.pack", "linalg.pack">;
def : RenamedOp<"tensor.unpack", "linalg.unpack">;

def : HintsFor<"tensor.pad", [ElementOperandHint<"constantPadValue", "source">]>;
def : HintsFor<"tensor.splat", [ElementOperandHint<"input", "aggregate">]>;

def : HintsFor<"tensor.gather", [DescribesHint<"unique", ["indices"]>]>;
// tensor.scatter is invalid without `unique`, so `from` must not drop it.
def : HintsFor<"tensor.scatter", [DescribesHint<"unique", ["indices"], "true">]>;

#endif // MLIR_BUILDERS_TENSOR_TD
