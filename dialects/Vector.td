// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_VECTOR_TD
#define MLIR_BUILDERS_VECTOR_TD

include "mlir-builders/Ops/Vector.td"
include "SharedHints.td"

def : DialectBuildersByName<"vector", ["mlir-builders/Hints/Vector.h"]>;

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

class Transfer<string vectorType, string vectorField> {
  list<BuilderHint> hints = [
    DefaultHint<"permutation_map",
      !strconcat("mb::hints::minorIdentity(", transferBase, ", ", vectorType, ")")>,
    DefaultHint<"in_bounds", [{
      $_builder.getBoolArrayAttr(SmallVector<bool>(
          $permutation_map.getValue().getNumResults(), false))
    }]>,
    DescribesHint<"in_bounds",
      [!substr(transferBase, 1), "indices", "permutation_map", vectorField]>,
    PreconditionHint<!strconcat("mb::hints::isTransferSafeToVerify(", transferBase, ", ",
                                vectorType, ", $permutation_map)"),
      "its base must hold integers, floats or vectors, and its permutation map must "
      "have one result for each dimension that is transferred">,
  ];
}

def ResultIfTensor
    : DefaultHint<"result",
                  !strconcat("mb::hints::typeIfTensor(", transferBase, ")")>;

def : HintsFor<"vector.transfer_read", Transfer<"$vector", "vector">.hints # [
  ElementOperandHint<"padding", !substr(transferBase, 1)>]>;
def : HintsFor<"vector.transfer_write",
              Transfer<writtenVector # ".getType()", !substr(writtenVector, 1)>.hints #
                  [ResultIfTensor]>;

foreach op = ["vector.extract", "vector.insert"] in
  def : HintsFor<op, [
    MixedListHint<"mixedPosition", "static_position", "dynamic_position">]>;

foreach op = ["vector.gather", "vector.maskedload", "vector.expandload"] in
  def : HintsFor<op, [DefaultHint<"result", "$pass_thru.getType()">]>;

def : HintsFor<"vector.contract", [
  PlainValueHint<"indexing_maps", "::llvm::ArrayRef<::mlir::AffineMap>",
                 "$_builder.getAffineMapArrayAttr($0)">,
  PreconditionHint<"llvm::all_of($indexing_maps, llvm::IsaPred<AffineMapAttr>)",
                   "its indexing maps must be affine maps">,
  DefaultHint<"result", "$acc.getType()">]>;

def : HintsFor<"vector.print", [
  PlainValueHint<"stringLiteral", "::llvm::StringRef", "$_builder.getStringAttr($0)">]>;

def : HintsFor<"vector.reduction", [
  DefaultHint<"dest", "getElementTypeOrSelf($vector)">]>;

def : HintsFor<"vector.broadcast", [ElementOperandHint<"source", "vector">]>;

def : HintsFor<"vector.outerproduct", [
  DefaultHint<"result",
              "$acc ? $acc.getType() : mb::hints::outerProductOf($lhs, $rhs)">]>;

def : HintsFor<"vector.extract_strided_slice", [
  DefaultHint<"result",
    !strconcat("mb::hints::stridedSliceOf(", slicedVector, ", $sizes)")>]>;

def : HintsFor<"vector.transpose", [
  DefaultHint<"result", "mb::hints::transposedVector($vector, $permutation)">]>;

def : HintsFor<"vector.type_cast", [
  DefaultHint<"result", "mb::hints::memRefOfOneVector($memref)">]>;

#ifdef MLIR_20_OR_LATER
defvar makeMaskSizes = "getDenseI64ArrayAttr";
#else
defvar makeMaskSizes = "getI64ArrayAttr";
#endif

// After `from` the sizes are set, so the extra setters must also replace them.
defvar uniformSizes = !strconcat("$_builder.", makeMaskSizes,
  "(mb::hints::uniformMaskSizes($result, $allTrue.getValue()))");
