// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Protects narrowing casts from `index` against a wrong fold. MLIR folds away a
// cast from `index` and back, even through a type that would truncate the
// value. This stage runs early, and splits the narrowing cast into a cast to a
// full-width integer and an `arith.trunci`.

#include "Stage.h"

namespace mlir::builders::lowering {

/// Emits one remark that `index` has 32 bits, at the first op whose result may
/// depend on that.
static void remarkOnNarrowIndex(ModuleOp module, const Target &target) {
  auto mayOverflow = [](Operation *op) {
    if (op->getNumResults() != 1 ||
        !getElementTypeOrSelf(op->getResult(0)).isIndex())
      return false;
    return isa<arith::MulIOp, arith::ShLIOp>(op) ||
           !llvm::isInt<32>(getConstantIntValue(op->getResult(0)).value_or(0));
  };
  SmallVector<Operation *> ops = collect(module);
  if (auto *op = llvm::find_if(ops, mayOverflow); op != ops.end())
    emitRemark((*op)->getLoc())
        << "'index' has 32 bits, since " << target.name
        << " lacks the capability Int64; on PTX and the CPU it has 64";
}

#define GEN_PASS_DEF_GUARDINDEXCASTS
#include "Passes.h.inc"

struct GuardIndexCasts : Stage<impl::GuardIndexCastsBase<GuardIndexCasts>> {
  using Stage::Stage;
  LogicalResult runOnModule(ModuleOp module) override {
    unsigned indexWidth = 64;
    if (!forHost) {
      FailureOr<Target> target = lookupTarget(module);
      if (failed(target))
        return failure();
      indexWidth = target->indexWidth;
      if (indexWidth < 64)
        remarkOnNarrowIndex(module, *target);
    }
    for (Operation *op : collect(module)) {
      if (!isa<arith::IndexCastOp, arith::IndexCastUIOp>(op))
        continue;
      Value result = op->getResult(0);
      Type type = result.getType(), element = getElementTypeOrSelf(type);
      if (!isa<IntegerType, VectorType>(type) || element.isIndex() ||
          element.getIntOrFloatBitWidth() >= indexWidth)
        continue;
      OpBuilder b(op->getContext());
      b.setInsertionPointAfter(op);
      Type wide = b.getIntegerType(indexWidth);
      auto vector = dyn_cast<VectorType>(type);
      result.setType(vector ? vector.clone(wide) : wide);
      auto narrow = arith::TruncIOp::create(b, op->getLoc(), type, result);
      result.replaceAllUsesExcept(narrow, narrow);
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
