// RUN: mlir-builder-opt %s --builders-expand-dynamic-reshapes | FileCheck %s

// CHECK: func.func @f(%{{.*}}: memref<?xf32>, %[[M:.*]]: index, %[[N:.*]]: index)
// CHECK: memref.reinterpret_cast {{.*}} offset: [0], sizes: [%[[M]], %[[N]]], strides: [%{{.*}}, 1]
func.func @f(%a: memref<?xf32>, %m: index, %n: index) -> memref<?x?xf32> {
  %r = memref.expand_shape %a [[0, 1]] output_shape [%m, %n] : memref<?xf32> into memref<?x?xf32>
  return %r : memref<?x?xf32>
}
