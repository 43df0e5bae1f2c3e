// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites what the conversion to SPIR-V refuses, or gets wrong for Vulkan.

#include "Compat.h"
#include "Stages.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/MathToSPIRV/MathToSPIRVPass.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SCF/Transforms/Patterns.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/Passes.h"

namespace mlir::builders::detail {

/// Makes loops and branches carry a vector's elements one by one.
static LogicalResult splitCarriedVectors(gpu::GPUFuncOp kernel) {
  TypeConverter converter;
  converter.addConversion([](Type type) { return type; });
  converter.addConversion([](VectorType type, SmallVectorImpl<Type> &elements) {
    elements.append(type.getNumElements(), type.getElementType());
    return success();
  });
  converter.addSourceMaterialization([](OpBuilder &b, VectorType type,
                                        ValueRange elements,
                                        Location loc) -> Value {
    return vector::FromElementsOp::create(b, loc, type, elements);
  });
  converter.addTargetMaterialization([](OpBuilder &b, TypeRange,
                                        ValueRange vectors,
                                        Location loc) -> SmallVector<Value> {
    return vector::ToElementsOp::create(b, loc, vectors[0]).getElements();
  });

  ConversionTarget target(*kernel.getContext());
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  RewritePatternSet patterns(kernel.getContext());
  scf::populateSCFStructuralTypeConversionsAndLegality(converter, patterns,
                                                       target);
  return applyPartialConversion(kernel, target, std::move(patterns));
}

/// Reads a vector's elements with `vector.extract`, which folds further.
static LogicalResult extractEachElement(vector::ToElementsOp op,
                                        PatternRewriter &rewriter) {
  SmallVector<int64_t> strides =
      computeStrides(op.getSource().getType().getShape());
  SmallVector<Value> elements;
  for (int64_t index : llvm::seq<int64_t>(op.getNumResults()))
    elements.push_back(vector::ExtractOp::create(
        rewriter, op.getLoc(), op.getSource(), delinearize(index, strides)));
  rewriter.replaceOp(op, elements);
  return success();
}

/// Vulkan's vectors have at most four elements, and can't be loaded from a
/// buffer of scalars, so every vector op is unrolled to single elements.
static void unrollVectors(gpu::GPUFuncOp kernel) {
  auto apply = [&](function_ref<void(RewritePatternSet &)> populate) {
    RewritePatternSet patterns(kernel.getContext());
    populate(patterns);
    MLIRContext *context = kernel.getContext();
    vector::ExtractOp::getCanonicalizationPatterns(patterns, context);
    vector::ExtractStridedSliceOp::getCanonicalizationPatterns(patterns,
                                                               context);
    vector::ReductionOp::getCanonicalizationPatterns(patterns, context);
    (void)applyPatternsGreedily(kernel, std::move(patterns));
  };

  apply([](RewritePatternSet &patterns) {
    patterns.add(extractEachElement);
    vector::populateVectorUnrollPatterns(
        patterns, vector::UnrollVectorOptions().setNativeShapeFn(
                      [](Operation *op) -> std::optional<SmallVector<int64_t>> {
                        auto unrollable = dyn_cast<VectorUnrollOpInterface>(op);
                        auto shape = unrollable ? unrollable.getShapeForUnroll()
                                                : std::nullopt;
                        if (!shape)
                          return std::nullopt;
                        return SmallVector<int64_t>(shape->size(), 1);
                      }));
  });
  apply([](RewritePatternSet &patterns) {
    vector::populateCastAwayVectorLeadingOneDimPatterns(patterns);
    vector::populateVectorInsertExtractStridedSliceDecompositionPatterns(
        patterns);
    vector::populateVectorExtractStridedSliceToExtractInsertChainPatterns(
        patterns);
    vector::populateVectorMaskMaterializationPatterns(
        patterns, /*force32BitVectorIndices=*/true);
    vector::populateVectorTransferLoweringPatterns(patterns);
    vector::populateVectorMaskedLoadStoreEmulationPatterns(patterns);
  });
}

/// The conversion knows allocations but no attributions, and storage classes
/// but not the GPU dialect's address spaces.
static void allocateAttributions(gpu::GPUFuncOp kernel) {
  Block &entry = kernel.getBody().front();
  auto b = OpBuilder::atBlockBegin(&entry);
  auto allocate = [&](auto create, ArrayRef<BlockArgument> attributions) {
    for (BlockArgument buffer : attributions)
      buffer.replaceAllUsesWith(decltype(create)::create(
          b, buffer.getLoc(), cast<MemRefType>(buffer.getType())));
  };
  allocate(memref::AllocOp(), getWorkgroupBuffers(kernel));
  allocate(memref::AllocaOp(), kernel.getPrivateAttributions());
  unsigned parameters = kernel.getFunctionType().getNumInputs();
  entry.eraseArguments(parameters, entry.getNumArguments() - parameters);
  removeWorkgroupBufferCount(kernel);
  kernel.removeWorkgroupAttribAttrsAttr();
  kernel.removePrivateAttribAttrsAttr();

  // These are the numbers that MLIR maps to Workgroup and Function.
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](gpu::AddressSpaceAttr space) -> Attribute {
    if (space.getValue() == gpu::AddressSpace::Global)
      return b.getI64IntegerAttr(0);
    return b.getI64IntegerAttr(
        space.getValue() == gpu::AddressSpace::Workgroup ? 3 : 6);
  });
  replacer.recursivelyReplaceElementsIn(kernel, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

LogicalResult prepareForSPIRV(Lowering &lowering, gpu::GPUFuncOp kernel) {
  if (failed(splitCarriedVectors(kernel)))
    return failure();
  unrollVectors(kernel);
  allocateAttributions(kernel);
  return lowering.run(kernel, createLowerAffinePass(), createCSEPass(),
                      createConvertMathToSPIRVPass());
}

} // namespace mlir::builders::detail
