// Every chip that --lower-to-ptx names gets PTX for that chip, which ptxas takes.

// RUN: rm -rf %t && %python %S/Inputs/chips.py %s %t %if ptxas %{ ptxas %} | FileCheck %s

// CHECK:          sm_75: .target sm_75, wmma
// CHECK-COUNT-21: [[CHIP:sm_.*]]: .target [[CHIP]], wmma
// CHECK:          sm_121f: .target sm_121f, wmma

!c = !gpu.mma_matrix<16x16xf32, "COp">
gpu.module @m {
  gpu.func @fill(%value: f32, %out: memref<16x16xf32>) kernel {
    %zero = arith.constant 0 : index
    %c = gpu.subgroup_mma_constant_matrix %value : !c
    gpu.subgroup_mma_store_matrix %c, %out[%zero, %zero] {leadDimension = 16 : index} : !c, memref<16x16xf32>
    gpu.return
  }
}
