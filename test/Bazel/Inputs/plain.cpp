// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Builds an op with a header that has no light header and no hints.

#include "PlainBuilders.h"
#include "mlir-builders/Testing/TestModule.h"

using namespace mlir;

int main() {
  builders::TestModule<func::FuncDialect> test;
  OpBuilder &b = test.getBuilder();
  // CHECK: func.func private @declared()
  builders::make<func::FuncOp>(b, test.getLoc())
      .symName("declared")
      .symVisibility("private")
      .functionType(b.getFunctionType({}, {}))
      .body(std::nullopt)
      .build();
  return test.verifyAndPrint();
}
