// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Spreads the body of each gpu.warp_execute_on_lane_0 over the warp's lanes.

#include "Compat.h"
#include "Stages.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/Transforms/VectorDistribution.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace mlir::builders::detail {

/// Lanes share out a vector's innermost dimension.
static AffineMap getDistribution(Value value) {
  MLIRContext *context = value.getContext();
  auto type = dyn_cast<VectorType>(value.getType());
  if (!type || type.getRank() == 0)
    return AffineMap::get(context);
  return AffineMap::getMinorIdentityMap(type.getRank(), 1, context);
}

static Value readFromLane(Location loc, OpBuilder &b, Value value, Value lane,
                          int64_t warpSize) {
  Value source = arith::IndexCastOp::create(b, loc, b.getI32Type(), lane);
  Value width = arith::ConstantIntOp::create(b, loc, warpSize, 32);
  return gpu::ShuffleOp::create(b, loc, value, source, width,
                                gpu::ShuffleMode::IDX)
      .getShuffleResult();
}

/// A butterfly, which leaves the whole warp's result in every lane.
static Value reduceOverLanes(Location loc, OpBuilder &b, Value share,
                             vector::CombiningKind kind, uint32_t warpSize) {
  Value result = vector::ReductionOp::create(b, loc, kind, share);
  for (uint32_t distance = warpSize / 2; distance > 0; distance /= 2) {
    auto partner = gpu::ShuffleOp::create(b, loc, result, distance, warpSize,
                                          gpu::ShuffleMode::XOR);
    result = vector::makeArithReduction(b, loc, kind, result,
                                        partner.getShuffleResult());
  }
  return result;
}

/// What is left runs on lane 0, with values passed in workgroup memory.
static LogicalResult runOnLaneZero(gpu::GPUFuncOp kernel) {
  vector::WarpExecuteOnLane0LoweringOptions options;
  options.warpAllocationFn = [&](Location loc, OpBuilder &b,
                                 gpu::WarpExecuteOnLane0Op, Type type) {
    auto vectorType = dyn_cast<VectorType>(type);
    auto buffer = MemRefType::get(
        vectorType ? vectorType.getShape() : ArrayRef<int64_t>{1},
        getElementTypeOrSelf(type), AffineMap(),
        b.getAttr<gpu::AddressSpaceAttr>(gpu::AddressSpace::Workgroup));
    return kernel.addWorkgroupAttribution(buffer, loc);
  };
  warpSynchronizationOf(options) = [](Location loc, OpBuilder &b,
                                      gpu::WarpExecuteOnLane0Op) {
    gpu::BarrierOp::create(b, loc);
  };
  RewritePatternSet patterns(kernel.getContext());
  vector::populateWarpExecuteOnLane0OpToScfForPattern(patterns, options);
  return applyPatternsGreedily(kernel, std::move(patterns));
}

LogicalResult distributeWarps(gpu::GPUFuncOp kernel, const Target &target) {
  auto findWarps = [&] {
    SmallVector<gpu::WarpExecuteOnLane0Op> warps;
    kernel.walk([&](gpu::WarpExecuteOnLane0Op op) { warps.push_back(op); });
    return warps;
  };
  if (findWarps().empty())
    return success();
  llvm::for_each(findWarps(), vector::moveScalarUniformCode);

  RewritePatternSet patterns(kernel.getContext());
  vector::populateDistributeTransferWriteOpPatterns(
      patterns, getDistribution, /*maxNumElementsToExtract=*/1);
  vector::populatePropagateWarpVectorDistributionPatterns(
      patterns, getDistribution, readFromLane);
  vector::populateDistributeReduction(patterns, reduceOverLanes);
  if (failed(applyPatternsGreedily(kernel, std::move(patterns))))
    return kernel.emitOpError("has warp regions that can't be distributed");

  // Several warps of a block would overwrite each other's values.
  std::optional<ArrayRef<int32_t>> block = kernel.getKnownBlockSize();
  bool isOneWarp = block && llvm::product_of(*block) == target.subgroupSize;
  for (gpu::WarpExecuteOnLane0Op warp : findWarps())
    if (!isOneWarp && (warp.getNumResults() != 0 || !warp.getArgs().empty()))
      return warp.emitOpError("must pass values through workgroup memory, "
                              "which needs a block of exactly one warp; set "
                              "'known_block_size' to ")
             << target.subgroupSize << ", 1, 1";
  return runOnLaneZero(kernel);
}

} // namespace mlir::builders::detail
