// RUN: %for-ptx %s --builders-settle-block-size --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s

// CHECK: known_block_size = array<i32: 1, 1, 1>
gpu.module @m {
  gpu.func @k() kernel {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @below {{has blocks of 2048x1x1 threads}}
  gpu.func @k() kernel
      attributes {known_block_size = array<i32: 2048, 1, 1>} {
    gpu.return
  }
}
