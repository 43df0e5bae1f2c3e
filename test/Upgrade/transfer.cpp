// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Code written for MLIR 19's transfer ops builds the same IR on every version.

// RUN: %build-cxx %s -Wno-error=deprecated-declarations -o %t 2> %t.warnings
// RUN: %t | FileCheck %s
// RUN: %if mlir-19 || mlir-20 %{ not grep deprecated %t.warnings %} \
// RUN:   %else %{ FileCheck %s --check-prefix=WARN --input-file=%t.warnings %}

#include "mlir-builders/Testing/TestModule.h"
#include "mlir-builders/Vector.h"

// NOLINTBEGIN(clang-diagnostic-deprecated-declarations): they are the point.
using namespace mlir;

// NOLINTBEGIN(clang-diagnostic-deprecated-declarations)
int main() {
  builders::TestModule<vector::VectorDialect> test;
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();
  Type f32 = b.getF32Type();
  // CHECK: %[[MEMORY:.*]] = {{.*}} to memref<?x?xf32>
  Value memory = test.makeValue(
      MemRefType::get({ShapedType::kDynamic, ShapedType::kDynamic}, f32));
  // CHECK: %[[TENSOR:.*]] = {{.*}} to tensor<16xf32>
  Value tensor = test.makeValue(RankedTensorType::get({16}, f32));
  // CHECK: %[[I:.*]] = {{.*}} to index
  Value index = test.makeValue(b.getIndexType());
  // CHECK: %[[PAD:.*]] = {{.*}} to f32
  Value padding = test.makeValue(f32);

  // CHECK: %[[ROW:.*]] = vector.transfer_read %[[MEMORY]][%[[I]], %[[I]]],
  // CHECK-SAME: %[[PAD]] : memref<?x?xf32>, vector<8xf32>
  // WARN-DAG: warning: {{.*}}vector.transfer_read: 'source' is now 'base'
  Value row = builders::make<vector::TransferReadOp>(b, loc)
                  .source(memory)
                  .indices({index, index})
                  .padding(padding)
                  .vector(VectorType::get({8}, f32))
                  .build();

  // CHECK: = vector.transfer_write %[[ROW]], %[[TENSOR]][%[[I]]]
  // CHECK-SAME: {in_bounds = [true]} : vector<8xf32>, tensor<16xf32>
  // WARN-DAG: warning: {{.*}}transfer_write: 'vector' is now 'valueToStore'
  // WARN-DAG: warning: {{.*}}transfer_write: 'source' is now 'base'
  builders::make<vector::TransferWriteOp>(b, loc)
      .vector(row)
      .source(tensor)
      .indices(index)
      .inBounds({true})
      .build();

  // The mask's attribute changed its class, which a plain list doesn't notice.
  // CHECK: vector.shuffle %[[ROW]], %[[ROW]] [0, 2] : vector<8xf32>
  builders::make<vector::ShuffleOp>(b, loc)
      .v1(row)
      .v2(row)
      .mask({0, 2})
      .build();

  return test.verifyAndPrint();
}
// NOLINTEND(clang-diagnostic-deprecated-declarations)
// NOLINTEND(clang-diagnostic-deprecated-declarations)
