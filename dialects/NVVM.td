// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hints for the nvvm dialect: the shape, types and layouts of the MMA ops.

#ifndef MLIR_BUILDERS_NVVM_TD
#define MLIR_BUILDERS_NVVM_TD

include "mlir-builders/Ops/NVVM.td"
include "ShippedHints.td"

def : DialectBuildersByName<"nvvm", ["mlir-builders/Hints/NVVM.h"]>;

defvar MmaShapeAndTypes = [
  AlsoTakesHint<"shape", "::llvm::ArrayRef<int64_t>",
                "mb::hints::mmaShape($_ctxt, $0)">,
  DefaultHint<"multiplicandAPtxType", "mb::hints::mmaTypeOf($operandA)">,
  DefaultHint<"multiplicandBPtxType", "mb::hints::mmaTypeOf($operandB)">,
];

def : HintsFor<"nvvm.mma.sync", !listconcat(MmaShapeAndTypes, [
  DefaultHint<"layoutA", "MMALayoutAttr::get($_ctxt, MMALayout::row)">,
  DefaultHint<"layoutB", "MMALayoutAttr::get($_ctxt, MMALayout::col)">])>;

foreach op = ["nvvm.mma.sp.sync", "nvvm.mma.block_scale",
              "nvvm.mma.sp.block_scale"] in
  def : HintsSince<22, op, "", MmaShapeAndTypes>;

def : HintsSince<22, "nvvm.mma.sp.block_scale", "", [
  DefaultHint<"orderedMetadata", "$_builder.getUnitAttr()">]>;

def : RenamedIn<"nvvm.convert.bf16x2.to.f8x2", "a", "src">;

#endif // MLIR_BUILDERS_NVVM_TD
