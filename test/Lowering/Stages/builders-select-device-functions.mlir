// RUN: mlir-builder-opt %s --builders-select-device-functions | FileCheck %s

// CHECK-NOT: @helper
// CHECK: func.func @f({{.*}}) -> tensor<f32> attributes {mlir_builders.for_device}
// CHECK: arith.negf
// CHECK: func.func @host() {
func.func private @helper(%x: f32) -> f32 {
  %y = arith.negf %x : f32
  return %y : f32
}
func.func @f(%t: tensor<f32>) -> f32 {
  %x = tensor.extract %t[] : tensor<f32>
  %y = call @helper(%x) : (f32) -> f32
  return %y : f32
}
func.func @host() {
  return
}
