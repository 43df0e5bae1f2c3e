// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites copies and the scaling casts as simpler ops, and then refuses the
// types that the target neither has nor can emulate.

#include "Legalize/Legalize.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"

namespace mlir::builders::lowering {

void expressCopiesInLinalg(Operation *root) {
  root->walk([](memref::CopyOp copy) {
    if (!copy.getSource().getType().hasRank() ||
        !copy.getTarget().getType().hasRank())
      return;
    OpBuilder b(copy);
    if (copy.getSource() != copy.getTarget())
      builders::make<linalg::CopyOp>(b, copy.getLoc())
          .inputs(copy.getSource())
          .outputs(copy.getTarget())
          .build();
    copy.erase();
  });
}

static bool canEmulate(Type type, const Target &target) {
  unsigned width = type.getIntOrFloatBitWidth();
  if (auto real = dyn_cast<FloatType>(type))
    return width <= 16 && APFloat::semanticsHasZero(real.getFloatSemantics());
  return width > 0 && findInteger(type.getContext(), width, target);
}

static LogicalResult checkTypes(Operation *function, const Target &target) {
  WalkResult walked = function->walk([&](Operation *op) -> WalkResult {
    for (Type type :
         llvm::concat<Type>(llvm::to_vector(op->getOperandTypes()),
                            llvm::to_vector(op->getResultTypes()))) {
      if (auto vector = dyn_cast<VectorType>(type);
          vector && vector.isScalable())
        return op->emitOpError("has the scalable ")
               << type << ", which no GPU has; use a fixed length";
      Type element = getElementTypeOrSelf(getElementTypeOrSelf(type));
      if (isEmulated(element, target) && !canEmulate(element, target))
        return op->emitOpError("computes in ")
               << element << ", which " << target.name
               << " lacks; use a type of 32 bits";
    }
    return WalkResult::advance();
  });
  return failure(walked.wasInterrupted());
}

#define GEN_PASS_DEF_EXPANDCOMPOUNDOPS
#include "Passes.h.inc"

struct ExpandCompoundOps
    : KernelStage<impl::ExpandCompoundOpsBase<ExpandCompoundOps>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    expressCopiesInLinalg(kernel);
    RewritePatternSet patterns(&getContext());
    arith::populateExpandScalingExtTruncPatterns(patterns);
    arith::populateExpandF8E8M0Patterns(patterns);
    if (failed(applyPatternsGreedily(kernel, std::move(patterns))))
      return failure();
    return checkTypes(kernel, target);
  }
};

} // namespace mlir::builders::lowering
