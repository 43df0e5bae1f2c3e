// RUN: %for-ptx %s --builders-launch-ops | FileCheck %s

// CHECK: gpu.launch blocks({{.*}}) in (%{{[a-z0-9_]+}} = %c2, {{.*}} threads({{.*}}) in (%{{[a-z0-9_]+}} = %c64,
// CHECK: memref.store
// CHECK-NOT: linalg
func.func @f(%x: f32, %out: memref<100xf32>) {
  linalg.fill ins(%x : f32) outs(%out : memref<100xf32>)
  return
}
