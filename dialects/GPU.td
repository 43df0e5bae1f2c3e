// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef MLIR_BUILDERS_GPU_TD
#define MLIR_BUILDERS_GPU_TD

include "mlir/Dialect/GPU/IR/GPUOps.td"
include "SharedHints.td"

def : DialectBuilders<GPU_Dialect, [
  "mlir/Dialect/GPU/IR/GPUDialect.h", "mlir-builders/detail/hints/GPU.h"]>;

// Workgroup and private buffers are block arguments, after `leadingTypes`.
class Attributions<string leadingTypes> {
  list<BuilderHint> hints = [
    ExtraFieldHint<"workgroupAttributions", OptionalAttr<TypeArrayAttr>, "",
      "mb::hints::typeArrayOf($_builder, $_old.getWorkgroupAttributions())">,
    ExtraFieldHint<"privateAttributions", OptionalAttr<TypeArrayAttr>, "",
      "mb::hints::typeArrayOf($_builder, $_old.getPrivateAttributions())">,
    UndeclaredAttrHint<"numWorkgroupAttributions", I64Attr,
                       "workgroup_attributions">,
    DefaultHint<"numWorkgroupAttributions", [{
      $_builder.getI64IntegerAttr(
          mb::hints::typesIn($workgroupAttributions).size())
    }]>,
    RequiredHint<"body">,
    BlockArgumentsHint<"body", "mb::hints::concat<Type>({" # leadingTypes # [{,
      mb::hints::typesIn($workgroupAttributions),
      mb::hints::typesIn($privateAttributions)})
    }]>,
  ];
}

def : OpHints<GPU_GPUFuncOp, [
  UndeclaredAttrHint<"sym_name", SymbolNameAttr>,
  UndeclaredAttrHint<"kernel", UnitAttr, "gpu.kernel">
] # Attributions<"mb::hints::inputsOf($function_type.getValue())">.hints>;

// An id and a size in three dimensions for blocks and threads, and clusters.
def : OpHints<GPU_LaunchOp,
  Attributions<"mb::hints::indexTypes($_ctxt, $clusterSizeX ? 18 : 12)">.hints>;

def : OpHints<GPU_LaunchFuncOp, [
  PlainValueHint<"kernel", "::mlir::gpu::GPUFuncOp",
                 "mb::hints::kernelSymbol($0)">]>;

def : OpHints<GPU_GPUModuleOp, [EntryBlockHint<"bodyRegion">]>;

def : OpHints<GPU_BinaryOp, [
  DefaultHint<"offloadingHandler", "SelectObjectAttr::get($_ctxt, Attribute())">]>;

def : OpHints<GPU_AllReduceOp, [
  BlockArgumentsHint<"body", "SmallVector<Type>(2, $value.getType())">]>;

def : OpHints<GPU_ShuffleOp, [
  IntegerOperandHint<"offset", I32>, IntegerOperandHint<"width", I32>]>;

#ifdef MLIR_20_OR_LATER
def : OpHints<GPU_WarpExecuteOnLane0Op, WarpArguments>;
#endif

#ifdef MLIR_22_OR_LATER
def : Renamed<GPU_LaunchOp, "kernelFunc", "function">;
def : Renamed<GPU_LaunchOp, "kernelModule", "module">;
#endif

#endif // MLIR_BUILDERS_GPU_TD
