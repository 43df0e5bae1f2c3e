// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-serialize-spirv | FileCheck %s

// CHECK: mlir_builders.files = {m.spv = "{{.*}}mlir_builders.subgroup_size=16
// CHECK: gpu.binary @m
// CHECK-NOT: spirv.func
spirv.module @m Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.func @k() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @k
  spirv.ExecutionMode @k "LocalSize", 16, 1, 1
}
