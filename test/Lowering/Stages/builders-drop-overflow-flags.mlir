// RUN: mlir-builder-opt %s --builders-drop-overflow-flags --canonicalize \
// RUN:   | FileCheck %s --implicit-check-not='overflow<'

// Neither op overflows for -1, but a merged `addi nuw` of -1 would.
// CHECK: arith.addi %arg0, %c-1_i8
func.func @f(%x: i8) -> i8 {
  %minus_one = arith.constant -1 : i8
  %minus_two = arith.constant -2 : i8
  %y = arith.subi %x, %minus_one overflow<nuw> : i8
  %z = arith.addi %y, %minus_two overflow<nuw> : i8
  return %z : i8
}
