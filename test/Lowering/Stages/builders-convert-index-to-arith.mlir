// RUN: %for-ptx %s --builders-convert-index-to-arith | FileCheck %s

// CHECK: arith.floordivsi
// CHECK: arith.constant 64 : index
// CHECK: arith.cmpi ule
// CHECK-NOT: index.
func.func @f(%a: index, %b: index) -> i1 {
  %quotient = index.floordivs %a, %b
  %bits = index.sizeof
  %r = index.cmp ule(%quotient, %bits)
  return %r : i1
}
