// A matrix of bf16 needs a capability that MLIR doesn't deduce.

// REQUIRES: vulkan, spirv-val
// RUN: rm -rf %t && mkdir %t
// RUN: sed -e 's/"aType": "f16", "bType": "f16"/"aType": "bf16", "bType": "bf16"/' \
// RUN:   -e 's/"shaderInt8"/"shaderBFloat16Type", "shaderBFloat16CooperativeMatrix"/' \
// RUN:   %S/Inputs/device.json > %t/device.json
// RUN: mlir-builder-opt %s --lower-to-spirv="profile=%t/device.json output-dir=%t" -o /dev/null
// RUN: spirv-val --target-env vulkan1.3 %t/m.spv

!buffer = !spirv.ptr<!spirv.struct<(!spirv.array<128 x bf16, stride=2> [0]), Block>, StorageBuffer>
!element = !spirv.ptr<bf16, StorageBuffer>
!matrix = !spirv.coopmatrix<8x16xbf16, Subgroup, MatrixA>
spirv.module @m Logical Vulkan {
  spirv.GlobalVariable @tile bind(0, 0) : !buffer
  spirv.func @turn() "None" {
    %first = spirv.Constant 0 : i32
    %rows = spirv.Constant 8 : i32
    %columns = spirv.Constant 16 : i32
    %whole = spirv.mlir.addressof @tile : !buffer
    %start = spirv.AccessChain %whole[%first, %first] : !buffer, i32, i32 -> !element
    %m = spirv.KHR.CooperativeMatrixLoad %start, %columns, <RowMajor> : !element, i32 -> !matrix
    spirv.KHR.CooperativeMatrixStore %start, %m, %rows, <ColumnMajor> : !element, !matrix, i32
    spirv.Return
  }
  // Nor does this list the buffer, as it must.
  spirv.EntryPoint "GLCompute" @turn
  spirv.ExecutionMode @turn "LocalSize", 16, 1, 1
}
