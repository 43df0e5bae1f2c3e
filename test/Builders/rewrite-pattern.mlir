// The example rewrites where the new op verifies, and leaves the rest alone.

// REQUIRES: mlir-22-or-later
// RUN: rewrite-pattern %s 2>&1 | FileCheck %s --implicit-check-not=error

// CHECK-LABEL: func @rank_reducing
// CHECK-NEXT: tensor.extract_slice %arg0[%arg1, 0] [1, 4] [1, 2] {mine} : tensor<8x8xf32> to tensor<4xf32>
// CHECK-NEXT: return
func.func @rank_reducing(%t: tensor<8x8xf32>, %i: index) -> tensor<4xf32> {
  %cast = tensor.cast %t : tensor<8x8xf32> to tensor<?x?xf32>
  %slice = tensor.extract_slice %cast[%i, 0] [1, 4] [1, 2] {mine} : tensor<?x?xf32> to tensor<4xf32>
  return %slice : tensor<4xf32>
}

// CHECK-LABEL: func @unranked
// CHECK-NEXT: %[[CAST:.*]] = tensor.cast %arg0
// CHECK-NEXT: tensor.extract_slice %[[CAST]][0] [4] [1]
// CHECK-NEXT: return
func.func @unranked(%t: tensor<*xf32>) -> tensor<4xf32> {
  %cast = tensor.cast %t : tensor<*xf32> to tensor<?xf32>
  %slice = tensor.extract_slice %cast[0] [4] [1] : tensor<?xf32> to tensor<4xf32>
  return %slice : tensor<4xf32>
}

// CHECK-LABEL: func @out_of_bounds
// CHECK-NEXT: %[[CAST:.*]] = tensor.cast %arg0
// CHECK-NEXT: tensor.extract_slice %[[CAST]][0] [4] [1]
// CHECK-NEXT: return
func.func @out_of_bounds(%t: tensor<2xf32>) -> tensor<4xf32> {
  %cast = tensor.cast %t : tensor<2xf32> to tensor<?xf32>
  %slice = tensor.extract_slice %cast[0] [4] [1] : tensor<?xf32> to tensor<4xf32>
  return %slice : tensor<4xf32>
}
