// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes a kernel one block without calls. SPIR-V has only structured control
// flow, and the checks must see all that a kernel does.

#include "Scalar.h"
#include "Stages.h"
#include "mlir/Conversion/ControlFlowToSCF/ControlFlowToSCF.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

namespace mlir::builders::detail {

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

/// `callers` are the functions that are being inlined around this one.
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

} // namespace mlir::builders::detail
