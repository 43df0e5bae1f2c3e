// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The other tests prove something only if MLIR's libraries really have their
// assertions and their expensive checks of patterns. This trips one of each.

// RUN: %build-cxx %s -o %t
// RUN: not --crash %t erase 2>&1 | FileCheck %s --check-prefix=ASSERTION
// RUN: not --crash %t pattern 2>&1 | FileCheck %s --check-prefix=PATTERN
// ASSERTION: PatternMatch.cpp{{.*}}expected 'op' to have no uses
// PATTERN: pattern returned failure but IR did change

#include "mlir-builders/Arith.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

static LogicalResult changeAndFail(arith::NegFOp op, PatternRewriter &) {
  op->setAttr("changed", UnitAttr::get(op.getContext()));
  return failure();
}

int main(int, char **argv) {
  builders::TestModule<arith::ArithDialect> test;
  OpBuilder &b = test.getBuilder();
  Value x = test.makeValue(b.getF32Type());
  Value negated =
      builders::make<arith::NegFOp>(b, test.getLoc()).operand(x).build();
  if (StringRef(argv[1]) == "erase") {
    IRRewriter(b).eraseOp(x.getDefiningOp());
    return 0;
  }
  // The driver would erase an op without users before it tried the pattern.
  test.getContext()->allowUnregisteredDialects();
  b.create(test.getLoc(), b.getStringAttr("test.use"), negated);
  RewritePatternSet patterns(test.getContext());
  patterns.add(changeAndFail);
  return failed(
      applyPatternsAndFoldGreedily(test.getModule(), std::move(patterns)));
}
