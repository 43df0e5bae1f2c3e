// RUN: %for-ptx %s --builders-inline-calls | FileCheck %s

// CHECK: gpu.func @k(%[[X:[a-z0-9_]+]]: f32
// CHECK-NEXT: arith.negf %[[X]]
// CHECK-NEXT: gpu.return
gpu.module @m {
  func.func @helper(%x: f32) -> f32 {
    %y = arith.negf %x : f32
    return %y : f32
  }
  gpu.func @k(%x: f32) kernel {
    scf.execute_region {
      %y = func.call @helper(%x) : (f32) -> f32
      scf.yield
    }
    gpu.return
  }
}
