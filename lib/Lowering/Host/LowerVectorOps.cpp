// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lowers vector ops of any rank to 1-D ones with MLIR's patterns. This is for
// the code whose vectors are not scalarized but left to LLVM: host functions,
// and the helper functions that PTX kernels call.

#include "Stage.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"

namespace mlir::builders::lowering {

#define GEN_PASS_DEF_LOWERVECTOROPS
#include "Passes.h.inc"

struct LowerVectorOps : impl::LowerVectorOpsBase<LowerVectorOps> {
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    vector::populateVectorContractLoweringPatterns(
        patterns, vector::VectorContractLowering::OuterProduct);
    populateMultiReductionLowering(patterns);
    vector::populateVectorMaskLoweringPatternsForSideEffectingOps(patterns);
    vector::populateVectorTransposeLoweringPatterns(
        patterns, vector::VectorTransposeLowering::EltWise);
    vector::populateVectorBroadcastLoweringPatterns(patterns);
    vector::populateVectorShapeCastLoweringPatterns(patterns);
    vector::populateVectorMaskOpLoweringPatterns(patterns);
    vector::populateVectorStepLoweringPatterns(patterns);
    vector::populateVectorInsertExtractStridedSliceTransforms(patterns);
    (void)applyPatternsGreedily(getOperation(), std::move(patterns));
  }
};

} // namespace mlir::builders::lowering
