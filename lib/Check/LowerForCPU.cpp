// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The pipeline that takes a function to the LLVM dialect, and the rewrites of
// the ops that MLIR's passes leave alone.

#include "LowerForCPU.h"
#include "Lowering/Legalize/ExpandDynamicReshapes.h"

#include "mlir/Conversion/MathToLibm/MathToLibm.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::builders::check {

constexpr StringLiteral toBuffers =
    "lower-affine,expand-realloc,convert-elementwise-to-linalg,func.func(lower-"
    "vector-mask),"
    "one-shot-bufferize{bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map "
    "allow-return-allocs-from-loops},convert-bufferization-to-memref";
constexpr StringLiteral toLoops =
    "scf-forall-to-for,convert-linalg-to-loops,convert-complex-to-standard,"
    "func.func(lower-vector-multi-reduction),"
    "convert-vector-to-scf{full-unroll},expand-strided-metadata,lower-affine";
constexpr StringLiteral toLLVM =
    "convert-math-to-funcs,convert-vector-to-llvm,lower-affine,"
    "convert-scf-to-cf,convert-arith-to-llvm,convert-to-llvm,"
    "reconcile-unrealized-casts";

/// LLVM emits calls to `__truncdfbf2` and `__truncsfbf2` to convert to bf16.
/// They are defined here because older C libraries lack them.
constexpr StringLiteral support = R"mlir(
  llvm.func @__truncdfbf2(%x: f64) -> bf16 {
    %bits = llvm.call @mlir_builders_round_to_bf16(%x) : (f64) -> i16
    %rounded = llvm.bitcast %bits : i16 to bf16
    llvm.return %rounded : bf16
  }
  llvm.func @__truncsfbf2(%x: f32) -> bf16 {
    %wide = llvm.fpext %x : f32 to f64
    %rounded = llvm.call @__truncdfbf2(%wide) : (f64) -> bf16
    llvm.return %rounded : bf16
  }
  llvm.func @mlir_builders_round_to_bf16(f64) -> i16
  llvm.func @mlir_builders_check_address(!llvm.ptr, !llvm.ptr, i64)
  func.func private @mlir_builders_check_index(index, index, index)
)mlir";

LogicalResult runPasses(ModuleOp module, StringRef pipeline) {
  PassManager passes(module.getContext());
  return failure(failed(parsePassPipeline(pipeline, passes)) ||
                 failed(passes.run(module)));
}

static LogicalResult apply(ModuleOp module,
                           function_ref<void(RewritePatternSet &)> populate) {
  RewritePatternSet patterns(module.getContext());
  populate(patterns);
  return applyPatternsGreedily(module, std::move(patterns));
}

/// Runs the launch's threads one after another.
static void replaceByLoops(gpu::LaunchOp launch) {
  IRRewriter b(launch);
  Location loc = launch.getLoc();
  using Axes = std::array<Value, 3>;
  auto toAxes = [](gpu::KernelDim3 dim) { return Axes{dim.x, dim.y, dim.z}; };
  Axes grid = toAxes(launch.getGridSizeOperandValues()),
       block = toAxes(launch.getBlockSizeOperandValues());
  Value zero = arith::ConstantIndexOp::create(b, loc, 0),
        one = arith::ConstantIndexOp::create(b, loc, 1);
  auto makeLoops = [&](Axes extents) {
    for (Value &extent : llvm::reverse(extents)) {
      auto loop = scf::ForOp::create(b, loc, zero, extent, one);
      b.setInsertionPointToStart(loop.getBody());
      extent = loop.getInductionVar();
    }
    return extents;
  };
  Axes blockId = makeLoops(grid), threadId = makeLoops(block), globalId;
  for (unsigned axis : {0, 1, 2})
    globalId[axis] = arith::AddIOp::create(
        b, loc, arith::MulIOp::create(b, loc, blockId[axis], block[axis]),
        threadId[axis]);

  // Without a barrier, threads can't communicate through workgroup memory, so
  // each thread gets its own allocation for every attribution.
  Block &entry = launch.getBody().front();
  auto arguments =
      llvm::to_vector(llvm::concat<Value>(blockId, threadId, grid, block));
  for (Value memory : entry.getArguments().drop_front(arguments.size()))
    arguments.push_back(
        memref::AllocOp::create(b, loc, cast<MemRefType>(memory.getType())));
  b.replaceAllUsesWith(entry.getArguments(), arguments);
  entry.eraseArguments(0, arguments.size());
  auto thread = scf::ExecuteRegionOp::create(b, loc, TypeRange());
  thread.getRegion().takeBody(launch.getBody());
  b.eraseOp(launch);

  thread.walk([&](Operation *op) {
    auto from = [&](const Axes &values) {
      return [&](auto id) {
        b.replaceOp(op, values[unsigned(id.getDimension())]);
      };
    };
    b.setInsertionPoint(op);
    TypeSwitch<Operation *>(op)
        .Case<gpu::BlockIdOp>(from(blockId))
        .Case<gpu::ThreadIdOp>(from(threadId))
        .Case<gpu::GlobalIdOp>(from(globalId))
        .Case<gpu::GridDimOp>(from(grid))
        .Case<gpu::BlockDimOp>(from(block))
        .Case(
            [&](gpu::TerminatorOp) { b.replaceOpWithNewOp<scf::YieldOp>(op); });
  });
}

