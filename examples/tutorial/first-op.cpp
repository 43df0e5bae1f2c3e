// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes a row out of a matrix.

#include "mlir-builders/Tensor.h"
#include "mlir-builders/Testing/TestModule.h"

using namespace mlir;
using builders::make;

int main() {
  builders::TestModule<tensor::TensorDialect> test;
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();

  Value matrix = make<tensor::EmptyOp>(b, loc)
                     .staticShape({8, 16})
                     .elementType(b.getF32Type())
                     .build();
  make<tensor::ExtractSliceOp>(b, loc)
      .source(matrix)
      .mixedOffsets({3, 0})
      .mixedSizes({1, 16})
      .build();

  return test.verifyAndPrint();
}
