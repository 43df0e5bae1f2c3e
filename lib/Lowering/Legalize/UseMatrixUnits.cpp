// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Converts `vector.contract` to `gpu.subgroup_mma` ops, which run on the matrix
// units, where that preserves the kernel's meaning. Otherwise this stage emits
// a remark with the reason, and leaves the contraction to ScalarizeVectors.cpp.
// For a kernel with `matrixKernelMark`, failing to convert is an error.

#include "Checks/Checks.h"
#include "Legalize/Legalize.h"
#include "mlir/Conversion/VectorToGPU/VectorToGPU.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"

namespace mlir::builders::lowering {

LogicalResult foldSubviews(Operation *function) {
  // When MLIR folds a reshape into a vector transfer, it ignores the transfer's
  // shape. So first rewrite reshapes as `memref.reinterpret_cast`, which MLIR
  // does not fold.
  for (Operation *op : collect(function)) {
    if (!isa<memref::ExpandShapeOp, memref::CollapseShapeOp>(op))
      continue;
    auto type = cast<MemRefType>(op->getResult(0).getType());
    if (!type.hasStaticShape() || !type.getLayout().isIdentity() ||
        !cast<MemRefType>(op->getOperand(0).getType()).getLayout().isIdentity())
      return success();
    ImplicitLocOpBuilder b(op->getLoc(), op);
    replace(op, builders::create<memref::ReinterpretCastOp>(b)
                    .resultType(type)
                    .source(op->getOperand(0))
                    .offset(0)
                    .sizes(type.getShape())
                    .strides(computeStrides(type.getShape()))
                    .build()
                    .getResult());
  }
  // MLIR's folding also ignores a subview's strides for `vector.load` and
  // similar ops, so fold nothing if any stride is not 1.
  for (auto view : collect<memref::SubViewOp>(function))
    if (!view.hasUnitStride())
      return success();
  RewritePatternSet patterns(function->getContext());
  memref::populateFoldMemRefAliasOpPatterns(patterns);
  return applyPatternsGreedily(function, std::move(patterns));
}

/// Clones the read that feeds the operand if it has other uses, because one MMA
/// matrix can't serve as both A and B.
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

/// Returns an op on 2-D vectors that MLIR's conversion to MMA ops would crash
/// on or miscompile, or null if there is none.
static Operation *findObstacle(gpu::GPUFuncOp kernel) {
  auto isTile = [](Type type) {
    return isa<VectorType>(type) && cast<VectorType>(type).getRank() == 2;
  };
  for (Operation *op : collect(kernel)) {
    if (llvm::none_of(op->getOperandTypes(), isTile) &&
        llvm::none_of(op->getResultTypes(), isTile))
      continue;
    if (isa<scf::ForOp>(op) ||
        (isa<scf::YieldOp>(op) && isa<scf::ForOp>(op->getParentOp())))
      continue;
    // `arith.truncf` is an obstacle because a driver may round the elements of
    // a matrix in any direction.
    if (op->getNumRegions() != 0 || isa<arith::TruncFOp>(op))
      return op;
    if (op->hasTrait<OpTrait::IsTerminator>())
      return op->getParentOp();
    // MLIR drops an integer's extension, which is right only for A and B.
    if (isa<arith::ExtSIOp, arith::ExtUIOp>(op))
      for (OpOperand &use : op->getUses())
        if (!isa<vector::ContractionOp>(use.getOwner()) ||
            use.getOperandNumber() == 2)
          return op;
  }
  return nullptr;
}

/// Makes the flags of each `gpu.subgroup_mma_compute` agree with its loads.
static void inferTransposeFlags(gpu::GPUFuncOp kernel) {
  auto isTransposed = [](Value matrix) {
    return llvm::any_of(findLoads(matrix), [](auto load) {
      return load.getTranspose().has_value();
    });
  };
  kernel.walk([&](gpu::SubgroupMmaComputeOp op) {
    op.setATranspose(isTransposed(op.getOpA()));
    op.setBTranspose(isTransposed(op.getOpB()));
  });
}

/// Rewrites the kernel's contractions as MMA ops, and returns an empty string.
/// On failure it returns the reason, and the kernel must be discarded.
static std::string convertContractions(gpu::GPUFuncOp kernel,
                                       const Target &target) {
  for (auto op : collect<vector::ContractionOp>(kernel))
    if (op.getKind() != vector::CombiningKind::ADD ||
        op.getIteratorTypes().size() != 3)
      return "it isn't a plain matmul";
  for (auto op : collect<vector::ContractionOp>(kernel))
    llvm::for_each(op->getOpOperands(), unshareRead);

  // A matrix of floats must not be widened before it is multiplied, while a
  // matrix of integers gets its sign from the op that widens it.
  RewritePatternSet patterns(kernel.getContext());
  vector::populateFoldArithExtensionPatterns(patterns);
  populatePrepareVectorToMMAPatterns(patterns);
  (void)applyPatternsGreedily(kernel, std::move(patterns));
  IRRewriter b(kernel.getContext());
  for (auto op : collect<vector::ContractionOp>(kernel)) {
    Type wide = getElementTypeOrSelf(op.getAccType());
    b.setInsertionPoint(op);
    for (OpOperand *operand : {&op.getLhsMutable(), &op.getRhsMutable()}) {
      auto type = cast<VectorType>(operand->get().getType());
      if (wide.isInteger() && type.getElementType() != wide)
        operand->set(arith::ExtSIOp::create(b, op.getLoc(), type.clone(wide),
                                            operand->get()));
    }
  }

  // MLIR gives each vector a matrix type without checking that its element type
  // is valid for one.
  for (auto op : collect<vector::ContractionOp>(kernel))
    for (Type type : op->getOperandTypes())
      if (!gpu::MMAMatrixType::isValidElementType(getElementTypeOrSelf(type)))
        return target.describeTiles();

  if (Operation *op = findObstacle(kernel))
    return ("its vectors pass through '" + op->getName().getStringRef() + "'")
        .str();

  // The conversion reports failure whenever there is scalar arithmetic. So
  // ignore its result, and check whether any contraction is still in use.
  (void)convertVectorToMMAOps(b, kernel);
  (void)applyPatternsGreedily(kernel, RewritePatternSet(kernel.getContext()));
  if (!collect<vector::ContractionOp>(kernel).empty())
    return "its operands and result aren't all whole, in-bounds transfers";
  auto hasWrongRoles = [](gpu::SubgroupMmaComputeOp op) {
    return op.getOpA().getType().getOperand() != "AOp" ||
           op.getOpB().getType().getOperand() != "BOp" ||
           op.getOpC().getType().getOperand() != "COp";
  };
  if (llvm::any_of(collect<gpu::SubgroupMmaComputeOp>(kernel), hasWrongRoles))
    return "a vector serves as more than one of A, B and C";
  // If MLIR can't convert all users of a vector, it leaves vector ops that have
  // matrix operands.
  for (Operation *op : collect(kernel))
    if (!isa_and_present<gpu::GPUDialect, scf::SCFDialect>(op->getDialect()) &&
        llvm::any_of(op->getOperandTypes(), llvm::IsaPred<gpu::MMAMatrixType>))
      return ("its result goes on to '" + op->getName().getStringRef() + "'")
          .str();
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

static bool writesSharedElements(Operation *op) {
  return !isa<gpu::SubgroupMmaStoreMatrixOp>(op) &&
         hasEffect<MemoryEffects::Write>(op) &&
         (isa<gpu::PrintfOp>(op) ||
          llvm::any_of(op->getOperands(), [](Value operand) {
            return isa<MemRefType>(operand.getType()) &&
                   findOwnership(operand) != Ownership::Own;
          }));
}

/// Tries the conversion on a copy of the kernel, so that the original
/// contractions can still be used if it fails.
static LogicalResult useMatrixUnits(gpu::GPUFuncOp kernel,
                                    const Target &target) {
  bool required = bool(kernel->removeDiscardableAttr(matrixKernelMark));
  SmallVector<vector::ContractionOp> contractions =
      collect<vector::ContractionOp>(kernel);
  if (contractions.empty() && !required)
    return success();

  std::string fault;
  std::optional<SmallVector<int32_t>> block = getStatedBlockSize(kernel);
  if (contractions.empty()) {
    fault = "it didn't become a contraction";
  } else if (!kernel.isKernel() || readsThreadId(kernel)) {
    fault = "each thread may have operands of its own";
  } else if (block &&
             (target.kind == Target::Kind::PTX ? llvm::product_of(*block)
                                               : block->front()) %
                     target.subgroupSize !=
                 0) {
    fault = "the kernel's blocks aren't whole subgroups";
  } else {
    OwningOpRef<gpu::GPUFuncOp> copy = kernel.clone();
    fault = convertContractions(*copy, target);
    // MMA ops need aligned addresses. Vector transfers don't, so the input
    // makes no promise, and the alignment has to be proved.
    if (fault.empty() && !required && anyOp(*copy, [&](Operation *op) {
          return mayBeMisaligned(op, target);
        }))
      fault = "its tiles may not be aligned in memory; compute their offsets "
              "in the kernel, as multiples of 32 bytes";
    // With MMA ops the kernel would be launched with a whole subgroup instead
    // of one thread, and every lane would repeat the kernel's other stores.
    if (fault.empty() && !block && findLaunches(kernel).empty() &&
        anyOp(*copy, writesSharedElements))
      fault = "the kernel is written for one thread, and also stores single "
              "elements or vectors";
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

#define GEN_PASS_DEF_USEMATRIXUNITS
#include "Passes.h.inc"

struct UseMatrixUnits : KernelStage<impl::UseMatrixUnitsBase<UseMatrixUnits>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    // A matrix's address can be checked only once the views are folded away.
    if (contains<vector::ContractionOp, gpu::SubgroupMmaLoadMatrixOp,
                 gpu::SubgroupMmaStoreMatrixOp>(kernel) &&
        (failed(foldSubviews(kernel)) || failed(checkKernel(kernel, target))))
      return failure();
    return useMatrixUnits(kernel, target);
  }
};

} // namespace mlir::builders::lowering
