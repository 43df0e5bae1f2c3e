// RUN: %for-ptx %s --builders-prepare-for-ptx | FileCheck %s

// CHECK: scf.while
// CHECK: arith.mulf
// CHECK: llvm.cmpxchg
gpu.module @m {
  gpu.func @k(%a: memref<f32>, %x: f32) kernel {
    %old = memref.atomic_rmw mulf %x, %a[] : (f32, memref<f32>) -> f32
    gpu.return
  }
}
