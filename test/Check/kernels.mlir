// A gpu.func is compared with a named function, and a difference is shown.

// REQUIRES: vulkan-device
// DEFINE: %{check} = mlir-builder-check %s --target=spirv
// RUN: rm -rf %t && mkdir %t && cd %t

// RUN: %{check} --reference=@in_place --grid=2 | FileCheck %s --check-prefix=RIGHT
// RUN: %{check} --entry=@times --reference=returned --grid=2 | FileCheck %s --check-prefix=RIGHT
// RIGHT: @times: spirv: right on {{.*}}: 8 values match, largest error 0;

// One block leaves the second row as it was.
// RUN: %npy x.npy '<f4' 2x4 1 2 3 4 5 6 7 8
// DEFINE: %{half} = %{check} --reference=@in_place --input=0:-1.5 --input=1:x.npy --input=2:-7
// RUN: %exits 1 %{half} | FileCheck %s --check-prefix=WRONG --match-full-lines
// WRONG:      @times: spirv: WRONG on {{.*}}, with seed 1; compared with @in_place on the CPU; 4 elements never written
// WRONG-NEXT:   argument 2: 4 of 8 f32 values differ, largest error 5
// WRONG-NEXT:     [1, 0]: got -7, expected -7.5
// WRONG-NEXT:     [1, 1]: got -7, expected -9
// WRONG-NEXT:     [1, 2]: got -7, expected -10.5
// WRONG-NEXT:     [1, 3]: got -7, expected -12
// RUN: %{half} --abs-tolerance=5
// RUN: %exits 1 %{half} --rel-tolerance=0.3 | grep '2 of 8 f32 values differ'

// The default tolerance lets rounding through, and not a lost digit.
// RUN: %exits 1 %{check} --reference=@through_bf16 --grid=2 | grep 'f32 values differ'

// No tolerance covers a write to what the reference only reads.
// RUN: %exits 1 %{check} --reference=@reversed --grid=2 --abs-tolerance=100 \
// RUN:   | FileCheck %s --check-prefix=INPUT
// INPUT: argument 2, which the reference does not change: 8 of 8 f32 values differ

// On lavapipe, the validation layer checks the bounds.
// RUN: %if lavapipe %{ %exits 1 %{check} --reference=@in_place --grid=3 | grep 'access out of bounds' %}

// A seed fixes the inputs, and the kept command repeats the run.
// DEFINE: %{kept} = %{check} --reference=@in_place --grid=2
// RUN: %{kept} --keep=a && %{kept} --keep=b --seed=1 && %{kept} --keep=c --seed=2
// RUN: cmp a/0/spirv0/input1.npy b/0/spirv0/input1.npy
// RUN: not cmp a/0/spirv0/input1.npy c/0/spirv0/input1.npy
// RUN: rm a/0/spirv0/output2.npy && bash a/0/spirv0/command
// RUN: cmp a/0/spirv0/output2.npy b/0/spirv0/output2.npy

// The mock driver runs nothing, which is a wrong result too.
// RUN: %exits 1 %with-mock-cuda MOCK_CUDA_DEVICES=2 mlir-builder-check %s \
// RUN:   --target=ptx --entry=times --reference=@in_place --grid=2 | FileCheck %s --check-prefix=CUDA
// CUDA: @times: ptx: right on the simulator
// CUDA: @times: ptx: WRONG on Mock GPU 100 (sm_86)
// CUDA: @times: ptx: WRONG on Mock GPU 101 (sm_86)

!buffer = memref<2x4xf32>
!tensor = tensor<2x4xf32>

gpu.module @kernels {
  gpu.func @times(%factor: f32, %x: !buffer, %y: !buffer) kernel
      attributes {known_block_size = array<i32: 4, 1, 1>} {
    %i = gpu.block_id x
    %j = gpu.thread_id x
    %0 = memref.load %x[%i, %j] : !buffer
    %1 = arith.mulf %0, %factor : f32
    memref.store %1, %y[%i, %j] : !buffer
    gpu.return
  }
}

func.func @in_place(%factor: f32, %x: !buffer, %y: !buffer) {
  linalg.map ins(%x : !buffer) outs(%y : !buffer) (%0: f32, %old: f32) {
    %1 = arith.mulf %0, %factor : f32
    linalg.yield %1 : f32
  }
  return
}

func.func @reversed(%factor: f32, %x: !buffer, %y: !buffer) {
  call @in_place(%factor, %y, %x) : (f32, !buffer, !buffer) -> ()
  return
}

func.func @returned(%factor: f32, %x: !tensor) -> !tensor {
  %factors = tensor.splat %factor : !tensor
  %0 = arith.mulf %x, %factors : !tensor
  return %0 : !tensor
}

func.func @through_bf16(%factor: f32, %x: !tensor) -> !tensor {
  %0 = call @returned(%factor, %x) : (f32, !tensor) -> !tensor
  %1 = arith.truncf %0 : !tensor to tensor<2x4xbf16>
  %2 = arith.extf %1 : tensor<2x4xbf16> to !tensor
  return %2 : !tensor
}
