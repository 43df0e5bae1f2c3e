// RUN: %for-ptx %s --builders-emulate-types | FileCheck %s

// CHECK: gpu.func @k(%[[A:.*]]: memref<i8>)
// CHECK: %[[ONE:.*]] = arith.constant 60 : i8
// CHECK: memref.store %[[ONE]], %[[A]][]
gpu.module @m {
  gpu.func @k(%a: memref<f8E5M2>) kernel {
    %one = arith.constant 1.0 : f8E5M2
    memref.store %one, %a[] : memref<f8E5M2>
    gpu.return
  }
}
