// A checker that is killed leaves no process and no file behind.

// RUN: rm -rf %t && mkdir %t
// DEFINE: %{check} = mlir-builder-check %s --target=ptx
// RUN: %without-devices TMPDIR=%t %python %S/Inputs/kill.py SIGTERM %{check}
// RUN: %without-devices TMPDIR=%t %python %S/Inputs/kill.py SIGKILL %{check}
// RUN: %exits 2 %without-devices %{check} --timeout=2 | FileCheck %s
// CHECK: @endless: ptx: not checked on the simulator
// CHECK: is still running after 2 s

gpu.module @kernels {
  gpu.func @endless(%x: memref<i64> {mlir_builders.input = "1"}) kernel
      attributes {mlir_builders.reference = @clear} {
    %zero = arith.constant 0 : i64
    %two = arith.constant 2 : i64
    scf.while : () -> () {
      %old = memref.atomic_rmw addi %two, %x[] : (i64, memref<i64>) -> i64
      %again = arith.cmpi ne, %old, %zero : i64
      scf.condition(%again)
    } do {
      scf.yield
    }
    gpu.return
  }
}

func.func @clear(%x: memref<i64>) {
  %zero = arith.constant 0 : i64
  memref.store %zero, %x[] : memref<i64>
  return
}
