// Freeing buffers must not run the canonicalization that moves an scf.if into the body of an
// scf.while, which MLIR gets wrong for some loops.

// RUN: mlir-builder-opt %s --builders-bufferize=return-results | FileCheck %s

// CHECK: %[[NEXT:[0-9]+]] = scf.if
// CHECK: scf.condition(%{{.*}}) %[[NEXT]]
func.func @count(%t: tensor<i32>) -> i32 {
  %limit = tensor.extract %t[] : tensor<i32>
  %zero = arith.constant 0 : i32
  %stride = arith.constant 7 : i32
  %done = arith.constant 1000 : i32
  %r:3 = scf.while (%x = %zero) : (i32) -> (i32, i32, i32) {
    %more = arith.cmpi slt, %x, %limit : i32
    %next = scf.if %more -> i32 {
      %sum = arith.addi %x, %stride : i32
      scf.yield %sum : i32
    } else {
      scf.yield %done : i32
    }
    scf.condition(%more) %next, %next, %x : i32, i32, i32
  } do {
  ^bb0(%unused: i32, %again: i32, %old: i32):
    scf.yield %again : i32
  }
  return %r#2 : i32
}
