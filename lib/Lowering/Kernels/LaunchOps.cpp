// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Puts each op at the top level of a device function into a `gpu.launch` of its
// own. Linalg ops and parallel loops are distributed over threads, and other
// ops run on a single thread. This stage runs after bufferization, and
// OutlineKernels.cpp then turns the launches into kernels.

#include "Kernels/HostWork.h"
#include "Legalize/Legalize.h"
#include "Utils/Threads.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Dialect/Linalg/Transforms/Hoisting.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"

namespace mlir::builders::lowering {

/// Creates a launch of at least `blocks` blocks, or of the largest grid if that
/// is smaller. Leaves the insertion point of `b` in the launch's body.
static gpu::LaunchOp launchBlocks(ImplicitLocOpBuilder &b, int64_t blocks,
                                  int64_t threads) {
  // The largest grid dimension that every Vulkan device supports.
  constexpr int64_t maxGridExtent = 65535;
  blocks = std::clamp<int64_t>(blocks, 1, maxGridExtent * maxGridExtent);
  int64_t gridY = llvm::divideCeilSigned(blocks, maxGridExtent);
  int64_t gridX = llvm::divideCeilSigned(blocks, gridY);
  auto launch = builders::make<gpu::LaunchOp>(b)
                    .gridSizeX(gridX)
                    .gridSizeY(gridY)
                    .gridSizeZ(1)
                    .blockSizeX(threads)
                    .blockSizeY(1)
                    .blockSizeZ(1)
                    .body([&] { gpu::TerminatorOp::create(b); })
                    .build();
  // An error about the kernel as a whole should point at the function.
  launch->setLoc(launch->getParentOp()->getLoc());
  b.setInsertionPointToStart(&launch.getBody().front());
  return launch;
}

/// Returns the default block size. It is a whole number of subgroups, because
/// Vulkan requires that of every kernel in a module that uses matrices.
static int64_t getThreadsInBlock(const Target &target) {
  return std::max<int64_t>(64, target.subgroupSize);
}

/// Returns how many workers to launch for an iteration space: one for each
/// point if its size is static, and otherwise a fixed number of workers that
/// each loop over their share.
static int64_t countWorkers(ArrayRef<OpFoldResult> extents) {
  constexpr int64_t forDynamicSizes = 4096;
  std::optional<SmallVector<int64_t>> sizes = getConstantIntValues(extents);
  return sizes ? llvm::product_of(*sizes) : forDynamicSizes;
}

static Worker getGlobalThread(ImplicitLocOpBuilder &b) {
  Worker block = getBlockNumber(b), thread = getThreadNumber(b);
  return {block.number * thread.count + thread.number,
          block.count * thread.count};
}

static void launchThreads(ImplicitLocOpBuilder &b, int64_t count,
                          const Target &target) {
  int64_t threads = getThreadsInBlock(target);
  launchBlocks(b, llvm::divideCeilSigned(count, threads), threads);
}

/// Moves `b` into a branch that only the block's first thread takes.
static void enterFirstThread(ImplicitLocOpBuilder &b) {
  Scalar thread(b, gpu::ThreadIdOp::create(b, gpu::Dimension::x));
  b.setInsertionPointToStart(scf::IfOp::create(b, thread == 0).thenBlock());
}

/// Returns the target's largest tile that can compute the matmul, or null.
static const Tile *chooseTile(linalg::MatmulOp matmul, const Target &target) {
  auto typeOf = [&](unsigned operand) {
    return dyn_cast<MemRefType>(matmul->getOperand(operand).getType());
  };
  for (unsigned operand : {0, 1, 2})
    if (!typeOf(operand) || typeOf(operand).getRank() != 2 ||
        !typeOf(operand).getLayout().isIdentity() ||
        !typeOf(operand).hasStaticShape() ||
        findRootBuffer(matmul->getOperand(operand))
            .getDefiningOp<memref::GetGlobalOp>())
      return nullptr;
  auto elementOf = [&](unsigned operand) -> Type {
    Type type = typeOf(operand).getElementType();
    if (!type.isSignlessInteger())
      return type;
    return IntegerType::get(type.getContext(), type.getIntOrFloatBitWidth(),
                            matmul.getCast() == linalg::TypeFn::cast_unsigned
                                ? IntegerType::Unsigned
                                : IntegerType::Signed);
  };

  SmallVector<int64_t> extents = matmul.getStaticLoopRanges();
  auto fits = [&](const Tile &tile) {
    SmallVector<int64_t> sizes = {tile.m, tile.n, tile.k};
    if (!llvm::all_of(ArrayRef{tile.a, tile.b, tile.c},
                      gpu::MMAMatrixType::isValidElementType) ||
        tile.a != elementOf(0) || tile.b != elementOf(1) ||
        !matchesElementType(typeOf(2).getElementType(), tile.c))
      return false;
    for (unsigned i : {0, 1, 2}) {
      int64_t bytes = typeOf(i).getElementTypeBitWidth() / 8;
      int64_t row = matmul.getIndexingMapsArray()[i].compose(sizes).back();
      if (extents[i] % sizes[i] != 0 ||
          typeOf(i).getDimSize(1) * bytes %
                  target.getStrideAlignment(row * bytes) !=
              0)
        return false;
      // If there are several tiles across a row, each must start at an aligned
      // address.
      SmallVector<int64_t> shape =
          matmul.getIndexingMapsArray()[i].compose(sizes);
      if (typeOf(i).getDimSize(1) != row &&
          row * bytes %
                  target.getStartAlignment(i, shape, typeOf(i).getElementType(),
                                           /*isTransposed=*/false) !=
              0)
        return false;
    }
    return true;
  };
  const Tile *best = nullptr;
  for (const Tile &tile : target.tiles)
    if (fits(tile) &&
        (!best || tile.m * tile.n * tile.k > best->m * best->n * best->k))
      best = &tile;
  return best;
}

/// Builds the op's scalar body. The dimensions in `fixed` take their index from
/// `point`, and each other dimension gets a loop.
static void buildScalarLoops(ImplicitLocOpBuilder &b, linalg::LinalgOp op,
                             ArrayRef<OpFoldResult> point,
                             ArrayRef<OpFoldResult> extents,
                             ArrayRef<unsigned> fixed) {
  SmallVector<Value> indices;
  for (auto [dim, extent] : llvm::enumerate(extents)) {
    if (llvm::is_contained(fixed, dim)) {
      indices.push_back(Scalar::index(b, point[dim]));
      continue;
    }
    auto loop = scf::ForOp::create(
        b, Scalar::index(b, 0), Scalar::index(b, extent), Scalar::index(b, 1));
    b.setInsertionPointToStart(loop.getBody());
    indices.push_back(loop.getInductionVar());
  }
  // This fails only on tensors.
  (void)cast<TilingInterface>(*op).generateScalarImplementation(b, b.getLoc(),
                                                                indices);
}

/// Replaces the op by a launch with a thread for each point of its parallel
/// loops or, for a matmul, a subgroup for each tile of its result.
static LogicalResult launchInParallel(linalg::LinalgOp op,
                                      const Target &target) {
  Location loc = op.getLoc();
  ImplicitLocOpBuilder b(loc, op);
  if (llvm::is_contained(op.getStaticLoopRanges(), 0)) {
    op->erase();
    return success();
  }

  const Tile *tile = nullptr;
  if (auto matmul = dyn_cast<linalg::MatmulOp>(*op)) {
    tile = chooseTile(matmul, target);
    Type input = getElementTypeOrSelf(op->getOperand(0));
    if (!tile && !input.isSignlessInteger() &&
        !gpu::MMAMatrixType::isValidElementType(input))
      emitRemark(loc) << "this matmul won't use the matrix units: a "
                      << "!gpu.mma_matrix can't hold " << input;
    else if (!tile)
      emitRemark(loc) << "no tile fits this matmul, so it won't use the matrix "
                      << "units: " << target.describeTiles();
  }
  SmallVector<OpFoldResult> extents =
      llvm::map_to_vector(op.createLoopRanges(b, loc),
                          [](const Range &range) { return range.size; });
  for (auto [extent, size] : llvm::zip(extents, op.getStaticLoopRanges()))
    if (!ShapedType::isDynamic(size))
      extent = b.getIndexAttr(size);

  // Distribute only the parallel dimensions that index every output. Along any
  // other dimension, several threads would write the same element, even if the
  // op declares it parallel.
  SmallVector<unsigned> parallel;
  op.getParallelDims(parallel);
  llvm::erase_if(parallel, [&](unsigned dim) {
    return llvm::any_of(op.getDpsInitsMutable(), [&](OpOperand &init) {
      return !op.getMatchingIndexingMap(&init).getResultPosition(
          b.getAffineDimExpr(dim));
    });
  });
  SmallVector<OpFoldResult> sizes = extents, counts;
  for (unsigned dim : parallel)
    sizes[dim] = b.getIndexAttr(1);
  if (tile)
    sizes = getAsIndexOpFoldResult(b.getContext(), {tile->m, tile->n, tile->k});
  for (unsigned dim : parallel)
    counts.push_back(getAsOpFoldResult(Scalar::index(b, extents[dim]) /
                                       Scalar::index(b, sizes[dim])));

  if (tile)
    launchBlocks(b, countWorkers(counts), target.subgroupSize)
        ->setDiscardableAttr(matrixKernelMark, b.getUnitAttr());
  else
    launchThreads(b, countWorkers(counts), target);
  Scalars point =
      visitShare(tile ? getBlockNumber(b) : getGlobalThread(b), counts);
  SmallVector<OpFoldResult> offsets(extents.size(), b.getIndexAttr(0));
  for (auto [dim, position] : llvm::zip(parallel, point))
    offsets[dim] = Value(position * Scalar::index(b, sizes[dim]));
  if (!tile) {
    buildScalarLoops(b, op, offsets, extents, parallel);
    op->erase();
    return success();
  }

  auto loop =
      scf::ForOp::create(b, Scalar::index(b, 0), Scalar::index(b, extents[2]),
                         Scalar::index(b, tile->k));
  offsets[2] = loop.getInductionVar();
  b.setInsertionPointToStart(loop.getBody());
  IRRewriter rewriter(b);
  FailureOr<TilingResult> tiled =
      cast<TilingInterface>(*op).getTiledImplementation(rewriter, offsets,
                                                        sizes);
  if (failed(tiled) ||
      failed(linalg::vectorize(rewriter, tiled->tiledOps.front())))
    return op->emitOpError("can't be split into tiles");
  tiled->tiledOps.front()->erase();
  op->erase();
  return success();
}

/// Whether every thread of a block may execute the op, so that the threads can
/// divide up the loops in it that are mapped to threads.
static bool isForWholeBlock(Operation &op) {
  if (auto alloc = dyn_cast<memref::AllocOp>(op))
    return getMemoryKind(alloc.getType()) == MemoryKind::Workgroup;
  if (isa<scf::ForOp, scf::IfOp>(op))
    return llvm::all_of(op.getRegions(), [](Region &region) {
      return llvm::all_of(region.getOps(), isForWholeBlock);
    });
  return isMemoryEffectFree(&op) ||
         isa<gpu::BarrierOp, memref::DeallocOp>(op) ||
         getLoopMapping(&op) == LoopMapping::Threads;
}

/// Replaces an `scf.forall` or `scf.parallel` by a launch.
static void launchLoop(LoopLikeOpInterface loop, const Target &target) {
  ImplicitLocOpBuilder b(loop.getLoc(), loop);
  int64_t count = countWorkers(countTrips(b, loop));
  auto inner = collect<scf::ForallOp>(loop);
  bool usesThreads = !inner.empty() &&
                     getLoopMapping(loop) == LoopMapping::Blocks &&
                     llvm::all_of(loop->getRegion(0).getOps(), isForWholeBlock);
  bool usesWorkgroupMemory = llvm::any_of(collect(loop), [](Operation *op) {
    return llvm::any_of(op->getResultTypes(), [](Type type) {
      return isa<MemRefType>(type) &&
             getMemoryKind(cast<MemRefType>(type)) == MemoryKind::Workgroup;
    });
  });
  if (usesThreads) {
    launchBlocks(b, count, getThreadsInBlock(target));
  } else {
    // A single thread runs each iteration, so the nested loops become
    // sequential and the barriers are not needed.
    for (scf::ForallOp nested : inner)
      nested.removeMappingAttr();
    for (auto barrier : collect<gpu::BarrierOp>(loop))
      barrier.erase();
    if (usesWorkgroupMemory) {
      launchBlocks(b, count, target.subgroupSize);
      enterFirstThread(b);
    } else {
      launchThreads(b, count, target);
    }
  }
  loop->moveBefore(b.getBlock(), b.getInsertionPoint());
  distributeLoop(loop, usesThreads || usesWorkgroupMemory ? getBlockNumber
                                                          : getGlobalThread);
}

/// Replaces the op by a launch of one thread. Its results reach later kernels
/// through temporaries.
static void launchAlone(Operation *op, const Target &target) {
  ImplicitLocOpBuilder b(op->getLoc(), op);
  SmallVector<Value> buffers;
  for (Value result : op->getResults())
    buffers.push_back(
        memref::AllocOp::create(b, MemRefType::get({}, result.getType())));
  b.setInsertionPointAfter(op);
  for (auto [result, buffer] : llvm::zip(op->getResults(), buffers)) {
    auto load = builders::make<memref::LoadOp>(b).memref(buffer).build();
    load->setAttr(repeatableMark, b.getUnitAttr());
    result.replaceAllUsesWith(load);
  }
  for (auto nested : collect<scf::ForallOp>(op))
    nested.removeMappingAttr();
  for (auto barrier : collect<gpu::BarrierOp>(op))
    barrier.erase();

  b.setInsertionPoint(op);
  launchBlocks(b, 1, target.subgroupSize);
  enterFirstThread(b);
  op->moveBefore(b.getBlock(), b.getInsertionPoint());
  for (auto [result, buffer] : llvm::zip(op->getResults(), buffers))
    buildStore(b, result, buffer, ValueRange());
}

static LogicalResult launchOp(Operation *op, const Target &target) {
  if (auto stack = dyn_cast<memref::AllocaOp>(op)) {
    ImplicitLocOpBuilder b(op->getLoc(), op);
    replace(op,
            memref::AllocOp::create(b, stack.getType(), stack.getDynamicSizes())
                .getResult());
    return success();
  }
  if (isRepeatable(op) || needsHost(op) ||
      op->hasTrait<OpTrait::IsTerminator>() ||
      isa<gpu::LaunchOp, memref::AllocOp, memref::DeallocOp>(op))
    return success();
  if (isa<linalg::SoftmaxOp>(op))
    return op->emitOpError(
        "can only be lowered on tensors; use tensors in place of memrefs");
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return launchInParallel(structured, target);
  if (isa<scf::ForallOp, scf::ParallelOp>(op) && op->getNumResults() == 0)
    launchLoop(cast<LoopLikeOpInterface>(op), target);
  else if (llvm::all_of(op->getResultTypes(),
                        [](Type type) { return type.isIntOrIndexOrFloat(); }))
    launchAlone(op, target);
  return success();
}

/// A kernel can't pass a memref that it chose at run time to the next kernel.
/// So this wraps the first op that returns such a memref, and all later ops, in
/// an `scf.execute_region` that one thread will run.
static void groupFromFirstChoice(func::FuncOp function) {
  Block &body = function.front();
  auto first = llvm::find_if(body, [](Operation &op) {
    return !isRepeatable(&op) && !isa<memref::AllocOp, memref::AllocaOp>(op) &&
           llvm::any_of(op.getResultTypes(), llvm::IsaPred<ShapedType>);
  });
  if (first == body.end() || body.getTerminator()->getNumOperands() != 0 ||
      needsHost(function) || contains<gpu::LaunchOp>(function))
    return;
  ImplicitLocOpBuilder b(first->getLoc(), &*first);
  auto group = scf::ExecuteRegionOp::create(b, TypeRange());
  Block &inside = group.getRegion().emplaceBlock();
  inside.getOperations().splice(inside.end(), body.getOperations(), first,
                                std::prev(body.end()));
  b.setInsertionPointToEnd(&inside);
  scf::YieldOp::create(b);
  for (auto alloc : collect<memref::AllocOp>(group))
    if (alloc->getNumOperands() == 0 &&
        !alloc->getParentOfType<LoopLikeOpInterface>())
      alloc->moveBefore(group);
}

static LogicalResult refuseHostWork(Operation *op) {
  if (isa<memref::AllocOp>(op))
    return op->emitOpError("needs a temporary ")
           << op->getResult(0).getType()
           << ", but a temporary between kernels must have a fixed size and "
              "scalar elements; use a fixed shape, or pass it as an argument";
  return op->emitOpError(
      "would stay on the host, between the kernels made of this function; "
      "move it to a function that calls this one");
}

/// Whether the op must be cloned into the kernels that use it. A kernel's
/// argument can't be a view with a non-identity layout, and mlir-builder-run
/// can't compute the result of a `memref.dim`.
static bool mustBeRepeated(Operation &op) {
  auto view =
      isView(&op) ? dyn_cast<MemRefType>(op.getResult(0).getType()) : nullptr;
  return isa<memref::DimOp>(op) || (view && !view.getLayout().isIdentity());
}

#define GEN_PASS_DEF_LAUNCHOPS
#include "Passes.h.inc"

struct LaunchOps : TargetStage<impl::LaunchOpsBase<LaunchOps>> {
  LogicalResult launchAll(func::FuncOp function) {
    if (contains<affine::AffineParallelOp>(function) &&
        failed(runPasses(function, createLowerAffinePass())))
      return failure();
    expressCopiesInLinalg(function);
    groupFromFirstChoice(function);
    for (Operation *op :
         llvm::to_vector(llvm::make_pointer_range(function.front())))
      if (failed(launchOp(op, target)))
        return failure();

    RewritePatternSet patterns(function.getContext());
    vector::populateVectorTransferPermutationMapLoweringPatterns(patterns);
    vector::populateVectorReductionToContractPatterns(patterns);
    vector::populateSinkVectorOpsPatterns(patterns);
    FrozenRewritePatternSet frozen(std::move(patterns));
    auto matmuls = llvm::filter_to_vector(
        function.getOps<gpu::LaunchOp>(),
        [](gpu::LaunchOp launch) { return launch->hasAttr(matrixKernelMark); });
    for (gpu::LaunchOp launch : matmuls)
      if (failed(applyOpPatternsGreedily(collect(launch), frozen)))
        return failure();
    if ((!matmuls.empty() && failed(foldSubviews(function))) ||
        failed(runPasses(function, createSafeCanonicalizer(), createCSEPass())))
      return failure();
    // Keeps a matmul's accumulator in registers across its K loop.
    for (gpu::LaunchOp launch : matmuls)
      linalg::hoistRedundantVectorTransfers(launch);
    sinkIntoLaunches(function, isRepeatable);
    return success();
  }

  LogicalResult runOnModule(ModuleOp module) override {
    for (auto function : module.getOps<func::FuncOp>()) {
      bool makesKernels =
          function->removeAttr(forDeviceMark) ||
          hasOpOnHost(function, llvm::IsaPred<linalg::LinalgOp>);
      if (makesKernels && failed(launchAll(function)))
        return failure();
      if (llvm::any_of(function.getOps(), mustBeRepeated) &&
          !function.getOps<gpu::LaunchOp>().empty())
        sinkIntoLaunches(function, isRepeatable);
      auto hostWork = llvm::to_vector(llvm::make_pointer_range(
          llvm::make_filter_range(function.getOps(), isHostWork)));
      if (makesKernels && !hostWork.empty()) {
        // A repeatable op stays on the host only because another op uses it, so
        // report that other op.
        auto *cause = llvm::find_if_not(hostWork, isRepeatable);
        return refuseHostWork(cause == hostWork.end() ? hostWork[0] : *cause);
      }
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
