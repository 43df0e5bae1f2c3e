// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Turns a function of Linalg ops into a gpu.module, with a kernel for each op.

#include "Stages.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/Transforms/Passes.h"
#include "mlir/Dialect/GPU/Utils/GPUUtils.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/Linalg/Transforms/Hoisting.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::detail {

static Value makeIndex(OpBuilder &b, Location loc, int64_t value) {
  return arith::ConstantIndexOp::create(b, loc, value);
}

/// Launches `count` workers, each a thread or else a block of one subgroup.
/// Returns a worker's number, and leaves `b` where its work goes.
static Value launchWorkers(OpBuilder &b, Location loc, int64_t count,
                           bool workerIsSubgroup, const Target &target) {
  constexpr int64_t threadsInBlock = 64;
  // The most that every Vulkan device takes in one dimension.
  constexpr int64_t maxGridExtent = 65535;
  int64_t perBlock = workerIsSubgroup ? 1 : threadsInBlock;
  int64_t blocks = llvm::divideCeilSigned(count, perBlock);
  int64_t gridY = llvm::divideCeilSigned(blocks, maxGridExtent);
  int64_t gridX = llvm::divideCeilSigned(blocks, gridY);

  Value one = makeIndex(b, loc, 1), width = makeIndex(b, loc, gridX),
        height = makeIndex(b, loc, gridY);
  Value threads =
      makeIndex(b, loc, workerIsSubgroup ? target.subgroupSize : perBlock);
  auto launch =
      gpu::LaunchOp::create(b, loc, width, height, one, threads, one, one);
  if (workerIsSubgroup)
    launch->setDiscardableAttr(matrixKernelMark, b.getUnitAttr());
  b.setInsertionPointToStart(&launch.getBody().front());
  b.setInsertionPoint(gpu::TerminatorOp::create(b, loc));

  auto multiplyAdd = [&](Value x, Value y, Value z) -> Value {
    return arith::AddIOp::create(b, loc, arith::MulIOp::create(b, loc, x, y),
                                 z);
  };
  Value number =
      multiplyAdd(launch.getBlockIds().y, width, launch.getBlockIds().x);
  if (!workerIsSubgroup)
    number = multiplyAdd(number, threads, launch.getThreadIds().x);
  if (gridX * gridY * perBlock != count) {
    Value inRange = arith::CmpIOp::create(b, loc, arith::CmpIPredicate::ult,
                                          number, makeIndex(b, loc, count));
    b.setInsertionPointToStart(scf::IfOp::create(b, loc, inRange).thenBlock());
  }
  return number;
}

