// RUN: %for-ptx %s --builders-convert-to-nvvm | FileCheck %s

// CHECK: llvm.func @k(%{{.*}}: !llvm.ptr, %{{.*}}: f32)
// CHECK: nvvm.read.ptx.sreg.tid.x
// CHECK: llvm.fma
gpu.module @m {
  gpu.func @k(%a: memref<8xf32>, %x: f32) kernel {
    %t = gpu.thread_id x
    %y = math.fma %x, %x, %x : f32
    memref.store %y, %a[%t] : memref<8xf32>
    gpu.return
  }
}
