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
  Value one = make<arith::ConstantIndexOp>(b, loc).value(1).build();
  Value ten = make<arith::ConstantIndexOp>(b, loc).value(10).build();
  make<scf::ForOp>(b, loc)
      .lowerBound(zero)
      .upperBound(ten)
      .step(one)
      .initArgs(zero)
      .region([](OpBuilder &b, Location loc, ValueRange args) {
        Value sum =
            make<arith::AddIOp>(b, loc).lhs(args[1]).rhs(args[0]).build();
        make<scf::YieldOp>(b, loc).results(sum).build();
      })
      .build();

  return test.verifyAndPrint();
}
