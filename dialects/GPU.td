// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the gpu dialect: workgroup and private attributions, the block arguments of kernels and
// launches, and the hand-written types.

#ifndef MLIR_BUILDERS_GPU_TD
#define MLIR_BUILDERS_GPU_TD

include "mlir-builders/Ops/GPU.td"
include "SharedHints.td"

def : DialectBuildersByName<"gpu", ["mlir-builders/Hints/GPU.h"]>;

def : GettableClass<"gpu", "MMAMatrixType", ["getShape", "getElementType", "getOperand"]>;
foreach name = ["AsyncToken", "SparseDnTensorHandle", "SparseSpGEMMOpHandle",
                "SparseSpMatHandle"] in
  def : GettableClass<"gpu", name # "Type">;

def : HintsForClass<"GPU_Op", [ConstantDialectHint<"arith">]>;

// The number of workgroup attributions is an attribute, which only newer versions of MLIR declare
// in ODS. Its setter is renamed, because `workgroupAttributions` takes the buffers' types.
defvar DeclaredWorkgroupCount = [
  SetterNameHint<"workgroup_attributions", "numWorkgroupAttributions">,
  DefaultHint<"numWorkgroupAttributions", [{
    mb::hints::typesIn($workgroupAttributions).empty()
        ? IntegerAttr()
        : $_builder.getI64IntegerAttr($workgroupAttributions.size())
  }]>];
defvar UndeclaredWorkgroupCount = [
  UndeclaredAttrHint<"numWorkgroupAttributions", I64Attr,
                     "workgroup_attributions">,
  DefaultHint<"numWorkgroupAttributions", [{
    $_builder.getI64IntegerAttr(
        mb::hints::typesIn($workgroupAttributions).size())
  }]>];

// Workgroup and private buffers are block arguments, after `leadingTypes`.
class Attributions<string leadingTypes, bit odsHasCount> {
  list<BuilderHint> hints = !listconcat([
    ExtraFieldHint<"workgroupAttributions", OptionalAttr<TypeArrayAttr>, "",
      "mb::hints::typeArrayOf($_builder, $_old.getWorkgroupAttribution" #
          !if(odsHasCount, "BBArgs", "s") # "())">,
    ExtraFieldHint<"privateAttributions", OptionalAttr<TypeArrayAttr>, "",
      "mb::hints::typeArrayOf($_builder, $_old.getPrivateAttributions())">,
    RequiredHint<"body">,
    BlockArgumentsHint<"body", "mb::hints::concat<Type>({" # leadingTypes # [{,
      mb::hints::typesIn($workgroupAttributions),
      mb::hints::typesIn($privateAttributions)})
    }]>,
    PreconditionHint<"mb::hints::hasArgumentsFor($_self.getBody(), " # leadingTypes #
                     ".size(), $numWorkgroupAttributions)",
                     "its body has too few arguments">,
  ], !if(odsHasCount, DeclaredWorkgroupCount, UndeclaredWorkgroupCount));
}

let conditions = [IfOpLacks<"gpu.func", "sym_name">] in
def : HintsFor<"gpu.func", [UndeclaredAttrHint<"sym_name", SymbolNameAttr>]>;
let conditions = [IfOpLacks<"gpu.func", "kernel">] in
def : HintsFor<"gpu.func", [UndeclaredAttrHint<"kernel", UnitAttr, "gpu.kernel">]>;

foreach odsHasCount = [false, true] in {
  let conditions = [IfOpHas<"gpu.func", "workgroup_attributions", "", odsHasCount>] in
  def : HintsFor<"gpu.func",
    Attributions<"mb::hints::inputsOf($function_type.getValue())", odsHasCount>.hints>;

  // The body gets an id and a size in each of three dimensions, for blocks and threads (12
  // arguments), and for clusters if there are any (18).
  let conditions = [IfOpHas<"gpu.launch", "workgroup_attributions", "", odsHasCount>] in
  def : HintsFor<"gpu.launch",
    Attributions<"mb::hints::indexTypes($_ctxt, $clusterSizeX ? 18 : 12)", odsHasCount>.hints>;
}

def : HintsFor<"gpu.launch_func", [
  PlainValueHint<"kernel", "mb::OpOf<::mlir::gpu::GPUFuncOp>",
                 "mb::hints::kernelSymbol(GPUFuncOp($0.op))">]>;

foreach dimension = ["X", "Y", "Z"] in
  def : HintsFor<"gpu.launch_func",
    !foreach(size, ["gridSize", "blockSize", "clusterSize"],
             IntegerOperandHint<size # dimension, Index>)>;

def : HintsFor<"gpu.func", [YieldHint<"body", ["gpu.return"]>]>;
def : HintsFor<"gpu.launch", [YieldHint<"body", ["gpu.terminator"]>]>;

def : HintsFor<"gpu.module", [EntryBlockHint<"bodyRegion">]>;

def : HintsFor<"gpu.binary", [
  DefaultHint<"offloadingHandler", "SelectObjectAttr::get($_ctxt, Attribute())">]>;

def : HintsFor<"gpu.all_reduce", [
  BlockArgumentsHint<"body", "SmallVector<Type>(2, $value.getType())">,
  YieldHint<"body", ["gpu.yield"]>]>;

def : HintsSince<20, "gpu.warp_execute_on_lane_0", "", WarpArguments>;
def : Succeeded<"gpu.module_end", "gpu.module", "its body needs no terminator">;

def : RenamedIn<"gpu.launch", "kernelFunc", "function">;
def : RenamedIn<"gpu.launch", "kernelModule", "module">;

#endif // MLIR_BUILDERS_GPU_TD
