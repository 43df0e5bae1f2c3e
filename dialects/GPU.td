// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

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

#ifdef MLIR_23_OR_LATER
defvar oldWorkgroupBuffers = "$_old.getWorkgroupAttributionBBArgs()";
// ODS has the count, under the name that the buffers' setter has.
defvar WorkgroupCount = [
  SetterNameHint<"workgroup_attributions", "numWorkgroupAttributions">,
  DefaultHint<"numWorkgroupAttributions", [{
    mb::hints::typesIn($workgroupAttributions).empty()
        ? IntegerAttr()
        : $_builder.getI64IntegerAttr($workgroupAttributions.size())
  }]>];
#else
defvar oldWorkgroupBuffers = "$_old.getWorkgroupAttributions()";
defvar WorkgroupCount = [
  UndeclaredAttrHint<"numWorkgroupAttributions", I64Attr,
                     "workgroup_attributions">,
  DefaultHint<"numWorkgroupAttributions", [{
    $_builder.getI64IntegerAttr(
        mb::hints::typesIn($workgroupAttributions).size())
  }]>];
#endif

// Workgroup and private buffers are block arguments, after `leadingTypes`.
class Attributions<string leadingTypes> {
  list<BuilderHint> hints = !listconcat([
    ExtraFieldHint<"workgroupAttributions", OptionalAttr<TypeArrayAttr>, "",
      !strconcat("mb::hints::typeArrayOf($_builder, ", oldWorkgroupBuffers, ")")>,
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
  ], WorkgroupCount);
}

#ifndef MLIR_24_OR_LATER
def : HintsFor<"gpu.func", [UndeclaredAttrHint<"sym_name", SymbolNameAttr>]>;
#endif
#ifndef MLIR_23_OR_LATER
def : HintsFor<"gpu.func", [UndeclaredAttrHint<"kernel", UnitAttr, "gpu.kernel">]>;
#endif
def : HintsFor<"gpu.func",
  Attributions<"mb::hints::inputsOf($function_type.getValue())">.hints>;

// An id and a size in three dimensions for blocks and threads, and clusters.
def : HintsFor<"gpu.launch",
  Attributions<"mb::hints::indexTypes($_ctxt, $clusterSizeX ? 18 : 12)">.hints>;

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

#ifdef MLIR_20_OR_LATER
def : HintsFor<"gpu.warp_execute_on_lane_0", WarpArguments>;
def : Succeeded<"gpu.module_end", "gpu.module", "its body needs no terminator">;
#endif

#ifdef MLIR_22_OR_LATER
def : RenamedIn<"gpu.launch", "kernelFunc", "function">;
def : RenamedIn<"gpu.launch", "kernelModule", "module">;
#endif

#endif // MLIR_BUILDERS_GPU_TD
