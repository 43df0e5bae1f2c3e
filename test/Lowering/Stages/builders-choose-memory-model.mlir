// REQUIRES: vulkan
// RUN: %for-vulkan %s --builders-choose-memory-model | FileCheck %s

// CHECK: spirv.module Logical Vulkan
// CHECK: spirv.ControlBarrier {{.*}}<AcquireRelease|WorkgroupMemory|MakeAvailable|MakeVisible>
spirv.module Logical GLSL450 {
  spirv.func @k() "None" {
    %m = spirv.Undef : !spirv.coopmatrix<8x8xf16, Subgroup, MatrixA>
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
    spirv.Return
  }
}
