// RUN: %for-ptx %s --builders-check-kernels --split-input-file --verify-diagnostics

gpu.module @m {
  gpu.func @k() kernel {
    // expected-error @below {{needs clusters of blocks, which sm_80 lacks}}
    %id = gpu.cluster_id x
    gpu.return
  }
}
