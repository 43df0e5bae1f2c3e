// RUN: %for-ptx %s --builders-guard-index-casts | FileCheck %s

// CHECK: %[[WIDE:.*]] = arith.index_cast %{{.*}} : index to i64
// CHECK: arith.trunci %[[WIDE]] : i64 to i8
func.func @f(%i: index) -> i8 {
  %r = arith.index_cast %i : index to i8
  return %r : i8
}
