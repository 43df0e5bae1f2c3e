// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The part of the lowering that PTX and SPIR-V share.

#include "../Support/DynamicReshapes.h"
#include "Compat.h"
#include "InspectKernel.h"
#include "Scalar.h"
#include "Stages.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/ComplexToStandard/ComplexToStandard.h"
#include "mlir/Conversion/VectorToSCF/VectorToSCF.h"
#include "mlir/Dialect/Affine/Transforms/Passes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/Passes.h"

namespace mlir::builders::detail {

LogicalResult lowerToLoops(Lowering &lowering, Operation *function) {
  expandDynamicReshapes(function);
  if (failed(lowering.run(function, createConvertLinalgToLoopsPass(),
                          memref::createFoldMemRefAliasOpsPass())))
    return failure();

  RewritePatternSet patterns(function->getContext());
  vector::populateVectorContractLoweringPatterns(
      patterns, vector::VectorContractLowering::OuterProduct);
  populateMultiReductionLowering(patterns);
  vector::populateVectorMaskLoweringPatternsForSideEffectingOps(patterns);
  vector::populateVectorTransposeLoweringPatterns(
      patterns, vector::VectorTransposeLowering::EltWise);
  vector::populateVectorBroadcastLoweringPatterns(patterns);
  vector::populateVectorShapeCastLoweringPatterns(patterns);
  vector::populateVectorMaskOpLoweringPatterns(patterns);
  vector::populateVectorStepLoweringPatterns(patterns);
  vector::populateVectorInsertExtractStridedSliceTransforms(patterns);
  (void)applyPatternsGreedily(function, std::move(patterns));

  return lowering.run(function,
                      createConvertVectorToSCFPass(
                          VectorTransferToSCFOptions().enableFullUnroll()),
                      memref::createExpandStridedMetadataPass(),
                      createLowerAffinePass(),
                      arith::createArithExpandOpsPass(),
                      createCanonicalizerPass(), createCSEPass());
}

static void foldBlockSize(gpu::GPUFuncOp kernel) {
  if (std::optional<ArrayRef<int32_t>> block = kernel.getKnownBlockSize())
    for (auto op : collect<gpu::BlockDimOp>(kernel)) {
      ImplicitLocOpBuilder b(op.getLoc(), op);
      replace(op, Scalar::index(b, (*block)[unsigned(op.getDimension())]));
    }
}

/// Inlines the regions that only group ops, and drops what is only a hint.
static void dropScopesAndHints(gpu::GPUFuncOp kernel) {
  for (Operation *op : collect(kernel)) {
    if (isa<memref::PrefetchOp>(op)) {
      op->erase();
    } else if (isa<memref::DistinctObjectsOp>(op)) {
      replace(op, op->getOperands());
    } else if (isa<memref::AllocaScopeOp, scf::ExecuteRegionOp>(op) &&
               op->getRegion(0).hasOneBlock()) {
      Operation *yield = op->getRegion(0).front().getTerminator();
      IRRewriter(op).inlineBlockBefore(yield->getBlock(), op);
      replace(op, yield->getOperands());
      yield->erase();
    }
  }
}

/// Leaves loops and branches of scalar ops.
static LogicalResult lowerToScalars(Lowering &lowering, gpu::GPUFuncOp kernel,
                                    const Target &target) {
  expressCopiesInLinalg(kernel);
  RewritePatternSet patterns(kernel.getContext());
  arith::populateExpandScalingExtTruncPatterns(patterns);
  arith::populateExpandF8E8M0Patterns(patterns);
  if (failed(applyPatternsGreedily(kernel, std::move(patterns))) ||
      failed(checkTypes(kernel, target)) ||
      failed(lowering.run(kernel, createConvertLinalgToLoopsPass(),
                          createConvertComplexToStandardPass(),
                          affine::createAffineExpandIndexOpsPass(),
                          createLowerAffinePass())) ||
      failed(distributeParallelLoops(kernel)) ||
      failed(scalarizeVectors(kernel)))
    return failure();
  eraseDeadOps(kernel);
  if (failed(expandCollectives(kernel, target)))
    return failure();
  foldBlockSize(kernel);
  expandDynamicReshapes(kernel);
  return lowering.run(kernel, memref::createExpandStridedMetadataPass(),
                      createLowerAffinePass(), createCanonicalizerPass(),
                      createCSEPass());
}

static LogicalResult prepareFunction(Lowering &lowering,
                                     gpu::GPUFuncOp function,
                                     const Target &target) {
  if (failed(inlineCalls(function)))
    return failure();
  dropScopesAndHints(function);
  if (failed(checkKernel(function, target)))
    return failure();
  if (function.isKernel() && ((target.kind == Target::Kind::Vulkan &&
                               failed(checkBufferTypes(function, target))) ||
                              failed(passSizes(function, target))))
    return failure();
  if (failed(distributeParallelLoops(function)))
    return failure();
  // Only matrices need this: their addresses are checked without the views.
  if (contains<vector::ContractionOp, gpu::SubgroupMmaLoadMatrixOp,
               gpu::SubgroupMmaStoreMatrixOp>(function) &&
      (failed(foldSubviews(function)) || failed(checkKernel(function, target))))
    return failure();
  return failure(
      failed(useMatrixUnits(function, target)) ||
      (function.isKernel() && failed(settleBlockSize(function, target))) ||
      failed(distributeWarps(function, target)) ||
      failed(lowerToScalars(lowering, function, target)) ||
      failed(placeMemory(function, target)));
}

/// Says so once, at the first op that could tell the difference.
static void remarkOnNarrowIndex(ModuleOp module, const Target &target) {
  auto mayOverflow = [](Operation *op) {
    if (op->getNumResults() != 1 ||
        !getElementTypeOrSelf(op->getResult(0)).isIndex())
      return false;
    return isa<arith::MulIOp, arith::ShLIOp>(op) ||
           !llvm::isInt<32>(getConstantIntValue(op->getResult(0)).value_or(0));
  };
  SmallVector<Operation *> ops = collect(module);
  if (auto *op = llvm::find_if(ops, mayOverflow); op != ops.end())
    emitRemark((*op)->getLoc())
        << "'index' has 32 bits, since " << target.name
        << " lacks the capability Int64; on PTX and the CPU it has 64";
}

LogicalResult prepareKernels(Lowering &lowering, const Target &target) {
  ModuleOp module = lowering.getModule();
  for (auto nested : module.getOps<ModuleOp>())
    return nested.emitOpError("is nested, but only the kernels of the "
                              "outermost module are lowered");
  if (target.indexWidth < 64)
    remarkOnNarrowIndex(module, target);
  guardIndexCasts(module, target.indexWidth);
  if (failed(makeKernels(lowering, target)))
    return failure();

  bool sound = true;
  for (auto kernels : module.getOps<gpu::GPUModuleOp>())
    for (auto function : kernels.getOps<gpu::GPUFuncOp>())
      sound &= succeeded(prepareFunction(lowering, function, target));
  return success(sound);
}

} // namespace mlir::builders::detail
