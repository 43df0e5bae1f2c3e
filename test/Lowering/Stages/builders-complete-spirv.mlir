// REQUIRES: vulkan
// RUN: mlir-builder-opt --builders-attach-device=profile=lavapipe %s --builders-complete-spirv \
// RUN:   | FileCheck %s

// CHECK: spirv.module {{.*}}#spirv.vce<v1.6, [Shader, SignedZeroInfNanPreserve], []>
// CHECK: spirv.EntryPoint "GLCompute" @k, @x{{$}}
// CHECK-NEXT: spirv.ExecutionMode @k "SignedZeroInfNanPreserve", 32
// CHECK-NOT: spirv.ExecutionMode
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []>
    attributes {mlir_builders.source = "m"} {
  spirv.GlobalVariable @x : !spirv.ptr<f32, Workgroup>
  spirv.GlobalVariable @unused : !spirv.ptr<f32, Workgroup>
  spirv.func @helper() -> f32 "None" {
    %p = spirv.mlir.addressof @x : !spirv.ptr<f32, Workgroup>
    %x = spirv.Load "Workgroup" %p : f32
    spirv.ReturnValue %x : f32
  }
  spirv.func @k() "None" {
    %x = spirv.FunctionCall @helper() : () -> f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @k
}
