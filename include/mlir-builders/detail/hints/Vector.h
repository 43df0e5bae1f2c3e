// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/Vector.td.

#ifndef MLIR_BUILDERS_DETAIL_HINTS_VECTOR_H
#define MLIR_BUILDERS_DETAIL_HINTS_VECTOR_H

#include "mlir-builders/detail/Compat.h"
#include "mlir-builders/detail/hints/Common.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace mlir::builders::detail::hints {

/// The map of `getTransferMinorIdentityMap`, which would intern a second one on
/// the way, and doesn't survive ranks that disagree.
MLIR_BUILDERS_LAZY Attribute minorIdentity(Value base, Type vectorType) {
  ShapedType shaped = ifRanked(base.getType());
  auto vector = dyn_cast<VectorType>(vectorType);
  if (!shaped || !vector)
    return {};
  MLIRContext *context = vector.getContext();
  size_t rank = shaped.getShape().size();
  size_t transferRank = vector.getShape().size();
  if (rank == 0 && transferRank == 1 && vector.getShape()[0] == 1)
    return AffineMapAttr::get(AffineMap::getConstantMap(0, context));
  if (auto element = dyn_cast<VectorType>(shaped.getElementType()))
    transferRank -= element.getShape().size();
  if (transferRank > rank)
    return {};
  SmallVector<AffineExpr> results;
  for (size_t dimension = rank - transferRank; dimension != rank; ++dimension)
    results.push_back(getAffineDimExpr(dimension, context));
  return AffineMapAttr::get(AffineMap::get(rank, 0, results, context));
}

MLIR_BUILDERS_LAZY Type typeIfTensor(Value base) {
  return dyn_cast<RankedTensorType>(base.getType());
}

MLIR_BUILDERS_LAZY Type stridedSliceOf(Value source, ArrayAttr sizes) {
  auto type = dyn_cast<VectorType>(source.getType());
  SmallVector<int64_t> shape = integersIn(sizes);
  if (!type || shape.size() > rankOf(type) ||
      llvm::any_of(shape, [](int64_t size) { return size < 1; }))
    return {};
  llvm::append_range(shape, type.getShape().drop_front(shape.size()));
  return VectorType::get(shape, type.getElementType(), type.getScalableDims());
}

MLIR_BUILDERS_LAZY Type transposedVector(Value source,
                                         ArrayRef<int64_t> permutation) {
  auto type = dyn_cast<VectorType>(source.getType());
  if (!type || permutation.size() != type.getShape().size())
    return {};
  SmallVector<int64_t> shape;
  SmallVector<bool> scalable;
  for (int64_t dimension : permutation) {
    if (dimension < 0 || dimension >= type.getRank())
      return {};
    shape.push_back(type.getDimSize(dimension));
    scalable.push_back(type.getScalableDims()[dimension]);
  }
  return VectorType::get(shape, type.getElementType(), scalable);
}

MLIR_BUILDERS_LAZY Type outerProductOf(Value lhs, Value rhs) {
  auto left = dyn_cast<VectorType>(lhs.getType());
  auto right = dyn_cast<VectorType>(rhs.getType());
  if (!left || !right)
    return left;
  return VectorType::get(
      concat({left.getShape(), right.getShape()}), left.getElementType(),
      concat({left.getScalableDims(), right.getScalableDims()}));
}

/// A memref of rank 0 that holds all of `source` as one vector.
MLIR_BUILDERS_LAZY Type memRefOfOneVector(Value source) {
  auto type = dyn_cast<MemRefType>(source.getType());
  if (!type || !type.hasStaticShape())
    return {};
  SmallVector<int64_t> shape(type.getShape());
  Type element = type.getElementType();
  if (auto inner = dyn_cast<VectorType>(element)) {
    llvm::append_range(shape, inner.getShape());
    element = inner.getElementType();
  }
  return MemRefType::get({}, VectorType::get(shape, element),
                         MemRefLayoutAttrInterface(), type.getMemorySpace());
}

/// The sizes of a mask that is all true or all false.
MLIR_BUILDERS_LAZY SmallVector<int64_t> uniformMaskSizes(Type type,
                                                         bool isTrue) {
  auto vector = dyn_cast<VectorType>(type);
  if (vector && vector.getRank() != 0 && isTrue)
    return SmallVector<int64_t>(vector.getShape());
  return SmallVector<int64_t>(std::max<size_t>(rankOf(type), 1), isTrue);
}

/// The elements of a mixed list, all as values. `constants` may be null.
MLIR_BUILDERS_LAZY SmallVector<Value>
materializeAll(OpBuilder &builder, Location loc, DenseI64ArrayAttr constants,
               ArrayRef<Value> dynamic) {
  SmallVector<Value> values;
  for (int64_t constant :
       constants ? constants.asArrayRef() : ArrayRef<int64_t>()) {
    if (!ShapedType::isDynamic(constant)) {
      values.push_back(
          materializeIndex(builder, loc, builder.getIndexAttr(constant)));
    } else if (!dynamic.empty()) {
      values.push_back(dynamic.front());
      dynamic = dynamic.drop_front();
    }
  }
  llvm::append_range(values, dynamic);
  return values;
}

/// Yields the results of the masked op, unless the callback has.
MLIR_BUILDERS_LAZY void yieldMasked(OpBuilder &builder, Location loc,
                                    Region &region) {
  Block &block = region.back();
  if (block.empty() || isa<vector::YieldOp>(block.back()))
    return;
  builder.setInsertionPointToEnd(&block);
  createWithMLIR<vector::YieldOp>(builder, loc, block.back().getResults());
}

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_VECTOR_H
