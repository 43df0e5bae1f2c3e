// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_VECTOR_TD
#define MLIR_BUILDERS_VECTOR_TD

include "mlir/Dialect/Vector/IR/VectorOps.td"
include "SharedHints.td"

def : DialectBuilders<Vector_Dialect, [
  "mlir/Dialect/Vector/IR/VectorOps.h", "mlir-builders/detail/hints/Vector.h"]>;

// Hints name these fields as the MLIR in use does.
#ifdef MLIR_21_OR_LATER
defvar transferBase = "$base";
defvar writtenVector = "$valueToStore";
#else
defvar transferBase = "$source";
defvar writtenVector = "$vector";
#endif
#ifdef MLIR_22_OR_LATER
defvar slicedVector = "$source";
#else
defvar slicedVector = "$vector";
#endif

class Transfer<string vectorType> {
  list<BuilderHint> hints = [
    DefaultHint<"permutation_map",
      !strconcat("mb::hints::minorIdentity(", transferBase, ", ", vectorType, ")")>,
    DefaultHint<"in_bounds", [{
      $_builder.getBoolArrayAttr(SmallVector<bool>(
          $permutation_map.getValue().getNumResults(), false))
    }]>,
  ];
}

def ResultIfTensor
    : DefaultHint<"result",
                  !strconcat("mb::hints::typeIfTensor(", transferBase, ")")>;

def : OpHints<Vector_TransferReadOp, Transfer<"$vector">.hints>;
def : OpHints<Vector_TransferWriteOp,
              Transfer<writtenVector # ".getType()">.hints # [ResultIfTensor]>;

foreach op = [Vector_ExtractOp, Vector_InsertOp] in
  def : OpHints<op, [
    MixedListHint<"mixedPosition", "static_position", "dynamic_position">]>;

foreach op = [Vector_GatherOp, Vector_MaskedLoadOp, Vector_ExpandLoadOp] in
  def : OpHints<op, [DefaultHint<"result", "$pass_thru.getType()">]>;

def : OpHints<Vector_ContractionOp, [
  PlainValueHint<"indexing_maps", "::llvm::ArrayRef<::mlir::AffineMap>",
                 "$_builder.getAffineMapArrayAttr($0)">,
  DefaultHint<"result", "$acc.getType()">]>;

def : OpHints<Vector_PrintOp, [
  PlainValueHint<"stringLiteral", "::llvm::StringRef", "$_builder.getStringAttr($0)">]>;

def : OpHints<Vector_ReductionOp, [
  DefaultHint<"dest", "getElementTypeOrSelf($vector)">]>;

def : OpHints<Vector_OuterProductOp, [
  DefaultHint<"result",
              "$acc ? $acc.getType() : mb::hints::outerProductOf($lhs, $rhs)">]>;

def : OpHints<Vector_ExtractStridedSliceOp, [
  DefaultHint<"result",
    !strconcat("mb::hints::stridedSliceOf(", slicedVector, ", $sizes)")>]>;

def : OpHints<Vector_TransposeOp, [
  DefaultHint<"result", "mb::hints::transposedVector($vector, $permutation)">]>;

def : OpHints<Vector_TypeCastOp, [
  DefaultHint<"result", "mb::hints::memRefOfOneVector($memref)">]>;

#ifdef MLIR_20_OR_LATER
defvar makeMaskSizes = "getDenseI64ArrayAttr";
#else
defvar makeMaskSizes = "getI64ArrayAttr";
#endif

// After `from` the sizes are set, so the extra setters must also replace them.
defvar uniformSizes = !strconcat("$_builder.", makeMaskSizes,
  "(mb::hints::uniformMaskSizes($result, $allTrue.getValue()))");
def : OpHints<Vector_ConstantMaskOp, [
  ExtraFieldHint<"allTrue", BoolAttr, "mask_dim_sizes">,
  ConversionHint<"mask_dim_sizes", uniformSizes>,
  DefaultHint<"mask_dim_sizes", uniformSizes>]>;

defvar materializedSizes =
  "mb::hints::materializeAll($_inserter, $_loc, $staticSizes, $dynamicSizes)";
def : OpHints<Vector_CreateMaskOp, [
  ExtraFieldHint<"staticSizes", OptionalAttr<DenseI64ArrayAttr>>,
  ExtraFieldHint<"dynamicSizes", Variadic<Index>>,
  MixedListHint<"mixedOperands", "staticSizes", "dynamicSizes">,
  ConversionHint<"operands", !strconcat(
    "$staticSizes || !$dynamicSizes.empty() ? ", materializedSizes, " : $operands")>,
  DefaultHint<"operands", materializedSizes>]>;

def : OpHints<Vector_MaskOp, [
  FinishRegionHint<"maskRegion",
                   "mb::hints::yieldMasked($_builder, $_loc, $_region);">,
  DefaultHint<"results", "mb::hints::yieldedTypes<YieldOp>($maskRegion)">]>;

#ifndef MLIR_20_OR_LATER
def : OpHints<Vector_WarpExecuteOnLane0Op, WarpArguments>;
#endif

#ifdef MLIR_21_OR_LATER
def : Renamed<Vector_FromElementsOp, "result", "dest">;
def : Renamed<Vector_InsertOp, "source", "valueToStore">;
def : Renamed<Vector_InsertStridedSliceOp, "source", "valueToStore">;
def : Renamed<Vector_InsertStridedSliceOp, "res", "result">;
def : Renamed<Vector_ScalableExtractOp, "res", "result">;
def : Renamed<Vector_ScalableInsertOp, "source", "valueToStore">;
def : Renamed<Vector_ScalableInsertOp, "res", "result">;
def : Renamed<Vector_TransferReadOp, "source", "base">;
def : Renamed<Vector_TransferWriteOp, "source", "base">;
def : Renamed<Vector_TransferWriteOp, "vector", "valueToStore">;
#endif

#ifdef MLIR_22_OR_LATER
def : OpHints<Vector_ScatterOp, [ResultIfTensor]>;

def : Renamed<Vector_ExtractOp, "vector", "source">;
def : Renamed<Vector_ExtractStridedSliceOp, "vector", "source">;
// Their old `indices` is now `offsets`, and can't forward: the name is in use.
def : Renamed<Vector_GatherOp, "index_vec", "indices">;
def : Renamed<Vector_ScatterOp, "index_vec", "indices">;
#endif

#endif // MLIR_BUILDERS_VECTOR_TD
