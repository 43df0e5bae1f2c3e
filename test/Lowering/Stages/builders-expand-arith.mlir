// RUN: %for-ptx %s --builders-expand-arith | FileCheck %s

// CHECK: arith.divsi
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.subi
// CHECK: arith.extf %{{.*}} : f8E5M2 to f32
// CHECK: arith.addf %{{.*}} : f32
// CHECK: arith.truncf %{{.*}} : f32 to f8E5M2
gpu.module @m {
  gpu.func @k(%i: i32, %j: i32, %x: f8E5M2) kernel {
    %rest = arith.remsi %i, %j : i32
    %sum = arith.addf %x, %x : f8E5M2
    gpu.return
  }
}
