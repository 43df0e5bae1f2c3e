// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A setter that MLIR has renamed still sets the field under its former name.

// REQUIRES: mlir-22-or-later
// RUN: %build-cxx %s -Wno-deprecated-declarations -o %t && %t | FileCheck %s
// RUN: not %check-cxx %s -Werror 2> %t.log
// RUN: FileCheck %s --check-prefix=WARNING < %t.log
// WARNING: vector.transfer_write: 'vector' is now 'valueToStore'
// RUN: %if mlir-23-or-later %{ FileCheck %s --check-prefix=SINCE-23 < %t.log %}
// SINCE-23: vector.create_mask: 'operands' is now 'maskDimSizes'

#include "mlir-builders/Testing/TestModule.h"
#include "mlir-builders/Vector.h"

// NOLINTBEGIN(clang-diagnostic-deprecated-declarations): they are the point.
using namespace mlir;

int main() {
  builders::TestModule<vector::VectorDialect> test;
  OpBuilder &b = test.getBuilder();
  Value row = test.makeValue(VectorType::get({4}, b.getF32Type()));
  Value buffer = test.makeValue(MemRefType::get({8}, b.getF32Type()));
  Value at = test.makeValue(b.getIndexType());

  // CHECK: vector.transfer_write %0, %1[%2] : vector<4xf32>, memref<8xf32>
  builders::make<vector::TransferWriteOp>(b, test.getLoc())
      .vector(row)
      .source(buffer)
      .indices(at)
      .build();

  // CHECK: vector.create_mask %2 : vector<4xi1>
  builders::make<vector::CreateMaskOp>(b, test.getLoc())
      .operands(at)
      .result(VectorType::get({4}, b.getI1Type()))
      .build();
  return test.verifyAndPrint();
}
// NOLINTEND(clang-diagnostic-deprecated-declarations)
