// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Adds subgroup barriers around each matrix store. The target chooses which
// lane holds which element of a matrix, so one lane may load what another lane
// stored. This stage also rewrites matrix loads with a stride of 0, which MLIR
// uses to broadcast a row but which PTX leaves undefined.

#include "Stage.h"
#include "Utils/Threads.h"

namespace mlir::builders::lowering {

/// Rewrites a load with a stride of 0: copies its row into every row of a tile
/// in workgroup memory, and loads that tile instead.
static void stageBroadcast(gpu::SubgroupMmaLoadMatrixOp load,
                           gpu::GPUFuncOp kernel, const Target &target) {
  ImplicitLocOpBuilder b(load.getLoc(), load);
  auto matrix = cast<gpu::MMAMatrixType>(load.getType());
  int64_t lanes = target.subgroupSize,
          area = llvm::product_of(matrix.getShape());
  int64_t row = matrix.getShape()[load.getTranspose() ? 0 : 1];
  int64_t subgroups =
      countThreads(kernel).value_or(target.maxBlockThreads) / lanes;
  Value tiles = memref::AllocOp::create(
      b, MemRefType::get(
             {subgroups * area}, load.getSrcMemref().getType().getElementType(),
             AffineMap(),
             b.getAttr<gpu::AddressSpaceAttr>(gpu::AddressSpace::Workgroup)));
  Scalar thread = getThreadNumber(b).number;
  Scalar tile = thread.apply<arith::DivUIOp>(lanes) * area;

  buildSubgroupBarrier(b, target);
  Scalar at = visitShare({thread & (lanes - 1), thread.like(lanes)},
                         {b.getIndexAttr(area)})[0];
  SmallVector<Value> indices = load.getIndices();
  indices.back() = at.apply<arith::RemUIOp>(row) + indices.back();
  buildStore(b, memref::LoadOp::create(b, load.getSrcMemref(), indices), tiles,
             Value(tile + at));
  b.setInsertionPoint(load);
  buildSubgroupBarrier(b, target);

  load.getSrcMemrefMutable().assign(tiles);
  load.getIndicesMutable().assign(Value(tile));
  load.setLeadDimensionAttr(b.getIndexAttr(row));
}

#define GEN_PASS_DEF_ORDERMATRIXACCESSES
#include "Passes.h.inc"

struct OrderMatrixAccesses
    : KernelStage<impl::OrderMatrixAccessesBase<OrderMatrixAccesses>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    for (auto load : collect<gpu::SubgroupMmaLoadMatrixOp>(kernel))
      if (target.kind == Target::Kind::PTX && load.getLeadDimension() == 0)
        stageBroadcast(load, kernel, target);
    for (auto store : collect<gpu::SubgroupMmaStoreMatrixOp>(kernel)) {
      ImplicitLocOpBuilder b(store.getLoc(), store);
      buildSubgroupBarrier(b, target);
      b.setInsertionPointAfter(store);
      buildSubgroupBarrier(b, target);
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
