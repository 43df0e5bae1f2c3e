// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/MemRef.td, which infer the result
// types of allocations, views and reshapes. Most check their arguments and then
// call MLIR's own inference. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_MEMREF_H
#define MLIR_BUILDERS_HINTS_MEMREF_H

#include "mlir-builders/Hints/Reshapes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::builders::hints {

inline Type memRefOf(ArrayRef<int64_t> shape, Type element, Attribute layout,
                     Attribute memorySpace) {
  auto asLayout = dyn_cast_if_present<MemRefLayoutAttrInterface>(layout);
  if (!isValidShape(shape) || (layout && !asLayout) ||
      !BaseMemRefType::isValidElementType(element) ||
      (asLayout && asLayout.getAffineMap().getNumDims() != shape.size()))
    return {};
  return MemRefType::get(shape, element, asLayout, memorySpace);
}

/// Returns true if the layout is the identity affine map. It is false for an
/// equivalent strided layout, because that gives a different type.
inline bool hasIdentityMap(MemRefType type) {
  return isa<AffineMapAttr>(type.getLayout()) && type.getLayout().isIdentity();
}

/// Returns null for the identity layout, so that it is recomputed if the rank
/// changes.
inline Attribute layoutUnlessIdentity(MemRefType type) {
  return hasIdentityMap(type) ? Attribute() : type.getLayout();
}

inline MemRefType ifStrided(MemRefType type) {
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  return type && succeeded(detail::getStrides(type, strides, offset)) ? type
                                                                      : nullptr;
}

/// The type of `source`, if it is a memref with strides.
inline MemRefType stridedTypeOf(Value source) {
  return ifStrided(dyn_cast<MemRefType>(source.getType()));
}

/// Replaces an identity layout with the equivalent strided layout. This is an
/// optimization: MLIR allocates when it computes strides from an affine map. A
/// memref with no elements is left alone, because MLIR treats it specially.
inline MemRefType withExplicitStrides(MemRefType type) {
  if (!hasIdentityMap(type) || llvm::is_contained(type.getShape(), 0))
    return type;
  SmallVector<int64_t> strides(type.getShape().size());
  int64_t stride = 1;
  for (size_t dimension = strides.size(); dimension-- != 0;) {
    strides[dimension] = stride;
    int64_t size = type.getShape()[dimension];
    if (ShapedType::isDynamic(stride) || ShapedType::isDynamic(size))
      stride = ShapedType::kDynamic;
    else if (llvm::MulOverflow(stride, size, stride))
      return type;
  }
  return MemRefType::get(type.getShape(), type.getElementType(),
                         StridedLayoutAttr::get(type.getContext(), 0, strides),
                         type.getMemorySpace());
}

/// Returns true if a strided layout may have these strides. Older versions of
/// MLIR forbid a stride of 0.
inline bool areValidStrides(Location loc, ArrayRef<int64_t> strides) {
  auto ignore = [&] { return detail::emitNothing(loc); };
  return succeeded(StridedLayoutAttr::verify(ignore, /*offset=*/0, strides));
}

inline Type subViewOf(Value source, ArrayRef<int64_t> offsets,
                      ArrayRef<int64_t> sizes, ArrayRef<int64_t> strides) {
  auto type = dyn_cast<MemRefType>(source.getType());
  type = type ? ifStrided(withExplicitStrides(type)) : nullptr;
  if (!type || !isValidShape(sizes) ||
      !areValidStrides(source.getLoc(), strides) ||
      !llvm::all_equal(
          {rankOf(type), offsets.size(), sizes.size(), strides.size()}))
    return {};
  return memref::SubViewOp::inferResultType(type, offsets, sizes, strides);
}

inline Type reinterpreted(Value source, ArrayRef<int64_t> offsets,
                          ArrayRef<int64_t> sizes, ArrayRef<int64_t> strides) {
  auto type = dyn_cast<BaseMemRefType>(source.getType());
  if (!type || offsets.size() != 1 || sizes.size() != strides.size() ||
      !isValidShape(sizes) || !areValidStrides(source.getLoc(), strides))
    return {};
  return MemRefType::get(
      sizes, type.getElementType(),
      StridedLayoutAttr::get(type.getContext(), offsets.front(), strides),
      type.getMemorySpace());
}

inline Type transposedMemRef(Value source, AffineMap permutation) {
  MemRefType type = stridedTypeOf(source);
  if (!type || !permutation.isPermutation() ||
      permutation.getNumDims() != rankOf(type))
    return {};
  return resultFromMLIR<memref::TransposeOp>(source,
                                             AffineMapAttr::get(permutation));
}

/// Returns false if the static sizes and strides prove that a group is not
/// contiguous. `computeCollapsedType` would crash in that case.
inline bool mayCollapse(MemRefType type,
                        ArrayRef<ReassociationIndices> groups) {
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  (void)detail::getStrides(type, strides, offset);
  for (ArrayRef<int64_t> group : groups) {
    while (group.size() > 1 && type.getDimSize(group.back()) == 1)
      group = group.drop_back();
    int64_t expected = strides[group.back()];
    for (int64_t dimension : llvm::reverse(group.drop_front())) {
      if (ShapedType::isDynamic(expected) || type.isDynamicDim(dimension))
        break;
      expected *= type.getDimSize(dimension);
      int64_t outer = strides[dimension - 1];
      if (type.getDimSize(dimension - 1) != 1 &&
          !ShapedType::isDynamic(outer) && outer != expected)
        return false;
    }
  }
  return true;
}

inline Type collapsedMemRef(Value source, ArrayAttr reassociation) {
  MemRefType type = stridedTypeOf(source);
  auto groups =
      type ? readReassociation(reassociation, type.getRank()) : std::nullopt;
  if (!groups ||
      (!type.getLayout().isIdentity() && !mayCollapse(type, *groups)))
    return {};
  return memref::CollapseShapeOp::computeCollapsedType(type, *groups);
}

inline Type expandedMemRef(Value source, ArrayRef<int64_t> shape,
                           ArrayAttr reassociation) {
  MemRefType type = stridedTypeOf(source);
  auto groups = readReassociation(reassociation, shape.size());
  if (!type || !groups || groups->size() != rankOf(type) ||
      !isValidShape(shape))
    return {};
  return memref::ExpandShapeOp::computeExpandedType(type, shape, *groups)
      .value_or(nullptr);
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_MEMREF_H
