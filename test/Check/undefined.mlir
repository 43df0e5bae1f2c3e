// A reference is undefined if an active lane is out of bounds, and only then.

// RUN: %exits 2 mlir-builder-check %s --against=%s > %t.log
// RUN: FileCheck %s < %t.log
// With one lane fewer, each access is within bounds.
// RUN: sed 's/constant_mask \[4\]/constant_mask [3]/' %s > %t.mlir
// RUN: mlir-builder-check %t.mlir --against=%t.mlir --entry=gather --entry=scatter --entry=masked_load \
// RUN:   --entry=compress --entry=transfer

!m = memref<20xf32>
!v = vector<4xf32>
!mask = vector<4xi1>

// CHECK: error: on the CPU, @gather uses the index 20 where the size is 20
func.func @gather(%m: !m) -> !v {
  %at = arith.constant 17 : index
  %mask = vector.constant_mask [4] : !mask
  %v = arith.constant dense<7.0> : !v
  %offsets = vector.step : vector<4xindex>
  %0 = vector.gather %m[%at][%offsets], %mask, %v : !m, vector<4xindex>, !mask, !v into !v
  return %0 : !v
}

// CHECK: error: on the CPU, @scatter uses the index 20 where the size is 20
func.func @scatter(%m: !m) {
  %at = arith.constant 17 : index
  %mask = vector.constant_mask [4] : !mask
  %v = arith.constant dense<7.0> : !v
  %offsets = vector.step : vector<4xindex>
  vector.scatter %m[%at][%offsets], %mask, %v : !m, vector<4xindex>, !mask, !v
  return
}

// CHECK: error: on the CPU, @masked_load uses the index 20 where the size is 20
func.func @masked_load(%m: !m) -> !v {
  %at = arith.constant 17 : index
  %mask = vector.constant_mask [4] : !mask
  %v = arith.constant dense<7.0> : !v
  %0 = vector.maskedload %m[%at], %mask, %v : !m, !mask, !v into !v
  return %0 : !v
}

// CHECK: error: on the CPU, @compress uses the index 20 where the size is 20
func.func @compress(%m: !m) {
  %at = arith.constant 17 : index
  %mask = vector.constant_mask [4] : !mask
  %v = arith.constant dense<7.0> : !v
  vector.compressstore %m[%at], %mask, %v : !m, !mask, !v
  return
}

// CHECK: error: on the CPU, @transfer uses the index 20 where the size is 20
func.func @transfer(%m: !m) {
  %at = arith.constant 17 : index
  %mask = vector.constant_mask [4] : !mask
  %v = arith.constant dense<7.0> : !v
  vector.transfer_write %v, %m[%at], %mask {in_bounds = [true]} : !v, !m
  return
}

// CHECK: error: on the CPU, @reinterpret is undefined here: the view reaches outside its allocation
func.func @reinterpret(%m: !m) -> f32 {
  %view = memref.reinterpret_cast %m to offset: [0], sizes: [30], strides: [1] : !m to memref<30xf32>
  %0 = affine.load %view[20] : memref<30xf32>
  return %0 : f32
}

// CHECK: error: on the CPU, @after_free leaves result 0 undefined
func.func @after_free(%x: f32) -> f32 {
  %m = memref.alloc() : memref<f32>
  memref.store %x, %m[] : memref<f32>
  memref.dealloc %m : memref<f32>
  %0 = memref.load %m[] : memref<f32>
  return %0 : f32
}

// CHECK: remark: to keep the results defined, the seeded integers are from 0 to 7
// CHECK: @shift: cpu: right
func.func @shift(%x: tensor<20xi8>, %by: tensor<20xi8>) -> tensor<20xi8> {
  %0 = arith.shli %x, %by : tensor<20xi8>
  return %0 : tensor<20xi8>
}

// CHECK: remark: to keep the results defined, the seeded integers are from 0 to 7
// CHECK: @position: cpu: right
func.func @position(%x: vector<8xf32>, %at: index) -> f32 {
  %0 = vector.extract %x[%at] : f32 from vector<8xf32>
  return %0 : f32
}

// CHECK: error: @calls_out can't run, because @elsewhere has no body and is not in the C library
func.func private @elsewhere(f32) -> f32
func.func @calls_out(%x: f32) -> f32 {
  %0 = call @elsewhere(%x) : (f32) -> f32
  return %0 : f32
}

// CHECK: error: on the CPU, @returned_view is undefined here: the view reaches outside its allocation
func.func @returned_view(%m: !m) -> memref<30xf32> {
  %view = memref.reinterpret_cast %m to offset: [0], sizes: [30], strides: [1] : !m to memref<30xf32>
  return %view : memref<30xf32>
}

// The checks themselves must not use up the stack.
// CHECK: @long_loop: cpu: right
func.func @long_loop(%m: memref<?x?x?xf32>, %x: f32 {mlir_builders.input = "3"}) {
  affine.for %i = 0 to 200000 {
    affine.store %x, %m[0, 0, 0] : memref<?x?x?xf32>
  }
  return
}
