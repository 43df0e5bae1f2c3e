// RUN: %for-ptx %s --builders-pass-sizes | FileCheck %s

// CHECK: gpu.func @k(%[[A:.*]]: memref<1xf32>, %[[N:.*]]: index)
// CHECK: memref.reinterpret_cast %[[A]] to offset: [0], sizes: [%[[N]], 4], strides: [4, 1]
gpu.module @m {
  gpu.func @k(%a: memref<?x4xf32>) kernel {
    gpu.return
  }
}
