// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the vector dialect: the default maps of transfers, result types, masks, and the former
// names of the many fields that MLIR has renamed.

#ifndef MLIR_BUILDERS_VECTOR_TD
#define MLIR_BUILDERS_VECTOR_TD

include "mlir-builders/Ops/Vector.td"
include "SharedHints.td"

def : DialectBuildersByName<"vector", ["mlir-builders/Hints/Vector.h"]>;

// `base` and `vectorField` are those fields' names, which MLIR 21 changed.
class Transfer<string base, string vectorType, string vectorField> {
  list<BuilderHint> hints = [
    DefaultHint<"permutation_map", "mb::hints::minorIdentity($" # base # ", " # vectorType # ")">,
    DefaultHint<"in_bounds", [{
      $_builder.getBoolArrayAttr(SmallVector<bool>(
          $permutation_map.getValue().getNumResults(), false))
    }]>,
    DescribesHint<"in_bounds", [base, "indices", "permutation_map", vectorField]>,
    PreconditionHint<"mb::hints::isTransferSafeToVerify($" # base # ", " # vectorType #
                     ", $permutation_map)",
      "its base must hold integers, floats or vectors, and its permutation map must "
      "have one result for each dimension that is transferred">,
    OnlyRankedTypes,
    PreconditionHint<"!$mask || mb::hints::canInferMask(" # vectorType # ", $permutation_map)",
      "its permutation map must have a dimension or 0 for each dimension of the vector">,
  ];
}

class ResultIfTensor<string base>
    : DefaultHint<"result", "mb::hints::typeIfTensor($" # base # ")">;

// True if a field that MLIR renamed from `oldName` is called `name` in this version.
class IfNamed<string op, string oldName, string name>
    : IfOpHas<op, oldName, "", !eq(name, oldName)>;

foreach base = ["source", "base"] in {
  let conditions = [IfNamed<"vector.transfer_read", "source", base>] in
  def : HintsFor<"vector.transfer_read", Transfer<base, "$vector", "vector">.hints # [
    ElementOperandHint<"padding", base>]>;

  foreach written = ["vector", "valueToStore"] in
    let conditions = [IfNamed<"vector.transfer_write", "source", base>,
                      IfNamed<"vector.transfer_write", "vector", written>] in
    def : HintsFor<"vector.transfer_write",
      Transfer<base, "$" # written # ".getType()", written>.hints # [ResultIfTensor<base>]>;
}

foreach op = ["vector.extract", "vector.insert"] in
  def : HintsFor<op, [
    MixedListHint<"mixedPosition", "static_position", "dynamic_position">,
    PreconditionHint<"mb::hints::isMixedList($static_position, $dynamic_position)",
                     "its position needs one operand for each dynamic entry">]>;

foreach op = ["vector.gather", "vector.maskedload", "vector.expandload"] in
  def : HintsFor<op, [DefaultHint<"result", "$pass_thru.getType()">]>;

def : HintsFor<"vector.contract", [
  PlainValueHint<"indexing_maps", "::llvm::ArrayRef<::mlir::AffineMap>",
                 "$_builder.getAffineMapArrayAttr($0)">,
  PreconditionHint<"llvm::all_of($indexing_maps, llvm::IsaPred<AffineMapAttr>)",
                   "its indexing maps must be affine maps">,
  PreconditionHint<"mb::hints::rankOf($result) == mb::hints::rankOf($acc.getType())",
                   "its result must have the type of its accumulator">,
  DefaultHint<"result", "$acc.getType()">]>;

def : HintsFor<"vector.print", [
  PlainValueHint<"stringLiteral", "::llvm::StringRef", "$_builder.getStringAttr($0)">]>;

def : HintsFor<"vector.reduction", [
  DefaultHint<"dest", "getElementTypeOrSelf($vector)">]>;

def : HintsFor<"vector.broadcast", [ElementOperandHint<"source", "vector">]>;

def : HintsFor<"vector.outerproduct", [
  DefaultHint<"result",
              "$acc ? $acc.getType() : mb::hints::outerProductOf($lhs, $rhs)">]>;

foreach sliced = ["vector", "source"] in
  let conditions = [IfNamed<"vector.extract_strided_slice", "vector", sliced>] in
  def : HintsFor<"vector.extract_strided_slice", [
    DefaultHint<"result", "mb::hints::stridedSliceOf($" # sliced # ", $sizes)">]>;

def : HintsFor<"vector.transpose", [
  DefaultHint<"result", "mb::hints::transposedVector($vector, $permutation)">]>;

def : HintsFor<"vector.type_cast", [
  DefaultHint<"result", "mb::hints::memRefOfOneVector($memref)">]>;

// After `from` the sizes are set, so the extra setters must also replace them.
foreach isArray = [false, true] in {
  defvar uniformSizes = !strconcat("$_builder.get", !if(isArray, "", "Dense"),
    "I64ArrayAttr(mb::hints::uniformMaskSizes($result, $allTrue.getValue()))");
  let conditions = [IfOpHas<"vector.constant_mask", "mask_dim_sizes", "I64ArrayAttr", isArray>] in
  def : HintsFor<"vector.constant_mask", [
    ExtraFieldHint<"allTrue", BoolAttr, "mask_dim_sizes">,
    ConversionHint<"mask_dim_sizes", uniformSizes>,
    DefaultHint<"mask_dim_sizes", uniformSizes>]>;
}

defvar materializedSizes =
  "mb::hints::materializeAll($_inserter, $_loc, $staticSizes, $dynamicSizes)";
foreach maskSizes = ["operands", "mask_dim_sizes"] in
  let conditions = [IfNamed<"vector.create_mask", "operands", maskSizes>] in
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

def : HintsIf<"vector.warp_execute_on_lane_0", "", WarpArguments>;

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

def : HintsSince<22, "vector.scatter", "result", [ResultIfTensor<"base">]>;

foreach op = ["compressstore", "expandload", "load", "maskedload", "maskedstore", "store"] in
  def : HintsSince<22, "vector." # op, "alignment", [
    AccessAlignment<["base", "indices"], "$base.getType()">]>;
foreach op = ["vector.gather", "vector.scatter"] in
  let conditions = [Since<22, op, "alignment">, Since<22, op, "offsets">] in
  def : HintsFor<op, [AccessAlignment<["base", "offsets", "indices"], "$base.getType()">]>;

def : RenamedIn<"vector.extract", "vector", "source">;
def : RenamedIn<"vector.extract_strided_slice", "vector", "source">;
// The old `indices` of these ops is now `offsets`. It can't have a deprecated alias, because
// `index_vec` has taken its name.
def : RenamedIn<"vector.gather", "index_vec", "indices">;
def : RenamedIn<"vector.scatter", "index_vec", "indices">;

def : RenamedIn<"vector.create_mask", "operands", "mask_dim_sizes">;

def : RenamedOp<"vector.warp_execute_on_lane_0", "gpu.warp_execute_on_lane_0">;
def : Succeeded<"vector.reshape", "vector.shape_cast", "for static shapes">;

def : Succeeded<"vector.splat", "vector.broadcast">;
def : Succeeded<"vector.extractelement", "vector.extract", "the position is an index">;
def : Succeeded<"vector.insertelement", "vector.insert", "the position is an index">;
def : Succeeded<"vector.flat_transpose", "llvm.intr.matrix.transpose">;
def : Succeeded<"vector.matrix_multiply", "llvm.intr.matrix.multiply">;

#endif // MLIR_BUILDERS_VECTOR_TD
