// RUN: %for-ptx %s --builders-outline-kernels | FileCheck %s

// CHECK: mlir_builders.files = {f_kernels.launch = "--scratch=16\0A--launch=f_0:1,1,1\0A"}
// CHECK: gpu.func @f_0(%{{[a-z0-9_]+}}: i1, %{{[a-z0-9_]+}}: f32, %{{[a-z0-9_]+}}: memref<4xf32>) kernel
// CHECK: gpu.launch_func @f_kernels::@f_0
func.func @f(%unused: i1, %x: f32) {
  %c1 = arith.constant 1 : index
  %temporary = memref.alloc() : memref<4xf32>
  gpu.launch blocks(%a, %b, %c) in (%d = %c1, %e = %c1, %f = %c1)
             threads(%g, %h, %i) in (%j = %c1, %k = %c1, %l = %c1) {
    memref.store %x, %temporary[%g] : memref<4xf32>
    gpu.terminator
  }
  return
}