def : HintsFor<"vector.constant_mask", [
  ExtraFieldHint<"allTrue", BoolAttr, "mask_dim_sizes">,
  ConversionHint<"mask_dim_sizes", uniformSizes>,
  DefaultHint<"mask_dim_sizes", uniformSizes>]>;

#ifdef MLIR_23_OR_LATER
defvar maskSizes = "mask_dim_sizes";
#else
defvar maskSizes = "operands";
#endif
defvar materializedSizes =
  "mb::hints::materializeAll($_inserter, $_loc, $staticSizes, $dynamicSizes)";
def : HintsFor<"vector.create_mask", [
  ExtraFieldHint<"staticSizes", OptionalAttr<DenseI64ArrayAttr>>,
  ExtraFieldHint<"dynamicSizes", Variadic<Index>>,
  MixedListHint<"mixedOperands", "staticSizes", "dynamicSizes">,
  ConversionHint<maskSizes, !strconcat(
    "$staticSizes || !$dynamicSizes.empty() ? ", materializedSizes, " : $", maskSizes)>,
  DefaultHint<maskSizes, materializedSizes>]>;

def : HintsFor<"vector.mask", [
  FinishRegionHint<"maskRegion",
                   "mb::hints::yieldMasked($_builder, $_loc, $_region);">,
  DefaultHint<"results", "mb::hints::yieldedTypes<YieldOp>($maskRegion)">]>;

#ifndef MLIR_20_OR_LATER
def : HintsFor<"vector.warp_execute_on_lane_0", WarpArguments>;
#endif

#ifdef MLIR_21_OR_LATER
def : RenamedIn<"vector.from_elements", "result", "dest">;
def : RenamedIn<"vector.insert", "source", "valueToStore">;
def : RenamedIn<"vector.insert_strided_slice", "source", "valueToStore">;
def : RenamedIn<"vector.insert_strided_slice", "res", "result">;
def : RenamedIn<"vector.scalable.extract", "res", "result">;
def : RenamedIn<"vector.scalable.insert", "source", "valueToStore">;
def : RenamedIn<"vector.scalable.insert", "res", "result">;
def : RenamedIn<"vector.transfer_read", "source", "base">;
def : RenamedIn<"vector.transfer_write", "source", "base">;
def : RenamedIn<"vector.transfer_write", "vector", "valueToStore">;
#endif

#ifdef MLIR_22_OR_LATER
def : HintsFor<"vector.scatter", [ResultIfTensor]>;

foreach op = ["compressstore", "expandload", "load", "maskedload", "maskedstore", "store"] in
  def : HintsFor<"vector." # op, [AccessAlignment<["base", "indices"], "$base.getType()">]>;
foreach op = ["vector.gather", "vector.scatter"] in
  def : HintsFor<op, [AccessAlignment<["base", "offsets", "indices"], "$base.getType()">]>;

def : RenamedIn<"vector.extract", "vector", "source">;
def : RenamedIn<"vector.extract_strided_slice", "vector", "source">;
// Their old `indices` is now `offsets`, and can't forward: the name is in use.
def : RenamedIn<"vector.gather", "index_vec", "indices">;
def : RenamedIn<"vector.scatter", "index_vec", "indices">;
#endif

#ifdef MLIR_23_OR_LATER
def : RenamedIn<"vector.create_mask", "operands", "mask_dim_sizes">;
#endif

#ifdef MLIR_20_OR_LATER
def : RenamedOp<"vector.warp_execute_on_lane_0", "gpu.warp_execute_on_lane_0">;
def : Succeeded<"vector.reshape", "vector.shape_cast", "for static shapes">;
#endif

#ifdef MLIR_22_OR_LATER
def : Succeeded<"vector.splat", "vector.broadcast">;
def : Succeeded<"vector.extractelement", "vector.extract", "the position is an index">;
def : Succeeded<"vector.insertelement", "vector.insert", "the position is an index">;
def : Succeeded<"vector.flat_transpose", "llvm.intr.matrix.transpose">;
def : Succeeded<"vector.matrix_multiply", "llvm.intr.matrix.multiply">;
#endif

#endif // MLIR_BUILDERS_VECTOR_TD
