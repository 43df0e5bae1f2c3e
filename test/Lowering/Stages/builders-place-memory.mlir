// RUN: %for-ptx %s --builders-place-memory | FileCheck %s

// CHECK: gpu.func @k() workgroup(%{{.*}} : memref<8xf32, #gpu.address_space<workgroup>>
// CHECK-NEXT: memref.alloca() : memref<4xf32>
// CHECK-NEXT: gpu.return
gpu.module @m {
  gpu.func @k() kernel {
    %shared = memref.alloc() : memref<8xf32, #gpu.address_space<workgroup>>
    %own = memref.alloc() : memref<4xf32>
    memref.dealloc %own : memref<4xf32>
    gpu.return
  }
}
