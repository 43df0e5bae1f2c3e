// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-simplify-control-flow | FileCheck %s

// CHECK: scf.while
// CHECK-NEXT: arith.cmpi slt
// CHECK: arith.cmpi eq
// CHECK-NEXT: scf.if
// CHECK-NEXT: gpu.barrier
gpu.module @m {
  gpu.func @k(%from: index, %to: index, %step: index) kernel {
    scf.for %i = %from to %to step %step {
      scf.index_switch %i
      case 2 {
        gpu.barrier
        scf.yield
      }
      default {
      }
    }
    gpu.return
  }
}
