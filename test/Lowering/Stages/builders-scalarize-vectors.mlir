// RUN: %for-ptx %s --builders-scalarize-vectors | FileCheck %s

// CHECK-COUNT-2: memref.load
// CHECK-COUNT-2: arith.negf %{{.*}} : f32
// CHECK-COUNT-2: memref.store
// CHECK-NOT: vector
gpu.module @m {
  gpu.func @k(%a: memref<8xf32>, %i: index) kernel {
    %x = vector.load %a[%i] : memref<8xf32>, vector<2xf32>
    %y = arith.negf %x : vector<2xf32>
    vector.store %y, %a[%i] : memref<8xf32>, vector<2xf32>
    gpu.return
  }
}
