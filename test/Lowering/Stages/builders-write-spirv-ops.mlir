// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-write-spirv-ops | FileCheck %s

// CHECK: spirv.AtomicIAdd <Device> <AcquireRelease|UniformMemory|WorkgroupMemory>
// CHECK: spirv.ControlBarrier {{.*}}<AcquireRelease|UniformMemory|WorkgroupMemory>
!buffer = memref<8xi32, #spirv.storage_class<StorageBuffer>>
gpu.module @m {
  gpu.func @k(%a: !buffer, %i: index, %x: i32) kernel {
    %old = memref.atomic_rmw addi %x, %a[%i] : (i32, !buffer) -> i32
    gpu.barrier
    gpu.return
  }
}
