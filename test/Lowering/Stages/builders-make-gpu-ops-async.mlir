// RUN: mlir-builder-opt %s --builders-make-gpu-ops-async | FileCheck %s

// CHECK: %[[DONE:.*]] = gpu.memcpy async
// CHECK: gpu.wait [%[[DONE]]]
func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
  gpu.memcpy %a, %b : memref<4xf32>, memref<4xf32>
  return
}
