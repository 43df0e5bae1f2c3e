// RUN: mlir-builder-opt %s --builders-decompose-tensor-ops | FileCheck %s

// CHECK: tensor.collapse_shape
// CHECK-NEXT: tensor.expand_shape
func.func @f(%t: tensor<2x6xf32>, %shape: tensor<2xindex>) -> tensor<3x4xf32> {
  %r = tensor.reshape %t(%shape) : (tensor<2x6xf32>, tensor<2xindex>) -> tensor<3x4xf32>
  return %r : tensor<3x4xf32>
}
