// Without a profile, and without Vulkan, the module's own target serves.

// RUN: rm -rf %t && mlir-builder-opt %s --lower-to-spirv=output-dir=%t | FileCheck %s
// RUN: mlir-translate --deserialize-spirv --no-implicit-module %t/m.spv | FileCheck %s --check-prefix=SPIRV

// CHECK: gpu.binary @m
// SPIRV: spirv.module Logical GLSL450 requires #spirv.vce<v1.5,
// SPIRV: spirv.GlobalVariable {{.*}} Workgroup>
// SPIRV: spirv.ControlBarrier
// SPIRV: spirv.GL.Floor
// SPIRV: spirv.ExecutionMode @reverse "LocalSize", 4, 1, 1

!shared = memref<4xf32, #gpu.address_space<workgroup>>
module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.5, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @m {
    gpu.func @reverse(%data: memref<4xf32>) workgroup(%shared: !shared) kernel
        attributes {known_block_size = array<i32: 4, 1, 1>} {
      %thread = gpu.thread_id x
      %mirror = affine.apply affine_map<(i) -> (3 - i)>(%thread)
      %mine = memref.load %data[%thread] : memref<4xf32>
      memref.store %mine, %shared[%thread] : !shared
      gpu.barrier
      %theirs = memref.load %shared[%mirror] : !shared
      %whole = math.floor %theirs : f32
      memref.store %whole, %data[%thread] : memref<4xf32>
      gpu.return
    }
  }
}
