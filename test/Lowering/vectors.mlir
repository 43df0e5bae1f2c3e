// Vector ops of any length become SPIR-V that Vulkan takes.

// REQUIRES: vulkan, spirv-val
// RUN: rm -rf %t
// RUN: mlir-builder-opt %s --lower-to-spirv="profile=%S/Inputs/device.json output-dir=%t" -o /dev/null
// RUN: spirv-val --target-env vulkan1.3 %t/m.spv
// RUN: spirv-dis %t/m.spv | FileCheck %s

// CHECK: %largest_square = OpFunction
// CHECK-COUNT-4: OpGroupNonUniformShuffleXor
// CHECK: %copy_four = OpFunction
// CHECK-NOT: OpBitcast
// CHECK-COUNT-4: OpStore

!row = memref<48xf32>
gpu.module @m {
  gpu.func @largest_square(%in: !row, %squares: !row, %largest: memref<1xf32>) kernel {
    %lane = gpu.thread_id x
    %first = arith.constant 0 : index
    %pad = arith.constant 0.0 : f32
    gpu.warp_execute_on_lane_0(%lane)[16] {
      %x = vector.transfer_read %in[%first], %pad : !row, vector<48xf32>
      %y = arith.mulf %x, %x : vector<48xf32>
      vector.transfer_write %y, %squares[%first] : vector<48xf32>, !row
      %top = vector.reduction <maxnumf>, %y : vector<48xf32> into f32
      %one = vector.broadcast %top : f32 to vector<1xf32>
      vector.transfer_write %one, %largest[%first] : vector<1xf32>, memref<1xf32>
    }
    gpu.return
  }
  gpu.func @copy_four(%from: !row, %to: !row, %offset: i32) kernel {
    %i = arith.index_cast %offset : i32 to index
    %x = vector.load %from[%i] : !row, vector<4xf32>
    vector.store %x, %to[%i] : !row, vector<4xf32>
    gpu.return
  }
}
