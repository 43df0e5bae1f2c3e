// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// %build-cxx makes a program of one file, and TestModule reports what it built.

// RUN: %build-cxx %s -o %t
// RUN: %t | FileCheck %s
// RUN: not %t invalid 2>&1 | FileCheck %s --check-prefix=INVALID

// The headers come from the precompiled header, and are not read again.
// RUN: %check-cxx %s -H 2>&1 | not grep OpDefinition.h

#include "mlir-builders/Testing/TestModule.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

int main(int argc, char **) {
  builders::TestModule<arith::ArithDialect> test;
  OpBuilder &b = test.getBuilder();
  Type type = argc > 1 ? Type(b.getI32Type()) : b.getF32Type();

  // CHECK: %[[VALUE:.*]] = {{.*}}unrealized_conversion_cast to f32
  // CHECK: arith.negf %[[VALUE]] : f32
  // INVALID: build.cpp:[[@LINE+1]]:0: error: 'arith.negf' op operand #0 must be
  OperationState state(test.getLoc(), "arith.negf");
  state.addOperands(test.makeValue(type));
  state.addTypes(type);
  b.create(state);
  return test.verifyAndPrint();
}
