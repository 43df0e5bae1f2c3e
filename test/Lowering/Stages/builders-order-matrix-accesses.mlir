// RUN: %for-ptx %s --builders-order-matrix-accesses | FileCheck %s

// CHECK: memref.alloc() : memref<256xf32, #gpu.address_space<workgroup>>
// CHECK: gpu.subgroup_mma_load_matrix {{.*}}leadDimension = 16
// CHECK: nvvm.bar.warp.sync
// CHECK-NEXT: gpu.subgroup_mma_store_matrix
// CHECK: nvvm.bar.warp.sync
!m = !gpu.mma_matrix<16x16xf32, "COp">
gpu.module @m {
  gpu.func @k(%a: memref<256xf32>, %i: index) kernel
      attributes {known_block_size = array<i32: 32, 1, 1>} {
    %x = gpu.subgroup_mma_load_matrix %a[%i] {leadDimension = 0 : index} : memref<256xf32> -> !m
    gpu.subgroup_mma_store_matrix %x, %a[%i] {leadDimension = 16 : index} : !m, memref<256xf32>
    gpu.return
  }
}
