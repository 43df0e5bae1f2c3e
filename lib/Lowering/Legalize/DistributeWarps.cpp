// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Distributes the body of each `gpu.warp_execute_on_lane_0` over the warp's
// lanes. MLIR's distribution patterns are used where they are safe. Whatever
// remains runs on lane 0, with shuffles to pass values in and out.

#include "Stage.h"
#include "Utils/Threads.h"
#include "mlir/Dialect/Vector/Transforms/VectorDistribution.h"

namespace mlir::builders::lowering {

/// Returns the map that distributes a vector's innermost dimension over lanes.
static AffineMap getDistribution(Value value) {
  MLIRContext *context = value.getContext();
  auto type = dyn_cast<VectorType>(value.getType());
  if (!type || type.getRank() == 0)
    return AffineMap::get(context);
  return AffineMap::getMinorIdentityMap(type.getRank(), 1, context);
}

static Value readFromLane(Location loc, OpBuilder &b, Value value, Value lane,
                          int64_t warpSize, unsigned indexWidth) {
  ImplicitLocOpBuilder builder(loc, b);
  Type type = value.getType();
  // gpu.shuffle does not accept the index type.
  if (type.isIndex())
    value = arith::IndexCastOp::create(builder, b.getIntegerType(indexWidth),
                                       value);
  Scalar source = Scalar(builder, lane).resize(b.getI32Type(), false);
  value = builders::make<gpu::ShuffleOp>(builder)
              .value(value)
              .offset(source)
              .width(warpSize)
              .mode(gpu::ShuffleMode::IDX)
              .build()
              .getShuffleResult();
  return type.isIndex() ? arith::IndexCastOp::create(builder, type, value)
                        : value;
}

/// Reduces with butterfly shuffles, which leave the result in every lane.
static Value reduceOverLanes(Location loc, OpBuilder &b, Value share,
                             vector::CombiningKind kind, uint32_t warpSize) {
  Value result = vector::ReductionOp::create(b, loc, kind, share);
  for (uint32_t distance = warpSize / 2; distance > 0; distance /= 2) {
    auto partner = builders::create<gpu::ShuffleOp>(b, loc)
                       .value(result)
                       .offset(distance)
                       .width(warpSize)
                       .mode(gpu::ShuffleMode::XOR)
                       .build();
    result = vector::makeArithReduction(b, loc, kind, result,
                                        partner.getShuffleResult());
  }
  return result;
}

namespace {
/// Runs a warp op's body on lane 0, with shuffles to pass values in and out.
class LaneZeroRunner {
public:
  LaneZeroRunner(gpu::WarpExecuteOnLane0Op warp, const Target &target)
      : b(warp.getLoc(), warp), warp(warp), target(target) {}

  void rewrite() {
    SmallVector<Value> arguments;
    for (auto [share, whole] :
         llvm::zip(warp.getArgs(), warp.getBody()->getArgumentTypes()))
      arguments.push_back(gather(share, whole));

    Operation *yield = warp.getBody()->getTerminator();
    SmallVector<Type> types(yield->getOperandTypes());
    auto branch = builders::create<scf::IfOp>(b)
                      .resultTypes(types)
                      .cond(Scalar(b, warp.getLaneid()) == 0)
                      .addThenBlock(true)
                      .addElseBlock(true)
                      .build();
    IRRewriter(b).mergeBlocks(warp.getBody(), branch.thenBlock(), arguments);
    b.setInsertionPoint(yield);
    scf::YieldOp::create(b, yield->getOperands());
    yield->erase();
    b.setInsertionPointToEnd(branch.elseBlock());
    scf::YieldOp::create(b, llvm::map_to_vector(types, [&](Type type) -> Value {
                           return ub::PoisonOp::create(b, type);
                         }));

    b.setInsertionPoint(warp);
    SmallVector<Value> results;
    for (auto [whole, type] :
         llvm::zip(branch.getResults(), warp.getResultTypes()))
      results.push_back(scatter(whole, type));
    replace(warp, results);
  }

private:
  Value read(Value value, int64_t lane) {
    return readFromLane(b.getLoc(), b, value, Scalar::index(b, lane),
                        target.subgroupSize, target.indexWidth);
  }

  /// Calls `visit` for each element of `whole`, in order, with the lane that
  /// holds the element and the element's index in that lane's share.
  static void visitElements(VectorType whole, VectorType share,
                            function_ref<void(int64_t, int64_t)> visit) {
    SmallVector<int64_t> lanes =
        *computeShapeRatio(whole.getShape(), share.getShape());
    for (int64_t number : llvm::seq(whole.getNumElements())) {
      int64_t lane = 0, inner = 0;
      for (auto [index, count, extent] :
           llvm::zip(delinearize(number, computeStrides(whole.getShape())),
                     lanes, share.getShape())) {
        lane = lane * count + index / extent;
        inner = inner * extent + index % extent;
      }
      visit(lane, inner);
    }
  }

  Value gather(Value share, Type type) {
    if (share.getType() == type)
      return share;
    ValueRange mine = vector::ToElementsOp::create(b, share).getElements();
    SmallVector<Value> all;
    visitElements(cast<VectorType>(type), cast<VectorType>(share.getType()),
                  [&](int64_t lane, int64_t inner) {
                    all.push_back(read(mine[inner], lane));
                  });
    return vector::FromElementsOp::create(b, type, all);
  }

