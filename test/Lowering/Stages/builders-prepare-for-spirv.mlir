// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-prepare-for-spirv --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s

// CHECK-NOT: cf.assert
// CHECK: memref.generic_atomic_rmw
// CHECK: arith.addf
gpu.module @m {
  gpu.func @k(%a: memref<f32>, %x: f32, %ok: i1) kernel {
    // expected-remark @below {{SPIR-V can't stop a kernel}}
    cf.assert %ok, "no"
    %old = memref.atomic_rmw addf %x, %a[] : (f32, memref<f32>) -> f32
    gpu.return
  }
}
