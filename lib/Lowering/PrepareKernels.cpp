// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The part of the lowering that PTX and SPIR-V share.

#include "Compat.h"
#include "InspectKernel.h"
#include "Stages.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/VectorToGPU/VectorToGPU.h"
#include "mlir/Conversion/VectorToSCF/VectorToSCF.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/Passes.h"

namespace mlir::builders::detail {

static SmallVector<vector::ContractionOp> findContractions(Operation *root) {
  SmallVector<vector::ContractionOp> found;
  root->walk([&](vector::ContractionOp op) { found.push_back(op); });
  return found;
}

/// Gives the operand a read of its own, as one matrix can't be both A and B.
static void unshareRead(OpOperand &operand) {
  Operation *source = operand.get().getDefiningOp();
  if (!isa_and_present<vector::TransferReadOp, arith::ExtFOp, arith::ExtSIOp,
                       arith::ExtUIOp>(source))
    return;
  if (!source->hasOneUse()) {
    source = OpBuilder(source).clone(*source);
    operand.set(source->getResult(0));
  }
  unshareRead(source->getOpOperand(0));
}

/// Rewrites the kernel's contractions as MMA ops. Says why if it can't, and
/// then leaves the kernel in no useful state.
static std::string convertContractions(gpu::GPUFuncOp kernel,
                                       const Target &target) {
  for (vector::ContractionOp op : findContractions(kernel))
    if (op.getKind() != vector::CombiningKind::ADD ||
        op.getIteratorTypes().size() != 3)
      return "it isn't a plain matmul";
  for (vector::ContractionOp op : findContractions(kernel))
    llvm::for_each(op->getOpOperands(), unshareRead);

  // A matrix of floats must not be widened before it is multiplied, while a
  // matrix of integers gets its sign from the op that widens it.
  RewritePatternSet patterns(kernel.getContext());
  vector::populateFoldArithExtensionPatterns(patterns);
  populatePrepareVectorToMMAPatterns(patterns);
  (void)applyPatternsGreedily(kernel, std::move(patterns));
  IRRewriter b(kernel.getContext());
  for (vector::ContractionOp op : findContractions(kernel)) {
    Type wide = getElementTypeOrSelf(op.getAccType());
    b.setInsertionPoint(op);
    for (OpOperand *operand : {&op.getLhsMutable(), &op.getRhsMutable()}) {
      auto type = cast<VectorType>(operand->get().getType());
      if (wide.isInteger() && type.getElementType() != wide)
        operand->set(arith::ExtSIOp::create(b, op.getLoc(), type.clone(wide),
                                            operand->get()));
    }
  }

  // MLIR gives each vector one matrix type, without asking whether it exists.
  for (vector::ContractionOp op : findContractions(kernel))
    for (Type type : op->getOperandTypes())
      if (!gpu::MMAMatrixType::isValidElementType(getElementTypeOrSelf(type)))
        return target.describeTiles();

  // This reports failure for any scalar arithmetic, so what counts is whether
  // a contraction is still in use.
  (void)convertVectorToMMAOps(b, kernel);
  (void)applyPatternsGreedily(kernel, RewritePatternSet(kernel.getContext()));
  if (!findContractions(kernel).empty())
    return "its operands and result aren't all whole, in-bounds transfers";
  auto hasWrongRoles = [](gpu::SubgroupMmaComputeOp op) {
    return op.getOpA().getType().getOperand() != "AOp" ||
                   op.getOpB().getType().getOperand() != "BOp" ||
                   op.getOpC().getType().getOperand() != "COp"
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  if (kernel.walk(hasWrongRoles).wasInterrupted())
    return "a vector serves as more than one of A, B and C";
  inferTransposeFlags(kernel);

  std::string fault;
  auto check = [&](Operation *op) {
    if (fault.empty())
      if (fault = findFault(op, target); !fault.empty())
        fault = ("'" + op->getName().getStringRef() + "' " + fault).str();
  };
  kernel.walk([&](gpu::SubgroupMmaComputeOp op) { check(op); });
  kernel.walk(check);
  return fault;
}

/// A contraction is right with or without the matrix units, so they are tried
/// on a copy of the kernel.
static LogicalResult useMatrixUnits(gpu::GPUFuncOp kernel,
                                    const Target &target) {
  bool required = bool(kernel->removeDiscardableAttr(matrixKernelMark));
  SmallVector<vector::ContractionOp> contractions = findContractions(kernel);
  if (contractions.empty() && !required)
    return success();

  std::string fault;
  std::optional<SmallVector<int32_t>> block = getStatedBlockSize(kernel);
  if (contractions.empty()) {
    fault = "it didn't become a contraction";
  } else if (!kernel.isKernel() || readsThreadId(kernel)) {
    fault = "each thread may have operands of its own";
  } else if (block && llvm::product_of(*block) % target.subgroupSize != 0) {
    fault = "the kernel's blocks aren't whole subgroups";
  } else {
    OwningOpRef<gpu::GPUFuncOp> copy = kernel.clone();
    fault = convertContractions(*copy, target);
    if (fault.empty()) {
      kernel.getBody().takeBody(copy->getBody());
      return success();
    }
  }
  if (required)
    return emitError(kernel.getLoc(),
                     "this matmul can't use the matrix units: ")
           << fault;
  emitRemark(contractions.front().getLoc())
      << "this contraction won't use the matrix units: " << fault;
  return success();
}

LogicalResult lowerToLoops(Lowering &lowering, Operation *function) {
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

static LogicalResult prepareFunction(Lowering &lowering,
                                     gpu::GPUFuncOp function,
                                     const Target &target) {
  if (failed(checkKernel(function, target)))
    return failure();
  if (function.isKernel())
    for (BlockArgument argument : function.getArguments())
      if (auto type = dyn_cast<BaseMemRefType>(argument.getType()))
        if (!type.hasStaticShape() ||
            !cast<MemRefType>(type).getLayout().isIdentity())
          return function.emitOpError("has ")
                 << type << " as argument " << argument.getArgNumber()
                 << ", but a buffer is passed without sizes or strides; use a "
                    "fixed shape and the default layout";
  return failure(
      failed(lowering.run(function, memref::createFoldMemRefAliasOpsPass())) ||
      failed(useMatrixUnits(function, target)) ||
      (function.isKernel() && failed(settleBlockSize(function, target))) ||
      failed(distributeWarps(function, target)) ||
      failed(lowerToLoops(lowering, function)));
}

LogicalResult prepareKernels(Lowering &lowering, const Target &target) {
  ModuleOp module = lowering.getModule();
  for (auto nested : module.getOps<ModuleOp>())
    return nested.emitOpError("is nested, but only the kernels of the "
                              "outermost module are lowered");
  if (failed(makeKernels(lowering, target)))
    return failure();

  bool sound = true;
  for (auto kernels : module.getOps<gpu::GPUModuleOp>())
    for (auto function : kernels.getOps<gpu::GPUFuncOp>())
      sound &= succeeded(prepareFunction(lowering, function, target));
  return success(sound);
}

} // namespace mlir::builders::detail
