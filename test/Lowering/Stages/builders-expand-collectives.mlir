// RUN: %for-ptx %s --builders-expand-collectives | FileCheck %s

// CHECK-COUNT-5: arith.addi
// CHECK-NOT: gpu.subgroup_reduce
gpu.module @m {
  gpu.func @k(%x: i32) kernel
      attributes {known_block_size = array<i32: 32, 1, 1>} {
    %sum = gpu.subgroup_reduce add %x : (i32) -> i32
    gpu.return
  }
}
