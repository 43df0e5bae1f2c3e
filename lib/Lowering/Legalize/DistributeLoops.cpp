// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites each `scf.forall` and `scf.parallel` inside a kernel as the loop
// that one thread runs. An `scf.forall` that is mapped to blocks or threads is
// divided among them, and all other loops become sequential.

#include "Stage.h"
#include "Utils/Threads.h"
#include "mlir/Dialect/SCF/Transforms/Transforms.h"

namespace mlir::builders::lowering {

static void runInSequence(scf::ParallelOp loop) {
  OpBuilder outer(loop);
  auto visit = [&](OpBuilder &b, Location, ValueRange point, ValueRange sums) {
    IRRewriter rewriter(b);
    auto moveHere = [&](Block &block, ValueRange arguments) {
      rewriter.inlineBlockBefore(&block, b.getBlock(), b.getInsertionPoint(),
                                 arguments);
    };
    Operation *reduce = loop.getBody()->getTerminator();
    moveHere(*loop.getBody(), point);
    scf::ValueVector next;
    for (auto [region, sum, term] :
         llvm::zip(reduce->getRegions(), sums, reduce->getOperands())) {
      Operation *result = region.front().getTerminator();
      moveHere(region.front(), {sum, term});
      next.push_back(result->getOperand(0));
      result->erase();
    }
    reduce->erase();
    return next;
  };
  replace(loop, scf::buildLoopNest(outer, loop.getLoc(), loop.getLowerBound(),
                                   loop.getUpperBound(), loop.getStep(),
                                   loop.getInitVals(), visit)
                    .results);
}

#define GEN_PASS_DEF_DISTRIBUTELOOPS
#include "Passes.h.inc"

struct DistributeLoops
    : KernelStage<impl::DistributeLoopsBase<DistributeLoops>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    for (auto loop : collect<scf::ForallOp>(kernel)) {
      LoopMapping mapping = getLoopMapping(loop);
      if (loop.getNumResults() != 0)
        return loop.emitOpError("has tensors inside a kernel; use memrefs");
      if (mapping == LoopMapping::Other)
        return loop.emitOpError("has a mapping that isn't lowered inside a "
                                "kernel; use #gpu.block or #gpu.thread");
      if (mapping == LoopMapping::None) {
        IRRewriter rewriter(loop);
        if (failed(scf::forallToForLoop(rewriter, loop)))
          return failure();
        continue;
      }
      // This loop already uses all the blocks or threads, so nested loops that
      // would need them run sequentially.
      for (auto inner : collect<scf::ForallOp>(loop))
        if (mapping == LoopMapping::Threads || getLoopMapping(inner) == mapping)
          inner.removeMappingAttr();
      if (mapping == LoopMapping::Threads) {
        OpBuilder b(loop->getNextNode());
        gpu::BarrierOp::create(b, loop.getLoc());
      }
      distributeLoop(loop, mapping == LoopMapping::Threads ? getThreadNumber
                                                           : getBlockNumber);
    }
    for (auto loop : collect<scf::ParallelOp>(kernel))
      runInSequence(loop);
    return success();
  }
};

} // namespace mlir::builders::lowering
