// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns `a > b` into `b < a`.

#include "mlir-builders/Arith.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;

static LogicalResult preferLess(arith::CmpFOp op, PatternRewriter &rewriter) {
  if (op.getPredicate() != arith::CmpFPredicate::OGT)
    return failure();
  builders::from(rewriter, op)
      .predicate(arith::CmpFPredicate::OLT)
      .lhs(op.getRhs())
      .rhs(op.getLhs())
      .buildAndReplace(rewriter, op);
  return success();
}

int main() {
  builders::TestModule<arith::ArithDialect> test;
  OpBuilder &b = test.getBuilder();
  builders::make<arith::CmpFOp>(b, test.getLoc())
      .predicate(arith::CmpFPredicate::OGT)
      .lhs(test.makeValue(b.getF32Type()))
      .rhs(test.makeValue(b.getF32Type()))
      .fastmath(arith::FastMathFlags::nnan)
      .build();

  RewritePatternSet patterns(test.getContext());
  patterns.add(preferLess);
  walkAndApplyPatterns(test.getModule(), std::move(patterns));
  return test.verifyAndPrint();
}
