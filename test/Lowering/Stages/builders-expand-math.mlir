// RUN: %for-ptx %s --builders-expand-math | FileCheck %s

// CHECK: %[[ROOT:.*]] = math.sqrt
// CHECK: %[[SAFE:.*]] = arith.select %{{.*}}, %{{.*}}, %[[ROOT]]
// CHECK: arith.divf %{{.*}}, %[[SAFE]]
// CHECK-NOT: math.rsqrt
gpu.module @m {
  gpu.func @k(%x: f32) kernel {
    %y = math.rsqrt %x : f32
    gpu.return
  }
}
