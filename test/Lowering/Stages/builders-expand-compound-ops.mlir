// RUN: %for-ptx %s --builders-expand-compound-ops --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s

// CHECK: linalg.copy
gpu.module @m {
  gpu.func @k(%a: memref<4xf32>, %b: memref<4xf32>) kernel {
    memref.copy %a, %b : memref<4xf32> to memref<4xf32>
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%a: memref<f80>, %x: f80) kernel {
    // expected-error @below {{computes in 'f80', which sm_80 lacks}}
    memref.store %x, %a[] : memref<f80>
    gpu.return
  }
}
