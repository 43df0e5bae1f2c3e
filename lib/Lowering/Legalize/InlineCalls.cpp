// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Inlines a kernel's calls and turns its branches into `scf` ops, so that its
// body is a single block. This runs before the checks, which must see
// everything that a kernel does. SPIR-V also allows only structured control
// flow.

#include "Legalize/Legalize.h"
#include "mlir/Conversion/ControlFlowToSCF/ControlFlowToSCF.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Transforms/RegionUtils.h"

namespace mlir::builders::lowering {

static LogicalResult structureBranches(Operation *root) {
  SmallVector<Region *> regions;
  root->walk([&](Region *region) {
    if (!region->empty() && !region->hasOneBlock())
      regions.push_back(region);
  });
  for (Region *region : regions) {
    IRRewriter rewriter(root->getContext());
    (void)eraseUnreachableBlocks(rewriter, *region);
    ControlFlowToSCFTransformation transformation;
    DominanceInfo dominance;
    if (failed(transformCFGToSCF(*region, transformation, dominance)))
      return failure();
  }
  return success();
}

/// Inlines the calls in `root`. `callers` is the stack of functions that are
/// being inlined, which is used to detect recursion.
static LogicalResult inlineInto(Operation *root,
                                SmallVectorImpl<Operation *> &callers) {
  if (failed(structureBranches(root)))
    return failure();
  for (auto call : collect<func::CallOp>(root)) {
    auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
        call, call.getCalleeAttr());
    if (!callee || callee.isExternal() || llvm::is_contained(callers, callee))
      continue;
    callers.push_back(callee);
    if (failed(inlineInto(callee, callers)))
      return failure();
    callers.pop_back();
    if (!callee.getBody().hasOneBlock())
      continue;

    OpBuilder b(call);
    IRMapping values;
    values.map(callee.getArguments(), call.getOperands());
    for (Operation &op : callee.front().without_terminator())
      b.clone(op, values);
    replace(call, llvm::map_to_vector(
                      callee.front().getTerminator()->getOperands(),
                      [&](Value result) { return values.lookup(result); }));
  }
  return success();
}

LogicalResult inlineCalls(Operation *root) {
  SmallVector<Operation *> callers = {root};
  return inlineInto(root, callers);
}

/// Inlines the regions that only group ops, and removes the ops that are only
/// optimization hints.
static void dropScopesAndHints(gpu::GPUFuncOp kernel) {
  for (Operation *op : collect(kernel)) {
    if (isa<memref::PrefetchOp>(op)) {
      op->erase();
    } else if (isa<memref::DistinctObjectsOp>(op)) {
      replace(op, op->getOperands());
    } else if (isa<memref::AllocaScopeOp, scf::ExecuteRegionOp>(op) &&
               op->getRegion(0).hasOneBlock()) {
      Operation *yield = op->getRegion(0).front().getTerminator();
      IRRewriter(op).inlineBlockBefore(yield->getBlock(), op);
      replace(op, yield->getOperands());
      yield->erase();
    }
  }
}

#define GEN_PASS_DEF_INLINECALLS
#include "Passes.h.inc"

struct InlineCalls : KernelStage<impl::InlineCallsBase<InlineCalls>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    if (failed(inlineCalls(kernel)))
      return failure();
    dropScopesAndHints(kernel);
    return success();
  }
};

} // namespace mlir::builders::lowering
