// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements the thread numbering and loop distribution of Threads.h.

#include "Utils/Threads.h"

namespace mlir::builders::lowering {

template <typename Id, typename Size>
static Worker linearizeIds(ImplicitLocOpBuilder &b) {
  Worker worker{Scalar::index(b, 0), Scalar::index(b, 1)};
  for (auto dim : {gpu::Dimension::x, gpu::Dimension::y, gpu::Dimension::z}) {
    worker.number = worker.number + worker.count * Value(Id::create(b, dim));
    worker.count = worker.count * Value(Size::create(b, dim));
  }
  return worker;
}

Worker getThreadNumber(ImplicitLocOpBuilder &b) {
  return linearizeIds<gpu::ThreadIdOp, gpu::BlockDimOp>(b);
}

Worker getBlockNumber(ImplicitLocOpBuilder &b) {
  return linearizeIds<gpu::BlockIdOp, gpu::GridDimOp>(b);
}

Operation *buildSubgroupBarrier(ImplicitLocOpBuilder &b, const Target &target) {
  if (target.kind == Target::Kind::PTX)
    return NVVM::SyncWarpOp::create(b, Scalar::constant(b, b.getI32Type(), -1));
  return spirv::ControlBarrierOp::create(b, spirv::Scope::Subgroup,
                                         spirv::Scope::Subgroup, allMemory);
}

Scalars visitShare(Worker worker, ArrayRef<OpFoldResult> extents) {
  ImplicitLocOpBuilder &b = worker.number.getBuilder();
  Scalar total = Scalar::index(b, 1);
  for (OpFoldResult extent : extents)
    total = total * Scalar::index(b, extent);
  auto loop = builders::create<scf::ForOp>(b)
                  .lowerBound(worker.number)
                  .upperBound(total)
                  .step(worker.count)
                  .build();
  b.setInsertionPointToStart(loop.getBody());

  Scalar rest(b, loop.getInductionVar());
  Scalars point;
  for (OpFoldResult extent : llvm::reverse(extents)) {
    Scalar size = Scalar::index(b, extent);
    point.insert(point.begin(), rest.apply<arith::RemUIOp>(size));
    rest = rest.apply<arith::DivUIOp>(size);
  }
  return point;
}

SmallVector<OpFoldResult> countTrips(ImplicitLocOpBuilder &b,
                                     LoopLikeOpInterface loop) {
  SmallVector<OpFoldResult> starts = *loop.getLoopLowerBounds(),
                            ends = *loop.getLoopUpperBounds(),
                            steps = *loop.getLoopSteps(), trips;
  for (auto [start, end, step] : llvm::zip(starts, ends, steps)) {
    Scalar span = Scalar::index(b, end) - Scalar::index(b, start);
    trips.push_back(getAsOpFoldResult(
        span.apply<arith::MaxSIOp>(0).apply<arith::CeilDivUIOp>(
            Scalar::index(b, step))));
  }
  return trips;
}

void distributeLoop(LoopLikeOpInterface loop,
                    function_ref<Worker(ImplicitLocOpBuilder &)> getWorker) {
  ImplicitLocOpBuilder b(loop.getLoc(), loop);
  SmallVector<OpFoldResult> starts = *loop.getLoopLowerBounds(),
                            steps = *loop.getLoopSteps(),
                            trips = countTrips(b, loop);
  SmallVector<Value> indices;
  for (auto [trip, start, step] :
       llvm::zip(visitShare(getWorker(b), trips), starts, steps))
    indices.push_back(trip * Scalar::index(b, step) + Scalar::index(b, start));

  Block &body = loop->getRegion(0).front();
  body.getTerminator()->erase();
  IRRewriter(b).inlineBlockBefore(&body, b.getBlock(), b.getInsertionPoint(),
                                  indices);
  loop->erase();
}

LoopMapping getLoopMapping(Operation *op) {
  auto loop = dyn_cast<scf::ForallOp>(op);
  ArrayAttr mapping = loop ? loop.getMappingAttr() : ArrayAttr();
  if (!mapping || mapping.empty())
    return LoopMapping::None;
  if (llvm::all_of(mapping, llvm::IsaPred<gpu::GPUBlockMappingAttr>))
    return LoopMapping::Blocks;
  if (llvm::all_of(mapping, llvm::IsaPred<gpu::GPUThreadMappingAttr>))
    return LoopMapping::Threads;
  return LoopMapping::Other;
}

} // namespace mlir::builders::lowering