/// The largest tile that computes the matmul, if any does.
static const Tile *chooseTile(linalg::MatmulOp matmul, const Target &target) {
  auto typeOf = [&](unsigned operand) {
    return dyn_cast<MemRefType>(matmul->getOperand(operand).getType());
  };
  for (unsigned operand : {0, 1, 2})
    if (!typeOf(operand) || typeOf(operand).getRank() != 2 ||
        !typeOf(operand).getLayout().isIdentity())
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
    if (tile.a != elementOf(0) || tile.b != elementOf(1) ||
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

/// Replaces the op by a launch with a thread for each point of its parallel
/// loops or, for a matmul, a subgroup for each tile of its result.
static LogicalResult launchInParallel(linalg::LinalgOp op,
                                      const Target &target) {
  if (op.hasDynamicShape())
    return op->emitOpError("has dynamic sizes, but a kernel is made for fixed "
                           "ones; only --lower-to-llvm takes them");
  IRRewriter b(op);
  Location loc = op.getLoc();
  SmallVector<int64_t> extents = op.getStaticLoopRanges();
  if (llvm::is_contained(extents, 0)) {
    b.eraseOp(op);
    return success();
  }

  const Tile *tile = nullptr;
  if (auto matmul = dyn_cast<linalg::MatmulOp>(*op)) {
    tile = chooseTile(matmul, target);
    if (!tile)
      emitRemark(loc) << "no tile fits this matmul, so it won't use the matrix "
                      << "units: " << target.describeTiles();
  }
  SmallVector<unsigned> parallel;
  op.getParallelDims(parallel);
  SmallVector<int64_t> sizes = extents;
  for (unsigned dim : parallel)
    sizes[dim] = 1;
  if (tile)
    sizes = {tile->m, tile->n, tile->k};

  int64_t count = 1;
  for (unsigned dim : parallel)
    count *= extents[dim] / sizes[dim];
  Value number = launchWorkers(b, loc, count, tile != nullptr, target);
  SmallVector<OpFoldResult> offsets(extents.size(), b.getIndexAttr(0));
  for (unsigned dim : llvm::reverse(parallel)) {
    Value tiles = makeIndex(b, loc, extents[dim] / sizes[dim]);
    Value position = arith::RemUIOp::create(b, loc, number, tiles);
    offsets[dim] = b.createOrFold<arith::MulIOp>(loc, position,
                                                 makeIndex(b, loc, sizes[dim]));
    number = arith::DivUIOp::create(b, loc, number, tiles);
  }
  if (tile) {
    Value begin = makeIndex(b, loc, 0), end = makeIndex(b, loc, extents[2]);
    auto loop =
        scf::ForOp::create(b, loc, begin, end, makeIndex(b, loc, tile->k));
    offsets[2] = loop.getInductionVar();
    b.setInsertionPointToStart(loop.getBody());
  }

  FailureOr<TilingResult> tiled =
      cast<TilingInterface>(*op).getTiledImplementation(
          b, offsets, getAsIndexOpFoldResult(b.getContext(), sizes));
  if (failed(tiled))
    return op->emitOpError("can't be tiled");
  if (tile) {
    if (failed(linalg::vectorize(b, tiled->tiledOps.front())))
      return op->emitOpError("can't be vectorized");
    b.eraseOp(tiled->tiledOps.front());
  }
  b.eraseOp(op);
  return success();
}

static LogicalResult launchLinalgOps(Lowering &lowering, func::FuncOp function,
                                     const Target &target) {
  for (auto op : llvm::to_vector(function.getOps<linalg::LinalgOp>()))
    if (failed(launchInParallel(op, target)))
      return failure();

  RewritePatternSet patterns(function.getContext());
  vector::populateVectorTransferPermutationMapLoweringPatterns(patterns);
  vector::populateVectorReductionToContractPatterns(patterns);
  vector::populateSinkVectorOpsPatterns(patterns);
  if (failed(applyPatternsGreedily(function, std::move(patterns))) ||
      failed(lowering.run(function, createConvertLinalgToLoopsPass(),
                          memref::createFoldMemRefAliasOpsPass(),
                          createCanonicalizerPass(), createCSEPass())))
    return failure();
  // Keeps a matmul's accumulator in registers across its K loop.
  for (auto launch : function.getOps<gpu::LaunchOp>())
    if (launch->hasAttr(matrixKernelMark))
      linalg::hoistRedundantVectorTransfers(launch);
  return success();
}

static bool isConstant(Operation *op) {
  return op->hasTrait<OpTrait::ConstantLike>();
}

static bool isPlainBuffer(Type type) {
  auto buffer = dyn_cast<MemRefType>(type);
  return buffer && buffer.hasStaticShape() && buffer.getLayout().isIdentity() &&
         buffer.getElementType().isIntOrFloat();
}

/// The first op that keeps the function from being a fixed list of launches.
static Operation *findHostWork(func::FuncOp function) {
  for (Operation &op : function.getOps()) {
    bool isFixed = isConstant(&op) || isa<memref::DeallocOp>(op) ||
                   (isa<func::ReturnOp>(op) && op.getNumOperands() == 0);
    if (auto alloc = dyn_cast<memref::AllocOp>(op))
      isFixed = isPlainBuffer(alloc.getType());
    if (auto launch = dyn_cast<gpu::LaunchOp>(op))
      isFixed = !launch.getAsyncToken() && launch->getNumOperands() == 6 &&
                getConstantIntValues(getAsOpFoldResult(launch->getOperands()));
    if (!isFixed)
      return &op;
  }
  return nullptr;
}

/// Outlines a fixed list of launches. MLIR's pass orders a kernel's arguments
/// by first use; here each kernel takes the function's arguments and then its
/// temporaries, so that one list of buffers serves them all.
static LogicalResult outline(Lowering &lowering, func::FuncOp function) {
  IRRewriter b(function);
  std::string name = function.getName().str(), plan;
  SmallVector<Value> buffers(function.getArguments());
  for (auto op : llvm::to_vector(function.getOps<memref::DeallocOp>()))
    if (op.getMemref().getDefiningOp())
      b.eraseOp(op);
  for (auto op : llvm::to_vector(function.getOps<memref::AllocOp>())) {
    MemRefType type = op.getType();
    plan += llvm::formatv("--scratch={0}\n",
                          type.getNumElements() *
                              llvm::PowerOf2Ceil(llvm::divideCeil(
                                  type.getElementTypeBitWidth(), 8)));
    b.setInsertionPointToStart(&function.front());
    Value buffer =
        gpu::AllocOp::create(b, op.getLoc(), type, Type(), ValueRange(), {}, {})
            .getMemref();
    b.setInsertionPoint(function.front().getTerminator());
    gpu::DeallocOp::create(b, op.getLoc(), Type(), ValueRange(), buffer);
    b.replaceOp(op, buffer);
    buffers.push_back(buffer);
  }

  std::string moduleName = name + "_kernels";
  if (lowering.getModule().lookupSymbol(moduleName))
    return function.emitOpError("needs the name '")
           << moduleName << "' for its kernels, but that is taken";
  b.setInsertionPoint(function);
  auto kernels = gpu::GPUModuleOp::create(b, function.getLoc(), moduleName);
  lowering.getModule()->setAttr(gpu::GPUDialect::getContainerModuleAttrName(),
                                b.getUnitAttr());

  auto launches = llvm::to_vector(function.getOps<gpu::LaunchOp>());
  for (auto [index, launch] : llvm::enumerate(launches)) {
    if (failed(sinkOperationsIntoLaunchOp(launch, isConstant)))
      return failure();
    SmallVector<Value> operands = buffers;
    std::string kernelName = llvm::formatv("{0}_{1}", name, index);
    gpu::GPUFuncOp kernel = outlineKernelFunc(launch, kernelName, operands);
    kernels.getBody()->push_back(kernel);
    if (Attribute mark = launch->getDiscardableAttr(matrixKernelMark))
      kernel->setDiscardableAttr(matrixKernelMark, mark);

    gpu::KernelDim3 grid = launch.getGridSizeOperandValues();
    plan += llvm::formatv(
        "--launch={0}:{1},{2},{3}\n", kernelName, *getConstantIntValue(grid.x),
        *getConstantIntValue(grid.y), *getConstantIntValue(grid.z));
    b.setInsertionPoint(launch);
    gpu::LaunchFuncOp::create(b, launch.getLoc(), kernel, grid,
                              launch.getBlockSizeOperandValues(), Value(),
                              operands);
    b.eraseOp(launch);
  }
  if (failed(lowering.run(function, createCSEPass())))
    return failure();
  return lowering.addFile(function.getLoc(), moduleName, "launch", plan);
}

LogicalResult makeKernels(Lowering &lowering, const Target &target) {
  ModuleOp module = lowering.getModule();
  if (failed(bufferize(lowering, ResultBuffers::Appended)))
    return failure();

  for (auto function : llvm::to_vector(module.getOps<func::FuncOp>())) {
    bool hasLinalg = function
                         .walk<WalkOrder::PreOrder>([](Operation *op) {
                           if (isa<gpu::LaunchOp>(op))
                             return WalkResult::skip();
                           return isa<linalg::LinalgOp>(op)
                                      ? WalkResult::interrupt()
                                      : WalkResult::advance();
                         })
                         .wasInterrupted();
    if (hasLinalg && failed(launchLinalgOps(lowering, function, target)))
      return failure();
    Operation *hostWork = findHostWork(function);
    if (hostWork && hasLinalg)
      return hostWork->emitOpError(
          "would stay on the host, between the kernels made of this function; "
          "keep to Linalg ops and views of fixed size at its top level");
    if (!hostWork && !function.getOps<gpu::LaunchOp>().empty() &&
        failed(outline(lowering, function)))
      return failure();
  }
  return lowering.run(module, createGpuLaunchSinkIndexComputationsPass(),
                      createGpuKernelOutliningPass());
}

} // namespace mlir::builders::detail