static LogicalResult removeGPUOps(ModuleOp module) {
  // Only buffers are compared, so drop the ops that print or prefetch.
  module.walk([](Operation *op) {
    if (isa<gpu::PrintfOp, vector::PrintOp, memref::PrefetchOp>(op))
      op->erase();
  });
  module.walk([](gpu::LaunchOp launch) {
    if (!launch.hasClusterSize() && launch->use_empty())
      replaceByLoops(launch);
  });
  WalkResult left = module.walk([](Operation *op) -> WalkResult {
    if (!isa_and_present<gpu::GPUDialect>(op->getDialect()) ||
        op->hasTrait<OpTrait::IsTerminator>())
      return WalkResult::advance();
    return op->emitOpError(
        "can't run on the CPU, where threads run one after another; name a "
        "func.func to compare with, using --reference=@NAME");
  });
  AttrTypeReplacer oneMemory;
  oneMemory.addReplacement([](MemRefType type) -> Type {
    return MemRefType::Builder(type).setMemorySpace({});
  });
  oneMemory.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                         /*replaceLocs=*/false,
                                         /*replaceTypes=*/true);
  return failure(left.wasInterrupted());
}

static void reverseParallelLoops(ModuleOp module) {
  module.walk([](LoopLikeOpInterface loop) {
    if (!isa<scf::ForallOp, scf::ParallelOp>(*loop))
      return;
    auto b = ImplicitLocOpBuilder::atBlockBegin(loop.getLoc(),
                                                &loop->getRegion(0).front());
    AffineExpr at, lower, upper, step;
    bindSymbols(b.getContext(), at, lower, upper, step);
    AffineExpr mirror = lower + (upper - 1 - at).floorDiv(step) * step;
    SmallVector<Value> variables = *loop.getLoopInductionVars();
    for (auto [dim, variable] : llvm::enumerate(variables)) {
      SmallVector<Value> operands = getValueOrCreateConstantIndexOp(
          b, b.getLoc(),
          {variable, (*loop.getLoopLowerBounds())[dim],
           (*loop.getLoopUpperBounds())[dim], (*loop.getLoopSteps())[dim]});
      auto mirrored = affine::AffineApplyOp::create(
          b, AffineMap::get(0, 4, mirror), operands);
      variable.replaceAllUsesExcept(mirrored, mirrored);
    }
  });
}

/// Rewrites a softmax on memrefs as one on tensors, because MLIR can decompose
/// only the tensor form.
static void computeOnTensors(linalg::SoftmaxOp softmax) {
  if (!softmax.hasPureBufferSemantics())
    return;
  ImplicitLocOpBuilder b(softmax.getLoc(), softmax);
  Type type = memref::getTensorTypeFromMemRefType(softmax.getInput().getType());
  Value input = bufferization::ToTensorOp::create(b, type, softmax.getInput(),
                                                  /*restrict=*/true);
  auto result =
      linalg::SoftmaxOp::create(b, type, input, input, softmax.getDimension());
  bufferization::MaterializeInDestinationOp::create(
      b, Type(), result->getResult(0), softmax.getOutput(), /*restrict=*/false,
      /*writable=*/true);
  softmax.erase();
}

/// Extends the operands to the accumulator's element type, because MLIR can't
/// lower a contraction with mixed element types.
static void promoteOperands(vector::ContractionOp op) {
  Type wide = getElementTypeOrSelf(op.getAccType());
  ImplicitLocOpBuilder b(op.getLoc(), op);
  if (isa<vector::MaskOp>(op->getParentOp()))
    b.setInsertionPoint(op->getParentOp());
  for (OpOperand *operand : {&op.getLhsMutable(), &op.getRhsMutable()}) {
    auto type = cast<VectorType>(operand->get().getType());
    if (!type.getElementType().isIntOrFloat() || !wide.isIntOrFloat() ||
        type.getElementTypeBitWidth() >= wide.getIntOrFloatBitWidth())
      continue;
    if (isa<FloatType>(wide))
      operand->set(arith::ExtFOp::create(b, type.clone(wide), operand->get()));
    else
      operand->set(arith::ExtSIOp::create(b, type.clone(wide), operand->get()));
  }
}

