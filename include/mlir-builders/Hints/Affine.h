// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/Affine.td.

#ifndef MLIR_BUILDERS_HINTS_AFFINE_H
#define MLIR_BUILDERS_HINTS_AFFINE_H

#include "mlir-builders/Hints/Common.h"

#include <variant>

namespace mlir::builders::hints {

inline AffineMapAttr boundMap(Builder &builder,
                              std::variant<int64_t, AffineMap> bound) {
  if (const int64_t *constant = std::get_if<int64_t>(&bound))
    return AffineMapAttr::get(builder.getConstantAffineMap(*constant));
  return AffineMapAttr::get(*std::get_if<AffineMap>(&bound));
}

inline AffineMapAttr identityMapOf(Value memref) {
  return AffineMapAttr::get(AffineMap::getMultiDimIdentityMap(
      rankOf(memref.getType()), memref.getContext()));
}

inline AffineMapAttr zerosMap(Builder &builder, size_t count) {
  SmallVector<AffineExpr> zeros(count, builder.getAffineConstantExpr(0));
  return AffineMapAttr::get(AffineMap::get(0, 0, zeros, builder.getContext()));
}

/// Group sizes that make each result of `map` the bound of a loop of its own.
inline DenseIntElementsAttr groupsOfOne(Builder &builder, AffineMapAttr map) {
  return builder.getI32TensorAttr(
      SmallVector<int32_t>(map.getValue().getNumResults(), 1));
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_AFFINE_H
