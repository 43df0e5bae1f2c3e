// A function is compared with itself on the CPU.

// REQUIRES: vulkan-device
// RUN: mlir-builder-check %s --target=spirv 2>&1 | FileCheck %s --implicit-check-not=spirv:
// RUN: mlir-builder-opt %s --emit-bytecode | mlir-builder-check - --target=spirv --entry=exp \
// RUN:   | FileCheck %s --check-prefix=ONE --implicit-check-not=spirv:
// ONE: @exp: spirv: right

// CHECK: @matmul: spirv: right on {{.*}}: 512 values match
func.func @matmul(%a: tensor<16x48xf16>, %b: tensor<48x32xf16>, %c: tensor<16x32xf32>)
    -> tensor<16x32xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<16x48xf16>, tensor<48x32xf16>)
      outs(%c : tensor<16x32xf32>) -> tensor<16x32xf32>
  return %0 : tensor<16x32xf32>
}

// It has the name of a function that the CPU's side calls.
// CHECK: @exp: spirv: right on {{.*}}: 18 values match
func.func @exp(%x: tensor<9xf32> {mlir_builders.input = "0.5..2"})
    -> (tensor<9xf32>, tensor<9xf32>) {
  %0 = math.exp %x : tensor<9xf32>
  %1 = math.rsqrt %x : tensor<9xf32>
  return %0, %1 : tensor<9xf32>, tensor<9xf32>
}

// RUN: mlir-builder-check %s --target=spirv --entry=exp --input=0:nan | grep '18 values match (18 are NaN)'

// CHECK: @fill: spirv: right on {{.*}}: 15 values match, largest error 0;
func.func @fill(%x: f32, %out: memref<3x5xf32>) {
  linalg.fill ins(%x : f32) outs(%out : memref<3x5xf32>)
  return
}

// CHECK: @launch: spirv: right on {{.*}}: 24 values match, largest error 0;
func.func @launch(%out: memref<2x3x4xi32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c2)
             threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c3, %sz = %c1) {
    %y = gpu.thread_id y
    %z = gpu.global_id z
    %row = arith.muli %y, %sx : index
    %at = arith.addi %row, %z : index
    %added = arith.index_cast %at : index to i32
    %old = memref.load %out[%bz, %ty, %tx] : memref<2x3x4xi32>
    %new = arith.addi %old, %added : i32
    memref.store %new, %out[%bz, %ty, %tx] : memref<2x3x4xi32>
    gpu.terminator
  }
  return
}

// CHECK: remark: to keep this within bounds, the seeded integers are from 0 to 10
// CHECK: @lookup: spirv: right on {{.*}}: 40 values match
func.func @lookup(%table: tensor<11xf32>, %keys: tensor<40xi32>) -> tensor<40xf32> {
  %empty = tensor.empty() : tensor<40xf32>
  %0 = linalg.map ins(%keys : tensor<40xi32>) outs(%empty : tensor<40xf32>) (%key: i32, %old: f32) {
    %at = arith.index_cast %key : i32 to index
    %value = tensor.extract %table[%at] : tensor<11xf32>
    linalg.yield %value : f32
  }
  return %0 : tensor<40xf32>
}

// 37 bytes are no whole number of words, and the kernel counts them by the buffer's length.
// CHECK: @count: spirv: right on {{.*}}: 1 values match
func.func @count(%bytes: tensor<?xi8>, %more: index) -> index {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %bytes, %c0 : tensor<?xi8>
  %sum = arith.addi %size, %more : index
  return %sum : index
}

// CHECK: @transpose: spirv: right on {{.*}}: 15 values match
func.func @transpose(%x: memref<?x?xbf16> {mlir_builders.shape = "3x5"},
                     %y: memref<?x?xbf16> {mlir_builders.shape = "5x3"}) {
  linalg.transpose ins(%x : memref<?x?xbf16>) outs(%y : memref<?x?xbf16>) permutation = [1, 0]
  return
}

// CHECK: @softmax: spirv: right on {{.*}}: 28 values match, largest
func.func @softmax(%x: memref<4x7xf32>, %y: memref<4x7xf32>) {
  linalg.softmax dimension(1) ins(%x : memref<4x7xf32>) outs(%y : memref<4x7xf32>)
  return
}
