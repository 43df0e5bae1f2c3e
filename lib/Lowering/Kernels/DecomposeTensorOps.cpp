// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites the tensor ops that MLIR can't bufferize, such as `linalg.pack` and
// `tensor.gather`, as ops that it can. Bufferize.cpp runs this stage first.

#include "Stage.h"

namespace mlir::builders::lowering {

/// For a gather or a scatter, maps `position` in the tensor of slices to the
/// indices of the same element in the whole tensor.
static SmallVector<Value> locateInWhole(ImplicitLocOpBuilder &b,
                                        ValueRange position,
                                        TypedValue<RankedTensorType> indices,
                                        ArrayRef<int64_t> dims, int64_t rank) {
  size_t outer = indices.getType().getRank() - 1;
  ValueRange inner = position.drop_front(outer);
  // The slices may or may not have kept their dimensions of size 1.
  bool keepsDims = int64_t(inner.size()) == rank;
  SmallVector<Value> place;
  for (int64_t dim : llvm::seq(rank)) {
    const int64_t *listed = llvm::find(dims, dim);
    if (listed == dims.end()) {
      place.push_back(inner.front());
    } else {
      SmallVector<Value> at = position.take_front(outer);
      at.push_back(Scalar::index(b, listed - dims.begin()));
      place.push_back(Scalar(b, tensor::ExtractOp::create(b, indices, at))
                          .resize(b.getIndexType(), /*isSigned=*/true));
    }
    if (listed == dims.end() || keepsDims)
      inner = inner.drop_front();
  }
  return place;
}

static void decomposeGather(IRRewriter &rewriter, tensor::GatherOp op) {
  builders::replace<tensor::GenerateOp>(rewriter, op)
      .result(op.getType())
      .body([&](ImplicitLocOpBuilder &b, ValueRange position) {
        return tensor::ExtractOp::create(
            b, op.getSource(),
            locateInWhole(b, position, op.getIndices(), op.getGatherDims(),
                          op.getSourceType().getRank()));
      })
      .build();
}

static void decomposeScatter(tensor::ScatterOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  SmallVector<Value> ends;
  for (int64_t extent : op.getSourceType().getShape())
    ends.push_back(Scalar::index(b, extent));
  SmallVector<Value> starts(ends.size(), Scalar::index(b, 0)),
      steps(ends.size(), Scalar::index(b, 1));
  auto write = [&](OpBuilder &, Location, ValueRange position,
                   ValueRange whole) -> scf::ValueVector {
    Value element = tensor::ExtractOp::create(b, op.getSource(), position);
    return {builders::make<tensor::InsertOp>(b)
                .scalar(element)
                .dest(whole[0])
                .indices(locateInWhole(b, position, op.getIndices(),
                                       op.getScatterDims(),
                                       op.getDestType().getRank()))
                .build()};
  };
  replace(op, scf::buildLoopNest(b, b.getLoc(), starts, ends, steps,
                                 op.getDest(), write)
                  .results);
}

/// Rewrites the reshape as a collapse to 1-D and an expansion. The caller has
/// checked that both shapes are static, so the shape operand can be ignored.
static void decomposeReshape(tensor::ReshapeOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  auto groupAll = [](Value tensor) {
    int64_t rank = cast<ShapedType>(tensor.getType()).getRank();
    return SmallVector<ReassociationIndices>{
        llvm::to_vector<2>(llvm::seq(rank))};
  };
  Value row = op.getSource();
  if (cast<ShapedType>(row.getType()).getRank() > 1)
    row = tensor::CollapseShapeOp::create(b, row, groupAll(row));
  if (row.getType() != op.getType())
    row = tensor::ExpandShapeOp::create(b, op.getType(), row, groupAll(op));
  replace(op, row);
}

static bool hasFixedShape(Value value) {
  auto type = cast<ShapedType>(value.getType());
  return type.hasStaticShape() && type.getRank() > 0;
}

static LogicalResult decompose(Operation *op) {
  IRRewriter rewriter(op);
  if (auto pack = dyn_cast<linalg::PackOp>(op)) {
    if (!pack.getInnerTiles().empty())
      return op->emitOpError("has a dynamic tile size, which MLIR can't "
                             "lower; use constants");
    if (failed(linalg::lowerPack(rewriter, pack,
                                 /*lowerPadLikeWithInsertSlice=*/false)))
      return op->emitOpError("can't be split into a pad and a transpose");
  } else if (auto unpack = dyn_cast<linalg::UnPackOp>(op)) {
    if (failed(linalg::lowerUnPack(rewriter, unpack,
                                   /*lowerUnpadLikeWithExtractSlice=*/false)))
      return op->emitOpError("can't be split into a transpose and a slice");
  } else if (auto softmax = dyn_cast<linalg::SoftmaxOp>(op)) {
    FailureOr<SmallVector<Value>> parts = failure();
    if (softmax.hasPureTensorSemantics())
      parts = softmax.decomposeOperation(rewriter);
    if (failed(parts))
      return op->emitOpError(
          "can only be lowered on tensors; use tensors in place of memrefs");
    rewriter.replaceOp(op, *parts);
  } else if (auto gather = dyn_cast<tensor::GatherOp>(op)) {
    if (hasFixedShape(gather))
      decomposeGather(rewriter, gather);
  } else if (auto scatter = dyn_cast<tensor::ScatterOp>(op)) {
    if (hasFixedShape(scatter.getSource()))
      decomposeScatter(scatter);
  } else if (auto reshape = dyn_cast<tensor::ReshapeOp>(op)) {
    if (hasFixedShape(reshape.getSource()) && hasFixedShape(reshape))
      decomposeReshape(reshape);
  } else if (auto bitcast = dyn_cast<tensor::BitcastOp>(op)) {
    if (arith::BitcastOp::areCastCompatible(bitcast.getSource().getType(),
                                            bitcast.getType()) &&
        cast<ShapedType>(bitcast.getType()).hasStaticShape() &&
        bitcast.getSource().getType().hasStaticShape())
      rewriter.replaceOpWithNewOp<arith::BitcastOp>(op, bitcast.getType(),
                                                    bitcast.getSource());
  }
  return success();
}

#define GEN_PASS_DEF_DECOMPOSETENSOROPS
#include "Passes.h.inc"

struct DecomposeTensorOps
    : Stage<impl::DecomposeTensorOpsBase<DecomposeTensorOps>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto function : module.getOps<func::FuncOp>()) {
      for (Operation *op : collect(function))
        if (failed(decompose(op)))
          return failure();
      RewritePatternSet patterns(&getContext());
      linalg::populateDecomposePadPatterns(patterns);
      if (failed(applyPatternsGreedily(function, std::move(patterns))))
        return failure();
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
