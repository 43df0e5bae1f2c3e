// A function's kernels all take its arguments in order, then its temporaries.

// RUN: rm -rf %t && mlir-builder-opt %s --lower-to-ptx=output-dir=%t -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: FileCheck %s --check-prefix=PLAN --match-full-lines < %t/chain_kernels.launch
// RUN: FileCheck %s --check-prefix=LARGE --match-full-lines < %t/large_kernels.launch

// The host code that is left goes on to LLVM IR.
// RUN: mlir-builder-opt %t.mlir --lower-to-llvm=output-dir=%t -o /dev/null
// RUN: FileCheck %s --check-prefix=HOST < %t/host.ll
// HOST-LABEL: define void @chain(
// HOST: call ptr @mgpuMemAlloc(
// HOST-COUNT-2: call void @mgpuLaunchKernel(
// HOST: call void @mgpuMemFree(

// CHECK: gpu.binary @copy_kernels
// CHECK: func @copy(%[[TO:.*]]: memref<f32>, %[[UNUSED:.*]]: i32, %[[FROM:.*]]: memref<f32>)
// CHECK: gpu.launch_func @copy_kernels::@copy_0
// CHECK-SAME: args(%[[TO]] : memref<f32>, %[[UNUSED]] : i32, %[[FROM]] : memref<f32>)
func.func @copy(%to: memref<f32>, %unused: i32, %from: memref<f32>) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
             threads(%tx, %ty, %tz) in (%sx = %one, %sy = %one, %sz = %one) {
    %value = memref.load %from[] : memref<f32>
    memref.store %value, %to[] : memref<f32>
    gpu.terminator
  }
  return
}

// CHECK: func @chain(%[[IN:.*]]: memref<10x20xf16>, %[[OUT:.*]]: memref<20x10xf16>)
// CHECK: %[[TEMP:.*]] = gpu.alloc
// CHECK-COUNT-2: gpu.launch_func {{.*}} args(%[[IN]] : {{.*}}, %[[OUT]] : {{.*}}, %[[TEMP]] :
// CHECK: gpu.dealloc %[[TEMP]]
// PLAN:      --scratch=400
// PLAN-NEXT: --launch=chain_0:4,1,1
// PLAN-NEXT: --launch=chain_1:4,1,1
func.func @chain(%x: tensor<10x20xf16>) -> tensor<20x10xf16> {
  %square = arith.mulf %x, %x : tensor<10x20xf16>
  %empty = tensor.empty() : tensor<20x10xf16>
  %result = linalg.transpose ins(%square : tensor<10x20xf16>) outs(%empty : tensor<20x10xf16>) permutation = [1, 0]
  return %result : tensor<20x10xf16>
}

// A Vulkan device need not take more than 65535 blocks in one dimension.
// LARGE: --launch=large_0:32768,2,1
func.func @large(%value: f32, %out: memref<2048x2048xf32>) {
  linalg.fill ins(%value : f32) outs(%out : memref<2048x2048xf32>)
  return
}
