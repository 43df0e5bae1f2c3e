// RUN: mlir-builder-opt %s --builders-convert-host-to-llvm | FileCheck %s

// CHECK: mlir_builders.files = {host.ll = "{{.*}}define float @_mlir_ciface_f(
// CHECK: llvm.fneg
func.func @f(%x: f32) -> f32 {
  %y = arith.negf %x : f32
  return %y : f32
}
