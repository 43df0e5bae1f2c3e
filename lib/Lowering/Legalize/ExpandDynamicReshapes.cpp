// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites each `memref.expand_shape` with several dynamic result dimensions as
// a `memref.reinterpret_cast`. This runs before MLIR's
// `expand-strided-metadata`, which crashes or runs out of memory when one
// dimension expands into several dynamic ones.

#include "Legalize/ExpandDynamicReshapes.h"
#include "Stage.h"

namespace mlir::builders::lowering {

static void expandDynamicReshape(memref::ExpandShapeOp op) {
  IRRewriter b(op);
  Location loc = op.getLoc();
  auto source = memref::ExtractStridedMetadataOp::create(b, loc, op.getSrc());
  SmallVector<OpFoldResult> sizes = op.getMixedOutputShape(),
                            strides(sizes.size());
  for (auto [group, start] :
       llvm::zip(op.getReassociationIndices(), source.getStrides())) {
    Value stride = start;
    for (int64_t dim : llvm::reverse(group)) {
      strides[dim] = stride;
      Value size = getValueOrCreateConstantIndexOp(b, loc, sizes[dim]);
      stride = arith::MulIOp::create(b, loc, stride, size);
    }
  }
  // A size, stride or offset that is static in the type must be an attribute.
  auto [fixedStrides, fixedOffset] = op.getType().getStridesAndOffset();
  auto settle = [&](OpFoldResult number, int64_t fixed) -> OpFoldResult {
    if (ShapedType::isDynamic(fixed))
      return getValueOrCreateConstantIndexOp(b, loc, number);
    return b.getIndexAttr(fixed);
  };
  for (auto [dim, fixed] : llvm::enumerate(fixedStrides)) {
    strides[dim] = settle(strides[dim], fixed);
    sizes[dim] = settle(sizes[dim], op.getType().getShape()[dim]);
  }
  OpFoldResult offset = settle(source.getOffset(), fixedOffset);
  b.replaceOpWithNewOp<memref::ReinterpretCastOp>(
      op, op.getType(), source.getBaseBuffer(), offset, sizes, strides);
}

void expandDynamicReshapes(Operation *root) {
  root->walk([](memref::ExpandShapeOp op) {
    if (op.getType().getNumDynamicDims() > 1 && op.getType().isStrided())
      expandDynamicReshape(op);
  });
}

#define GEN_PASS_DEF_EXPANDDYNAMICRESHAPES
#include "Passes.h.inc"

struct ExpandDynamicReshapes
    : impl::ExpandDynamicReshapesBase<ExpandDynamicReshapes> {
  void runOnOperation() override { expandDynamicReshapes(getOperation()); }
};

} // namespace mlir::builders::lowering
