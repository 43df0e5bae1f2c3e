// What the PTX must say, though the numbers on the simulator wouldn't show it.

// RUN: rm -rf %t && mlir-builder-opt %s --lower-to-ptx=output-dir=%t -o /dev/null
// RUN: FileCheck %s < %t/m.ptx

!shared = memref<256xi8, #gpu.address_space<workgroup>>
gpu.module @m {
  // CHECK-LABEL: .entry aligned(
  // CHECK-DAG: .local .align 128
  // CHECK-DAG: .shared .align 256
  gpu.func @aligned(%i: index, %j: index, %x: i8, %out: memref<i8>) kernel {
    %own = memref.alloca() {alignment = 128} : memref<256xi8>
    %both = memref.alloca() {alignment = 256} : !shared
    memref.store %x, %own[%i] : memref<256xi8>
    %y = memref.load %own[%j] : memref<256xi8>
    memref.store %y, %both[%i] : !shared
    %z = memref.load %both[%j] : !shared
    memref.store %z, %out[] : memref<i8>
    gpu.return
  }

  // CHECK-LABEL: .entry root(
  // CHECK: sqrt.rn.f32
  gpu.func @root(%x: f32, %out: memref<f32>) kernel {
    %y = math.sqrt %x : f32
    memref.store %y, %out[] : memref<f32>
    gpu.return
  }
}
