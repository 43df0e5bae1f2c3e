// RUN: %for-ptx %s --builders-serialize-ptx | FileCheck %s

// CHECK: mlir_builders.files = {m.ptx = "{{.*}}.target sm_80{{.*}}.entry k(
// CHECK: gpu.binary @m
gpu.module @m {
  llvm.func @k() attributes {gpu.kernel, nvvm.kernel} {
    llvm.return
  }
}