  Value scatter(Value whole, Type type) {
    auto share = dyn_cast<VectorType>(type);
    if (!share)
      return read(whole, 0);
    ValueRange all = vector::ToElementsOp::create(b, whole).getElements();
    SmallVector<Value> mine(share.getNumElements());
    size_t number = 0;
    visitElements(cast<VectorType>(whole.getType()), share,
                  [&](int64_t lane, int64_t inner) {
                    Value value = read(all[number++], 0);
                    mine[inner] = lane == 0
                                      ? value
                                      : (Scalar(b, warp.getLaneid()) == lane)
                                            .select(value, mine[inner]);
                  });
    return vector::FromElementsOp::create(b, type, mine);
  }

  ImplicitLocOpBuilder b;
  gpu::WarpExecuteOnLane0Op warp;
  const Target &target;
};
} // namespace

/// Whether MLIR's distribution patterns are correct for this region. They
/// reorder reads and writes, and mishandle masks, permutations and most ops on
/// vectors of higher rank.
static bool isSafeToDistribute(gpu::WarpExecuteOnLane0Op warp) {
  bool hasWritten = false;
  for (Operation *op : collect(warp)) {
    auto transfer = dyn_cast<VectorTransferOpInterface>(op);
    if (transfer &&
        (transfer.getMask() || !transfer.getPermutationMap().isMinorIdentity()))
      return false;
    if (hasUnknownEffects(op) ||
        (hasEffect<MemoryEffects::Read>(op) && hasWritten))
      return false;
    if (hasEffect<MemoryEffects::Write>(op)) {
      if (op->getParentOp() != warp || op->getNumResults() != 0)
        return false;
      hasWritten = true;
    }
    if (!transfer && !op->hasTrait<OpTrait::Elementwise>() &&
        !isa<vector::ReductionOp, vector::BroadcastOp, scf::YieldOp,
             gpu::YieldOp>(op) &&
        !matchPattern(op, m_Constant()) &&
        (op->getNumRegions() != 0 ||
         llvm::any_of(
             llvm::concat<Value>(llvm::to_vector(op->getOperands()),
                                 llvm::to_vector_of<Value>(op->getResults())),
             [](Value value) { return isa<VectorType>(value.getType()); })))
      return false;
  }
  return true;
}

using WarpOp = gpu::WarpExecuteOnLane0Op;

static bool writes(Operation *op) {
  return hasEffect<MemoryEffects::Write>(op);
}

/// Moves the region's trailing writes out of it. A barrier precedes each write,
/// because other lanes may have read or written the same elements.
static void distributeWrites(WarpOp warp, Operation *end,
                             const Target &target) {
  for (Operation *write : llvm::filter_to_vector(collect(warp), writes))
    write->moveBefore(warp.getTerminator());
  Operation *start = warp->getPrevNode();
  RewritePatternSet patterns(warp.getContext());
  vector::populateDistributeTransferWriteOpPatterns(
      patterns, getDistribution, /*maxNumElementsToExtract=*/1);
  (void)applyOpPatternsGreedily(
      warp.getOperation(), std::move(patterns),
      GreedyRewriteConfig()
          .setStrictness(GreedyRewriteStrictness::ExistingAndNewOps)
          .enableFolding(false)
          .enableConstantCSE(false));
  for (Operation *op = start->getNextNode(); op != end; op = op->getNextNode())
    if (ImplicitLocOpBuilder b(op->getLoc(), op);
        op->getPrevNode() != start && anyOp(op, writes))
      buildSubgroupBarrier(b, target);
}

#define GEN_PASS_DEF_DISTRIBUTEWARPS
#include "Passes.h.inc"

struct DistributeWarps
    : KernelStage<impl::DistributeWarpsBase<DistributeWarps>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    for (WarpOp warp : collect<WarpOp>(kernel)) {
      vector::moveScalarUniformCode(warp);
      for (Type type : warp.getResultTypes())
        if (!getElementTypeOrSelf(type).isIntOrIndexOrFloat() ||
            isa<MemRefType>(type))
          return warp.emitOpError("yields a ")
                 << type
                 << ", which can't be passed between lanes; create it outside "
                    "the warp region";
      // In the input, one lane makes all of the region's memory accesses, in
      // order. Barriers around the region keep them ordered with other
      // accesses.
      Operation *end = nullptr;
      if (!isMemoryEffectFree(warp)) {
        ImplicitLocOpBuilder b(warp.getLoc(), warp);
        buildSubgroupBarrier(b, target);
        b.setInsertionPointAfter(warp);
        end = buildSubgroupBarrier(b, target);
      }
      if (!isSafeToDistribute(warp))
        LaneZeroRunner(warp, target).rewrite();
      else if (end)
        distributeWrites(warp, end, target);
    }
    // Distributing a read would move it past the writes that remain in the
    // region, so run such a region on lane 0.
    for (WarpOp warp : collect<WarpOp>(kernel))
      if (anyOp(warp, writes) && contains<vector::TransferReadOp>(warp))
        LaneZeroRunner(warp, target).rewrite();
    if (!contains<WarpOp>(kernel))
      return success();

    RewritePatternSet patterns(kernel.getContext());
    vector::populatePropagateWarpVectorDistributionPatterns(
        patterns, getDistribution,
        [&](Location loc, OpBuilder &b, Value value, Value lane, int64_t size) {
          return readFromLane(loc, b, value, lane, size, target.indexWidth);
        });
    vector::populateDistributeReduction(patterns, reduceOverLanes);
    if (failed(applyPatternsGreedily(kernel, std::move(patterns))))
      return kernel.emitOpError("has warp regions that can't be distributed");
    for (WarpOp warp : collect<WarpOp>(kernel))
      LaneZeroRunner(warp, target).rewrite();
    return success();
  }
};

} // namespace mlir::builders::lowering
