// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Adds up the numbers below ten.

#include "mlir-builders/Arith.h"
#include "mlir-builders/SCF.h"
#include "mlir-builders/Testing/TestModule.h"

using namespace mlir;
using builders::make;

int main() {
  builders::TestModule<scf::SCFDialect> test;
  OpBuilder &b = test.getBuilder();
  Location loc = test.getLoc();

  Value zero = make<arith::ConstantIndexOp>(b, loc).value(0).build();
  make<scf::ForOp>(b, loc)
      .lowerBound(0)
      .upperBound(10)
      .step(1)
      .initArgs(zero)
      .region([&](Value i, Value sum) {
        return make<arith::AddIOp>(b, loc).lhs(sum).rhs(i).build();
      })
      .build();

  return test.verifyAndPrint();
}
