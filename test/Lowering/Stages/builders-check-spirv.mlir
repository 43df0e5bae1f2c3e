// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-check-spirv --split-input-file --verify-diagnostics

spirv.module @m Logical GLSL450 {
  // expected-error @below {{has blocks of 512x1x1 threads, but Test GPU takes}}
  spirv.func @k() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @k
  spirv.ExecutionMode @k "LocalSize", 512, 1, 1
}
