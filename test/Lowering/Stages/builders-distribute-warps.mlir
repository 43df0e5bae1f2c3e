// RUN: %for-ptx %s --builders-distribute-warps | FileCheck %s

// CHECK-NOT: gpu.warp_execute_on_lane_0
// CHECK: vector.transfer_read {{.*}} vector<2xf32>
// CHECK: vector.transfer_write {{.*}} vector<2xf32>
gpu.module @m {
  gpu.func @k(%a: memref<64xf32>, %b: memref<64xf32>) kernel {
    %c0 = arith.constant 0 : index
    %zero = arith.constant 0.0 : f32
    %lane = gpu.lane_id
    gpu.warp_execute_on_lane_0(%lane)[32] {
      %x = vector.transfer_read %a[%c0], %zero : memref<64xf32>, vector<64xf32>
      vector.transfer_write %x, %b[%c0] : vector<64xf32>, memref<64xf32>
    }
    gpu.return
  }
}
