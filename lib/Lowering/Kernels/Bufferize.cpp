// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Converts functions from tensors to memrefs with One-Shot Bufferize. For the
// GPU targets, results become output arguments, and LaunchOps.cpp then turns
// the ops into launches. For the host, functions return their buffers, and
// deallocations are inserted.

#include "Legalize/Legalize.h"
#include "Stage.h"
#include "mlir/Conversion/BufferizationToMemRef/BufferizationToMemRef.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"

namespace mlir::builders::lowering {

static bool usesTensors(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<TensorType>) &&
         !op->getParentOfType<gpu::GPUModuleOp>();
}

/// Rewrites splat constants as `linalg.fill`, so that the binary need not hold
/// every element.
static void fillSplats(func::FuncOp function) {
  for (auto constant : collect<arith::ConstantOp>(function)) {
    auto type = dyn_cast<RankedTensorType>(constant.getType());
    auto splat = dyn_cast<SplatElementsAttr>(constant.getValue());
    if (!type || !splat || !type.getElementType().isIntOrIndexOrFloat() ||
        type.getElementType().isSignedInteger() ||
        type.getElementType().isUnsignedInteger())
      continue;
    IRRewriter b(constant);
    Location loc = constant.getLoc();
    Value value =
        arith::ConstantOp::create(b, loc, splat.getSplatValue<TypedAttr>());
    Value empty = builders::make<tensor::EmptyOp>(b, loc).result(type).build();
    builders::replace<linalg::FillOp>(b, constant)
        .inputs(value)
        .outputs(empty)
        .build();
  }
}

/// Fuses elementwise ops on dynamic tensors, because a `.launch` file can't ask
/// for a temporary of dynamic size.
static void fuseIfDynamic(func::FuncOp function) {
  if (llvm::none_of(function.getArgumentTypes(), [](Type type) {
        return isa<TensorType>(type) &&
               !cast<TensorType>(type).hasStaticShape();
      }))
    return;
  RewritePatternSet patterns(function.getContext());
  linalg::populateElementwiseToLinalgConversionPatterns(patterns);
  linalg::populateLinalgNamedOpsGeneralizationPatterns(patterns);
  linalg::populateElementwiseOpsFusionPatterns(
      patterns, [](OpOperand *) { return true; });
  memref::populateResolveRankedShapedTypeResultDimsPatterns(patterns);
  tensor::EmptyOp::getCanonicalizationPatterns(patterns, function.getContext());
  (void)applyPatternsGreedily(function, std::move(patterns));
}

/// Computes each result directly in its output argument, instead of copying it
/// there. MLIR's option for this crashes on a buffer that is returned twice.
static void computeResultsInPlace(func::FuncOp function, unsigned firstResult) {
  for (BlockArgument result : function.getArguments().drop_front(firstResult)) {
    auto copy = result.hasOneUse()
                    ? dyn_cast<memref::CopyOp>(*result.user_begin())
                    : nullptr;
    auto alloc =
        copy ? copy.getSource().getDefiningOp<memref::AllocOp>() : nullptr;
    if (alloc && alloc.getType() == result.getType()) {
      copy.erase();
      replace(alloc, result);
    }
  }
}

/// Whether the op computes each element of `to` from the element of `from` that
/// has the same indices.
static bool isElementwise(linalg::LinalgOp op, Value from, Value to) {
  return op.getNumDpsInits() == 1 && op.getDpsInits()[0] == to &&
         !op.payloadUsesValueFromOperand(op.getDpsInitOperand(0)) &&
         !llvm::is_contained(op.getDpsInputs(), to) &&
         llvm::all_of(op->getOpOperands(), [&](OpOperand &use) {
           return (use.get() != from && use.get() != to) ||
                  op.getMatchingIndexingMap(&use).isIdentity();
         });
}

/// Replaces a temporary of dynamic size with a result's buffer where that is
/// safe: the last op that reads the temporary must be elementwise, and must
/// also be the first op to write the result.
static void lendResults(func::FuncOp function, unsigned firstResult) {
  auto usersOf = [&](Value buffer) {
    return llvm::filter_to_vector(collect(function), [&](Operation *op) {
      return !isa<memref::DimOp>(op) &&
             llvm::is_contained(op->getOperands(), buffer);
    });
  };
  auto isStep = [&](Operation *op) {
    return isa<linalg::LinalgOp>(op) && op->getParentOp() == function;
  };
  SmallVector<memref::AllocOp> allocs(function.getOps<memref::AllocOp>());
  for (memref::AllocOp alloc : llvm::reverse(allocs)) {
    SmallVector<Operation *> users = usersOf(alloc);
    if (alloc.getType().hasStaticShape() || users.empty() ||
        !llvm::all_of(users, isStep))
      continue;
    for (Value result : function.getArguments().drop_front(firstResult))
      if (result.getType() == alloc.getType() &&
          isElementwise(cast<linalg::LinalgOp>(users.back()), alloc, result) &&
          usersOf(result).front() == users.back()) {
        replace(alloc, result);
        break;
      }
  }
}

