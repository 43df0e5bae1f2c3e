// With test=true the output is a lit test, which passes, and fails when the IR changes.

// RUN: rm -rf %t && mkdir %t
// RUN: %emit="file=%t/test.cpp test=true function=makeIt" %s
// RUN: FileCheck %s --check-prefix=FILE < %t/test.cpp
// RUN: cp %S/Inputs/lit.cfg.py %t
// RUN: %lit -Dharness=%binary_root/test/Harness/test-harness.cfg.py -v %t/test.cpp
// RUN: sed 's/arith.muli/arith.addi/' %t/test.cpp > %t/changed
// RUN: %t/Output/test.cpp.tmp | not FileCheck %t/changed --match-full-lines --check-prefix=CHECK2
// END.

// FILE: // {{R}}UN: %build-cxx %s -o %t && %t | FileCheck %s --match-full-lines --check-prefix=CHECK2
// FILE: OwningOpRef<ModuleOp> makeIt(MLIRContext &context) {
// FILE: int main() {
// FILE: // CHECK2: module {

// None of this text is a directive.
func.func @text(%x: i32) -> i32 attributes {
  lit = "RUN: false", more = "XFAIL: *", check = "CHECK-NOT: func", patterns = "{{.}} [[x]] \\"
} {
  %0 = arith.muli %x, %x {lists = [[0], [1]]} : i32
  return %0 : i32
}