/// Rewrites the ops that MLIR's passes leave alone.
static LogicalResult decompose(ModuleOp module) {
  module.walk(computeOnTensors);
  module.walk(promoteOperands);
  IRRewriter b(module.getContext());
  module.walk([&](Operation *op) {
    b.setInsertionPoint(op);
    // Failures are ignored here, because bufferization reports any op that
    // could not be decomposed.
    if (auto pack = dyn_cast<linalg::PackOp>(op))
      (void)linalg::lowerPack(b, pack, /*lowerPadLikeWithInsertSlice=*/false);
    else if (auto unpack = dyn_cast<linalg::UnPackOp>(op))
      (void)linalg::lowerUnPack(b, unpack,
                                /*lowerUnpadLikeWithExtractSlice=*/false);
    else if (auto softmax = dyn_cast<linalg::SoftmaxOp>(op);
             softmax && softmax.hasPureTensorSemantics())
      if (auto results = softmax.decomposeOperation(b); succeeded(results))
        b.replaceOp(op, *results);
  });
  return apply(module, [](RewritePatternSet &patterns) {
    linalg::populateDecomposeWinogradOpsPatterns(patterns);
    vector::populateVectorScanLoweringPatterns(patterns);
  });
}

/// With one thread, an atomic is a load and a store. MLIR can't lower every
/// kind of atomic, and LLVM can't compare and exchange floats.
static void expandAtomics(ModuleOp module) {
  auto expand = [](auto op, function_ref<Value(IRRewriter &, Value)> update) {
    IRRewriter b(op);
    Value old =
        memref::LoadOp::create(b, op.getLoc(), op.getMemref(), op.getIndices());
    memref::StoreOp::create(b, op.getLoc(), update(b, old), op.getMemref(),
                            op.getIndices());
    b.replaceOp(op, old);
  };
  module.walk([&](memref::AtomicRMWOp op) {
    expand(op, [&](IRRewriter &b, Value old) {
      return op.getKind() == arith::AtomicRMWKind::assign
                 ? op.getValue()
                 : arith::getReductionOp(op.getKind(), b, op.getLoc(), old,
                                         op.getValue());
    });
  });
  module.walk([&](memref::GenericAtomicRMWOp op) {
    expand(op, [&](IRRewriter &b, Value old) {
      Operation *yield = op.getBody()->getTerminator();
      b.inlineBlockBefore(op.getBody(), op, old);
      Value updated = yield->getOperand(0);
      b.eraseOp(yield);
      return updated;
    });
  });
}

/// Replaces `memref.copy` with `linalg.copy`, because a strided `memref.copy`
/// lowers to a call into MLIR's run-time library.
static void copyWithLoops(ModuleOp module) {
  module.walk([](memref::CopyOp copy) {
    if (!copy.getSource().getType().hasRank() ||
        !copy.getTarget().getType().hasRank())
      return;
    IRRewriter(copy).replaceOpWithNewOp<linalg::CopyOp>(copy, copy.getSource(),
                                                        copy.getTarget());
  });
}

/// Moves fixed-size allocas to the entry block. MLIR's lowering creates them
/// where they are used, so a long loop would overflow the stack.
static void hoistTemporaries(ModuleOp module) {
  module.walk([](LLVM::AllocaOp op) {
    Operation *size = op.getArraySize().getDefiningOp();
    if (!isa_and_present<LLVM::ConstantOp>(size))
      return;
    Block &entry = op->getParentRegion()->front();
    op->moveBefore(&entry, entry.begin());
    size->moveBefore(op);
  });
}

FailureOr<SmallVector<Site>> lowerForCPU(ModuleOp module, StringRef entry,
                                         LoopOrder order) {
  MLIRContext *context = module.getContext();
  if (failed(removeGPUOps(module)))
    return failure();
  bool reinterprets = false;
  module.walk([&](Operation *op) {
    reinterprets |= isa<memref::ReinterpretCastOp, memref::ViewOp>(op);
  });
  addWrapper(module, entry);
  if (failed(decompose(module)) || failed(runPasses(module, toBuffers)) ||
      failed(parseSourceString(support, module.getBody(), context)))
    return failure();
  if (order == LoopOrder::Backward) {
    reverseParallelLoops(module);
    if (failed(runPasses(module, "lower-affine")))
      return failure();
  }

  expandAtomics(module);
  exposeUndefinedValues(module);
  scalarizeVectorAccesses(module);
  FailureOr<SmallVector<Site>> sites = addChecks(module);
  if (failed(sites))
    return failure();
  lowering::expandDynamicReshapes(module);
  copyWithLoops(module);
  // The C library is more exact than LLVM's expansion of ops such as expm1.
  auto useLibm = [](RewritePatternSet &patterns) {
    populateMathToLibmConversionPatterns(patterns);
  };
  if (failed(runPasses(module, toLoops)) || failed(apply(module, useLibm)) ||
      failed(runPasses(module, toLLVM)))
    return failure();

  WalkResult left = module.walk([](Operation *op) -> WalkResult {
    if (llvm::is_contained({"builtin", "llvm"},
                           op->getName().getDialectNamespace()))
      return WalkResult::advance();
    return op->emitOpError("has no lowering to the CPU in MLIR");
  });
  if (left.wasInterrupted())
    return failure();
  hoistTemporaries(module);
  if (reinterprets)
    addAddressChecks(module, *sites);
  return sites;
}

} // namespace mlir::builders::check
