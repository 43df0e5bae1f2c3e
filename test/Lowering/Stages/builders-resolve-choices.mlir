// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-resolve-choices | FileCheck %s

// CHECK: gpu.func @k(%[[A:.*]]: memref<f32>, %[[B:.*]]: memref<f32>,
// CHECK: arith.select {{.*}} : index
// CHECK: scf.if
// CHECK-NEXT: memref.store %{{.*}}, %[[A]][]
// CHECK-NEXT: else
// CHECK-NEXT: memref.store %{{.*}}, %[[B]][]
gpu.module @m {
  gpu.func @k(%a: memref<f32>, %b: memref<f32>, %first: i1, %x: f32) kernel {
    %chosen = arith.select %first, %a, %b : memref<f32>
    memref.store %x, %chosen[] : memref<f32>
    gpu.return
  }
}
