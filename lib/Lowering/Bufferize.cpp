// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes functions from tensors to buffers.

#include "Stages.h"
#include "mlir/Conversion/BufferizationToMemRef/BufferizationToMemRef.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Pipelines/Passes.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/Passes.h"

namespace mlir::builders::detail {

static bool usesTensors(ModuleOp module) {
  auto anyTensor = [](TypeRange types) {
    return llvm::any_of(types, llvm::IsaPred<TensorType>);
  };
  return module
      .walk([&](Operation *op) {
        return anyTensor(op->getOperandTypes()) ? WalkResult::interrupt()
                                                : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Rewrites the ops that don't bufferize as ones that do.
static LogicalResult decomposeRelayouts(func::FuncOp function) {
  IRRewriter rewriter(function.getContext());
  WalkResult walked = function.walk([&](Operation *op) -> WalkResult {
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
    }
    return WalkResult::advance();
  });
  if (walked.wasInterrupted())
    return failure();

  RewritePatternSet patterns(function.getContext());
  linalg::populateDecomposePadPatterns(patterns);
  return applyPatternsGreedily(function, std::move(patterns));
}

/// A `linalg.copy` can become a kernel, and needs no run-time library.
static void expressCopiesInLinalg(ModuleOp module) {
  module.walk([](memref::CopyOp copy) {
    if (!copy.getSource().getType().hasRank() ||
        !copy.getTarget().getType().hasRank())
      return;
    OpBuilder b(copy);
    if (copy.getSource() != copy.getTarget())
      linalg::CopyOp::create(b, copy.getLoc(), copy.getSource(),
                             copy.getTarget());
    copy.erase();
  });
}

LogicalResult bufferize(Lowering &lowering, ResultBuffers results) {
  ModuleOp module = lowering.getModule();
  if (!usesTensors(module))
    return success();

  for (auto function : module.getOps<func::FuncOp>()) {
    if (function.isExternal())
      continue;
    if (failed(decomposeRelayouts(function)))
      return failure();
    // This also keeps each result in a buffer of its own, so that the buffers
    // follow from the signature alone.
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
  pipeline.addNestedPass<func::FuncOp>(createCanonicalizerPass());
  if (results == ResultBuffers::Appended) {
    bufferization::BufferResultsToOutParamsPassOptions appending;
    appending.hoistStaticAllocs = true;
    appending.modifyPublicFunctions = true;
    pipeline.addPass(
        bufferization::createBufferResultsToOutParamsPass(appending));
  } else {
    bufferization::buildBufferDeallocationPipeline(pipeline);
    pipeline.addPass(createConvertBufferizationToMemRefPass());
  }
  if (failed(lowering.run(module, pipeline)))
    return failure();
  expressCopiesInLinalg(module);
  return success();
}

} // namespace mlir::builders::detail
