// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/Vector.td. They infer result types
// and the permutation maps of transfers, and complete masks. Common.h describes
// the conventions.

#ifndef MLIR_BUILDERS_HINTS_VECTOR_H
#define MLIR_BUILDERS_HINTS_VECTOR_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace mlir::builders::hints {

inline Attribute minorIdentity(Value base, Type vectorType) {
  ShapedType shaped = ifRanked(base.getType());
  auto vector = dyn_cast<VectorType>(vectorType);
  if (!shaped || !vector)
    return {};
  auto element = dyn_cast<VectorType>(shaped.getElementType());
  size_t rank = shaped.getShape().size();
  size_t transferRank =
      vector.getShape().size() - (element ? element.getShape().size() : 0);
  bool isOneScalar = rank == 0 && vector.getShape() == ArrayRef<int64_t>(1);
  if (transferRank > rank && !isOneScalar)
    return {};
  if (isOneScalar)
    return AffineMapAttr::get(
        vector::getTransferMinorIdentityMap(shaped, vector));
  // Build the map directly. MLIR's function gives the same map, but also
  // uniques the full identity map on the way.
  SmallVector<AffineExpr> results;
  for (size_t dimension = rank - transferRank; dimension != rank; ++dimension)
    results.push_back(getAffineDimExpr(dimension, vector.getContext()));
  return AffineMapAttr::get(
      AffineMap::get(rank, /*symbolCount=*/0, results, vector.getContext()));
}

/// Returns false if the verifier of a transfer op would crash instead of
/// reporting an error. It queries the size of the base's element type, and
/// indexes the vector's shape by the results of the map, without any checks.
inline bool isTransferSafeToVerify(Value base, Type vectorType,
                                   AffineMapAttr map) {
  auto shaped = dyn_cast<ShapedType>(base.getType());
  auto vector = dyn_cast<VectorType>(vectorType);
  if (!shaped || !vector || !map)
    return true;
  Type element = shaped.getElementType();
  if (isa<BaseMemRefType>(element))
    return false;
  return isa<VectorType>(element) || vector.getRank() != 0 ||
         map.getValue().getNumResults() == 0;
}

/// Returns false if `inferTransferOpMaskType`, which a masked transfer's
/// verifier calls before it checks the map, would assert.
inline bool canInferMask(Type vectorType, AffineMapAttr map) {
  if (!map || !isa<VectorType>(vectorType))
    return true;
  ArrayRef<AffineExpr> results = map.getValue().getResults();
  return map.getValue().getNumSymbols() == 0 &&
         results.size() == rankOf(vectorType) &&
         llvm::all_of(results, [](AffineExpr result) {
           return isa<AffineDimExpr>(result) || result == 0;
         });
}

inline Type typeIfTensor(Value base) {
  return dyn_cast<RankedTensorType>(base.getType());
}

inline Type stridedSliceOf(Value source, ArrayAttr sizes) {
  auto type = dyn_cast<VectorType>(source.getType());
  SmallVector<int64_t> shape = integersIn(sizes);
  if (!type || shape.size() > rankOf(type) ||
      llvm::any_of(shape, [](int64_t size) { return size < 1; }))
    return {};
  // The offsets and strides make no difference to the type.
  return resultFromMLIR<vector::ExtractStridedSliceOp>(source, shape, shape,
                                                       shape);
}

inline Type transposedVector(Value source, ArrayRef<int64_t> permutation) {
  auto type = dyn_cast<VectorType>(source.getType());
  if (!type || permutation.size() != type.getShape().size())
    return {};
  for (int64_t dimension : permutation)
    if (dimension < 0 || dimension >= type.getRank())
      return {};
  return resultFromMLIR<vector::TransposeOp>(source, permutation);
}

inline Type outerProductOf(Value lhs, Value rhs) {
  auto left = dyn_cast<VectorType>(lhs.getType());
  auto right = dyn_cast<VectorType>(rhs.getType());
  if (!left || !right)
    return left;
  return VectorType::get(
      concat({left.getShape(), right.getShape()}), left.getElementType(),
      concat({left.getScalableDims(), right.getScalableDims()}));
}

/// Returns the result type of a `vector.type_cast`: a memref of rank 0 that
/// holds all of `source` as one vector.
inline Type memRefOfOneVector(Value source) {
  auto type = dyn_cast<MemRefType>(source.getType());
  if (!type || !type.hasStaticShape() ||
      llvm::is_contained(type.getShape(), 0) ||
      !VectorType::isValidElementType(
          getElementTypeOrSelf(type.getElementType())))
    return {};
  return resultFromMLIR<vector::TypeCastOp>(source);
}

/// The sizes of a mask that is all true or all false.
inline SmallVector<int64_t> uniformMaskSizes(Type type, bool isTrue) {
  auto vector = dyn_cast<VectorType>(type);
  if (vector && vector.getRank() != 0 && isTrue)
    return SmallVector<int64_t>(vector.getShape());
  return SmallVector<int64_t>(std::max<size_t>(rankOf(type), 1), isTrue);
}

/// Merges a static and a dynamic list into one list of values, creating an
/// index constant for each static entry. `constants` may be null.
inline SmallVector<Value> materializeAll(OpBuilder &builder, Location loc,
                                         DenseI64ArrayAttr constants,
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

/// Adds a `vector.yield` of the masked op's results, unless there is one.
inline void yieldMasked(OpBuilder &builder, Location loc, Region &region) {
  Block &block = region.back();
  if (block.empty() || isa<vector::YieldOp>(block.back()))
    return;
  builder.setInsertionPointToEnd(&block);
  createWithMLIR<vector::YieldOp>(builder, loc, block.back().getResults());
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_VECTOR_H
