// RUN: mlir-builder-opt %s --builders-bufferize | FileCheck %s

// CHECK: func.func @f(%[[IN:[a-z0-9_]+]]: memref<4xf32>{{.*}}, %[[OUT:[a-z0-9_]+]]: memref<4xf32>) {
// CHECK-NEXT: linalg.generic {{.*}} ins(%[[IN]] : memref<4xf32>) outs(%[[OUT]] : memref<4xf32>)
func.func @f(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = arith.negf %t : tensor<4xf32>
  return %r : tensor<4xf32>
}
