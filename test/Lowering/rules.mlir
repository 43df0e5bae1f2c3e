// Rules of CUDA and Vulkan that neither ptxas nor lavapipe enforces.

// REQUIRES: vulkan, spirv-val
// RUN: rm -rf %t && split-file %s %t
// DEFINE: %{spirv} = --lower-to-spirv="profile=%S/Inputs/device.json output-dir=%t" --verify-diagnostics -o /dev/null

// RUN: mlir-builder-opt %t/staged.mlir %{spirv}
// RUN: spirv-val --target-env vulkan1.3 %t/staged.spv
// RUN: spirv-dis %t/staged.spv | FileCheck %s --check-prefix=STAGED
// 24904 is AcquireRelease, of buffers and workgroup memory, with MakeAvailable and MakeVisible.
// STAGED: OpMemoryModel Logical Vulkan
// STAGED: OpAtomicIAdd %uint %{{.*}} %uint_5 %uint_24904
// STAGED: OpStore %{{.*}} NonPrivatePointer
// STAGED: OpControlBarrier %uint_2 %uint_2 %uint_24904
// STAGED: OpCooperativeMatrixLoadKHR {{.*}} NonPrivatePointer
// STAGED: OpCooperativeMatrixStoreKHR {{.*}} NonPrivatePointer

// RUN: mlir-builder-opt %t/plain.mlir %{spirv}
// RUN: spirv-val --target-env vulkan1.3 %t/plain.spv
// RUN: spirv-dis %t/plain.spv | FileCheck %s --check-prefix=PLAIN
// The device lacks shaderSubgroupExtendedTypes, so the f16 moves as a word.
// PLAIN: OpMemoryModel Logical GLSL450
// PLAIN: OpDecorate %k_arg_0 Coherent
// PLAIN: OpControlBarrier %uint_2 %uint_2 %uint_328
// PLAIN: OpGroupNonUniformShuffleXor %uint

// RUN: mlir-builder-opt %t/aligned.mlir --lower-to-ptx=output-dir=%t -o /dev/null
// RUN: FileCheck %s --check-prefix=ALIGNED < %t/aligned.ptx
// ALIGNED-DAG: .shared .align 32 .b8 {{.*}}[6];
// ALIGNED-DAG: .shared .align 32 .b8 {{.*}}[544];

// A row that MLIR's GPU dialect can't express is no reason to refuse a matmul.
// RUN: sed -e 's/"aType": "f16", "bType": "f16"/"aType": "bf16", "bType": "bf16"/' \
// RUN:   -e 's/"shaderInt8"/"shaderInt8", "shaderInt16"/' %S/Inputs/device.json > %t/bf16.json
// RUN: mlir-builder-opt %t/bf16.mlir --lower-to-spirv="profile=%t/bf16.json output-dir=%t" \
// RUN:   --verify-diagnostics -o /dev/null
// RUN: spirv-val --target-env vulkan1.3 %t/f_kernels.spv

//--- staged.mlir
!c = !gpu.mma_matrix<8x8xf32, "COp">
!tile = memref<8x8xf32, #gpu.address_space<workgroup>>
gpu.module @staged {
  gpu.func @k(%out: memref<8x8xf32>, %count: memref<i32>, %x: f32, %i: index) workgroup(%s: !tile) kernel {
    %one = arith.constant 1 : i32
    %old = memref.atomic_rmw addi %one, %count[] : (i32, memref<i32>) -> i32
    memref.store %x, %s[%i, %i] : !tile
    gpu.barrier
    %c = gpu.subgroup_mma_load_matrix %s[%i, %i] {leadDimension = 8 : index} : !tile -> !c
    gpu.subgroup_mma_store_matrix %c, %out[%i, %i] {leadDimension = 8 : index} : !c, memref<8x8xf32>
    gpu.return
  }
}

//--- plain.mlir
gpu.module @plain {
  gpu.func @k(%m: memref<256xf16>, %x: f16) kernel attributes {known_block_size = array<i32: 16, 1, 1>} {
    %t = gpu.thread_id x
    // expected-remark @+1 {{'index' has 32 bits, since Test GPU lacks the capability Int64}}
    %square = arith.muli %t, %t : index
    memref.store %x, %m[%square] : memref<256xf16>
    gpu.barrier
    %y = memref.load %m[%t] : memref<256xf16>
    %one = arith.constant 1 : i32
    %width = arith.constant 16 : i32
    %z, %valid = gpu.shuffle xor %y, %one, %width : f16
    memref.store %z, %m[%t] : memref<256xf16>
    gpu.return
  }
}

//--- aligned.mlir
!c = !gpu.mma_matrix<16x16xf16, "COp">
!small = memref<3xf16, #gpu.address_space<workgroup>>
!pool = memref<?xi8, #gpu.address_space<workgroup>>
!tile = memref<16x16xf16, #gpu.address_space<workgroup>>
gpu.module @aligned {
  gpu.func @k(%out: memref<16x16xf16>, %x: f16, %i: index, %j: index) workgroup(%small: !small) kernel {
    %c32 = arith.constant 32 : index
    %pool = gpu.dynamic_shared_memory : !pool
    %tile = memref.view %pool[%c32][] : !pool to !tile
    memref.store %x, %small[%i] : !small
    gpu.barrier
    %y = memref.load %small[%j] : !small
    memref.store %y, %tile[%i, %j] : !tile
    gpu.barrier
    %c = gpu.subgroup_mma_load_matrix %tile[%i, %i] {leadDimension = 16 : index} : !tile -> !c
    gpu.subgroup_mma_store_matrix %c, %out[%i, %i] {leadDimension = 16 : index} : !c, memref<16x16xf16>
    gpu.return
  }
}

//--- bf16.mlir
func.func @f(%a: memref<32x32xbf16>, %b: memref<32x32xbf16>, %c: memref<32x32xf32>) {
  // expected-remark @+1 {{won't use the matrix units: a !gpu.mma_matrix can't hold 'bf16'}}
  linalg.matmul ins(%a, %b : memref<32x32xbf16>, memref<32x32xbf16>) outs(%c : memref<32x32xf32>)
  return
}
