// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builds one op with the packaged headers.

#include "mlir-builders/Arith.h"
#include "mlir-builders/Testing/TestModule.h"

using namespace mlir;

int main() {
  builders::TestModule<arith::ArithDialect> test;
  builders::make<arith::ConstantIndexOp>(test.getBuilder(), test.getLoc())
      .value(42)
      .build();
  return test.verifyAndPrint();
}