/// Rewrites a softmax on memrefs as one on tensors, because MLIR can decompose
/// only the tensor form.
static void computeSoftmaxOnTensors(linalg::SoftmaxOp op) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  Value input =
      builders::make<bufferization::ToTensorOp>(b)
          .result(memref::getTensorTypeFromMemRefType(op.getInput().getType()))
          .buffer(op.getInput())
          .restrict()
          .build();
  auto type = cast<ShapedType>(input.getType());
  Value empty = tensor::EmptyOp::create(
      b, tensor::getMixedSizes(b, b.getLoc(), input), type.getElementType());
  Value result = builders::make<linalg::SoftmaxOp>(b)
                     .result(TypeRange(type))
                     .input(input)
                     .output(empty)
                     .dimension(op.getDimension())
                     .build<Value>();
  bufferization::MaterializeInDestinationOp::create(
      b, Type(), result, op.getOutput(), /*restrict=*/false, /*writable=*/true);
  op.erase();
}

/// The steps of MLIR's buffer deallocation pipeline, which cannot be used
/// itself because it runs the stock canonicalizer.
static void addDeallocationPasses(OpPassManager &pipeline) {
  pipeline.addPass(memref::createExpandReallocPass({/*emitDeallocs=*/false}));
  pipeline.addPass(createSafeCanonicalizer());
  pipeline.addPass(bufferization::createOwnershipBasedBufferDeallocationPass());
  pipeline.addPass(createSafeCanonicalizer());
  pipeline.addPass(bufferization::createBufferDeallocationSimplificationPass());
  pipeline.addPass(bufferization::createLowerDeallocationsPass());
  pipeline.addPass(createCSEPass());
  pipeline.addPass(createSafeCanonicalizer());
}

#define GEN_PASS_DEF_BUFFERIZE
#include "Passes.h.inc"

struct Bufferize : Stage<impl::BufferizeBase<Bufferize>> {
  using Stage::Stage;
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto softmax : collect<linalg::SoftmaxOp>(module))
      if (softmax.hasPureBufferSemantics() &&
          isa<func::FuncOp>(softmax->getParentOp()) &&
          softmax.getInput().getType() == softmax.getOutput().getType())
        computeSoftmaxOnTensors(softmax);
    if (!anyOp(module, usesTensors))
      return success();
    if (failed(runPasses(module, createDecomposeTensorOps())))
      return failure();

    SmallVector<std::pair<func::FuncOp, unsigned>> argumentCounts;
    for (auto function : module.getOps<func::FuncOp>()) {
      if (function.isExternal())
        continue;
      if (!returnResults) {
        fuseIfDynamic(function);
        fillSplats(function);
      }
      argumentCounts.emplace_back(function, function.getNumArguments());
      // Make the tensor arguments read-only. This also keeps each result in a
      // buffer of its own, so that the signature alone determines the buffers.
      for (BlockArgument argument : function.getArguments())
        if (isa<TensorType>(argument.getType()))
          function.setArgAttr(
              argument.getArgNumber(),
              bufferization::BufferizationDialect::kWritableAttrName,
              BoolAttr::get(module.getContext(), false));
    }

    bufferization::OneShotBufferizePassOptions options;
    options.bufferizeFunctionBoundaries = true;
    options.functionBoundaryTypeConversion =
        bufferization::LayoutMapOption::IdentityLayoutMap;
    OpPassManager pipeline(module->getName());
    pipeline.addPass(createConvertElementwiseToLinalgPass());
    pipeline.addPass(bufferization::createOneShotBufferizePass(options));
    pipeline.addNestedPass<func::FuncOp>(createCSEPass());
    pipeline.addNestedPass<func::FuncOp>(createSafeCanonicalizer());
    if (!returnResults) {
      bufferization::BufferResultsToOutParamsPassOptions appending;
      appending.modifyPublicFunctions = true;
      pipeline.addPass(
          bufferization::createBufferResultsToOutParamsPass(appending));
    } else {
      addDeallocationPasses(pipeline);
      pipeline.addPass(createConvertBufferizationToMemRefPass());
    }
    if (failed(runPipeline(pipeline, module)))
      return failure();
    if (!returnResults)
      for (auto [function, count] : argumentCounts) {
        computeResultsInPlace(function, count);
        lendResults(function, count);
      }
    expressCopiesInLinalg(module);
    return success();
  }
};

} // namespace mlir::builders::lowering
