// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites `scf.for` as `scf.while` and `scf.index_switch` as `scf.if`, so that
// the later SPIR-V stages have only one kind of loop and one kind of branch to
// handle.

#include "Stage.h"

namespace mlir::builders::lowering {

static void rewriteAsWhile(scf::ForOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  SmallVector<Value> initial = {op.getLowerBound()};
  llvm::append_range(initial, op.getInitArgs());
  auto isBelow = op.getUnsignedCmp() ? arith::CmpIPredicate::ult
                                     : arith::CmpIPredicate::slt;
  auto loop =
      builders::make<scf::WhileOp>(b)
          .inits(initial)
          .before([&](ValueRange state) {
            scf::ConditionOp::create(
                b,
                arith::CmpIOp::create(b, isBelow, state[0], op.getUpperBound()),
                state);
          })
          .after(builders::take(op.getRegion()))
          .build();
  Operation *yield = loop.getAfterBody()->getTerminator();
  b.setInsertionPoint(yield);
  yield->insertOperands(
      0, Value(Scalar(b, loop.getAfterArguments()[0]) + op.getStep()));
  replace(op, loop.getResults().drop_front());
}

static void rewriteAsIfs(scf::IndexSwitchOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  auto inner = scf::ExecuteRegionOp::create(b, op.getResultTypes());
  Region *rest = &inner.getRegion();
  for (auto [number, region] : llvm::zip(op.getCases(), op.getCaseRegions())) {
    b.createBlock(rest);
    auto branch = builders::create<scf::IfOp>(b)
                      .resultTypes(op.getResultTypes())
                      .cond(Scalar(b, op.getArg()) == number)
                      .addThenBlock(false)
                      .addElseBlock(false)
                      .build();
    scf::YieldOp::create(b, branch.getResults());
    branch.getThenRegion().takeBody(region);
    rest = &branch.getElseRegion();
  }
  rest->takeBody(op.getDefaultRegion());

  Block &body = inner.getRegion().front();
  op->getBlock()->getOperations().splice(op->getIterator(),
                                         body.getOperations(), body.begin(),
                                         std::prev(body.end()));
  replace(op, body.getTerminator()->getOperands());
  inner.erase();
}

#define GEN_PASS_DEF_SIMPLIFYCONTROLFLOW
#include "Passes.h.inc"

struct SimplifyControlFlow
    : KernelStage<impl::SimplifyControlFlowBase<SimplifyControlFlow>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    llvm::for_each(collect<scf::ForOp>(kernel), rewriteAsWhile);
    llvm::for_each(collect<scf::IndexSwitchOp>(kernel), rewriteAsIfs);
    return success();
  }
};

} // namespace mlir::builders::lowering
