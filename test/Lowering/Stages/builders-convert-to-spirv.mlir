// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-convert-to-spirv | FileCheck %s

// CHECK: spirv.module {{.*}} attributes {mlir_builders.source = "m"}
// CHECK: spirv.mlir.selection
// CHECK: spirv.FMul {{.*}} {no_contraction}
// CHECK: gpu.module @m
gpu.module @m {
  gpu.func @k(%x: f32, %n: i32) kernel
      attributes {known_block_size = array<i32: 8, 1, 1>} {
    %positive = arith.cmpi sgt, %n, %n : i32
    scf.if %positive {
      %y = arith.mulf %x, %x : f32
    }
    gpu.return
  }
}
