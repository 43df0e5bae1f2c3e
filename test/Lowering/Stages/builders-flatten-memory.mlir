// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-flatten-memory | FileCheck %s

// CHECK: gpu.func @k(%[[A:.*]]: memref<12xf32, #spirv.storage_class<StorageBuffer>>,
// CHECK: %[[AT:.*]] = arith.constant 9 : index
// CHECK: memref.store %{{.*}}, %[[A]][%[[AT]]]
gpu.module @m {
  gpu.func @k(%a: memref<3x4xf32>, %x: f32) kernel {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    memref.store %x, %a[%c2, %c1] : memref<3x4xf32>
    gpu.return
  }
}
