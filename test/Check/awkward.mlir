// What MLIR's own passes can't take to the CPU, and what a launch can't pass as it is.

// REQUIRES: vulkan-device
// RUN: mlir-builder-check %s --target=spirv 2>&1 | FileCheck %s --implicit-check-not=spirv:
// RUN: mlir-builder-check %s --target=ptx --entry=odd_scalars

// CHECK: @odd_scalars: spirv: right
func.func @odd_scalars(%x: i4, %y: i2, %bit: i1, %a: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.map ins(%a : tensor<8xi32>) outs(%a : tensor<8xi32>) (%v: i32, %unused: i32) {
    %wide_x = arith.extsi %x : i4 to i32
    %wide_y = arith.extui %y : i2 to i32
    %product = arith.muli %v, %wide_x : i32
    %sum = arith.addi %product, %wide_y : i32
    %difference = arith.subi %product, %wide_y : i32
    %chosen = arith.select %bit, %sum, %difference : i32
    linalg.yield %chosen : i32
  }
  return %0 : tensor<8xi32>
}

// CHECK: @ns::it's "so": spirv: right
func.func @"ns::it's \22so\22"(%a: tensor<8xf32>) -> tensor<8xf32> {
  %0 = math.absf %a : tensor<8xf32>
  return %0 : tensor<8xf32>
}

// CHECK: @two_dynamic_sizes: spirv: right
func.func @two_dynamic_sizes(%a: memref<?xf32> {mlir_builders.shape = "12"},
                             %out: memref<?x?xf32> {mlir_builders.shape = "3x4"}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %out, %c0 : memref<?x?xf32>
  %columns = memref.dim %out, %c1 : memref<?x?xf32>
  %square = memref.expand_shape %a [[0, 1]] output_shape [%rows, %columns]
      : memref<?xf32> into memref<?x?xf32>
  linalg.abs ins(%square : memref<?x?xf32>) outs(%out : memref<?x?xf32>)
  return
}

// CHECK: @mixed_contraction: spirv: right
func.func @mixed_contraction(%a: memref<4x8xi8>, %b: memref<8xi8>, %c: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %rows = vector.load %a[%c1, %c0] : memref<4x8xi8>, vector<2x8xi8>
    %column = vector.load %b[%c0] : memref<8xi8>, vector<8xi8>
    %start = vector.load %c[%c0] : memref<2xi32>, vector<2xi32>
    %sums = vector.contract {
      indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>,
                       affine_map<(m, k) -> (m)>],
      iterator_types = ["parallel", "reduction"]
    } %rows, %column, %start : vector<2x8xi8>, vector<8xi8> into vector<2xi32>
    vector.store %sums, %c[%c0] : memref<2xi32>, vector<2xi32>
    vector.store %rows, %a[%c0, %c0] : memref<4x8xi8>, vector<2x8xi8>
    gpu.terminator
  }
  return
}

// RUN: sed 's/%%a\[%%c1, %%c0\]/%%a[%%c1, %%c1]/' %s > %t.mlir
// RUN: not mlir-builder-check %t.mlir --target=spirv --entry=mixed_contraction 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BOUNDS
// BOUNDS: error: {{.*}}index 8
