// RUN: %for-ptx %s --builders-distribute-loops | FileCheck %s

// CHECK: gpu.thread_id x
// CHECK: scf.for
// CHECK: memref.store
// CHECK-NEXT: }
// CHECK-NEXT: gpu.barrier
gpu.module @m {
  gpu.func @k(%x: f32, %out: memref<9xf32>) kernel {
    scf.forall (%i) in (9) {
      memref.store %x, %out[%i] : memref<9xf32>
    } {mapping = [#gpu.thread<x>]}
    gpu.return
  }
}
