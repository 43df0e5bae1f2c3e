// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/Affine.td. They turn loop bounds
// and bases that are given as numbers, maps or values into the attributes that
// the affine ops store. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_AFFINE_H
#define MLIR_BUILDERS_HINTS_AFFINE_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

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

inline AffineMapAttr constantsMap(Builder &builder, ArrayRef<int64_t> values) {
  SmallVector<AffineExpr> results;
  for (int64_t value : values)
    results.push_back(builder.getAffineConstantExpr(value));
  return AffineMapAttr::get(
      AffineMap::get(0, 0, results, builder.getContext()));
}

inline AffineMapAttr zerosMap(Builder &builder, size_t count) {
  return constantsMap(builder, SmallVector<int64_t>(count, 0));
}

/// Returns the group sizes for an `affine.parallel` in which each result of
/// `map` is the bound of a separate loop.
inline DenseIntElementsAttr groupsOfOne(Builder &builder, AffineMapAttr map) {
  return builder.getI32TensorAttr(
      SmallVector<int32_t>(map.getValue().getNumResults(), 1));
}

/// Concatenates the results of `maps`, which must all have the same numbers of
/// dimensions and symbols.
inline AffineMapAttr joinMaps(ArrayAttr maps, ErrorEmitter emitError) {
  if (!maps)
    return {};
  AffineMap first = AffineMap::get(maps.getContext());
  SmallVector<AffineExpr> results;
  for (size_t i = 0; i != maps.size(); ++i) {
    auto attribute = dyn_cast<AffineMapAttr>(maps[i]);
    AffineMap map = attribute ? attribute.getValue() : AffineMap();
    first = i == 0 ? map : first;
    if (!map || map.getNumDims() != first.getNumDims() ||
        map.getNumSymbols() != first.getNumSymbols()) {
      emitError.refuse("all maps of a bound must have the same numbers of "
                       "dimensions and symbols");
      return {};
    }
    llvm::append_range(results, map.getResults());
  }
  return AffineMapAttr::get(AffineMap::get(
      first.getNumDims(), first.getNumSymbols(), results, maps.getContext()));
}

/// The inverse of `joinMaps`. Returns null if the groups need more results than
/// `map` has.
inline ArrayAttr splitMap(AffineMap map, DenseIntElementsAttr groups) {
  SmallVector<Attribute> maps;
  unsigned start = 0;
  for (const APInt &group : groups) {
    if (group.ugt(map.getNumResults() - start))
      return {};
    unsigned size = group.getZExtValue();
    maps.push_back(AffineMapAttr::get(map.getSliceMap(start, size)));
    start += size;
  }
  return ArrayAttr::get(map.getContext(), maps);
}

/// Returns the number of results of each map in `parts`. If their sum is not
/// the number of results of `map`, returns groups of size 1 instead.
inline DenseIntElementsAttr groupsOf(Builder &builder, AffineMapAttr map,
                                     ArrayAttr parts) {
  SmallVector<int32_t> sizes;
  unsigned total = 0;
  for (Attribute part : parts ? parts.getValue() : ArrayRef<Attribute>()) {
    auto partMap = dyn_cast<AffineMapAttr>(part);
    unsigned size = partMap ? partMap.getValue().getNumResults() : 0;
    sizes.push_back(static_cast<int32_t>(size));
    total += size;
  }
  return total == map.getValue().getNumResults()
             ? builder.getI32TensorAttr(sizes)
             : groupsOfOne(builder, map);
}

/// These two split a basis into its static sizes and its dynamic operands.
/// Values that are constants become static sizes.
inline DenseI64ArrayAttr staticBasis(Builder &builder, ArrayRef<Value> basis) {
  SmallVector<int64_t> sizes;
  for (Value size : basis)
    sizes.push_back(getConstantIntValue(size).value_or(ShapedType::kDynamic));
  return builder.getDenseI64ArrayAttr(sizes);
}
inline SmallVector<Value> dynamicBasis(SmallVector<Value> basis) {
  llvm::erase_if(
      basis, [](Value size) { return getConstantIntValue(size).has_value(); });
  return basis;
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_AFFINE_H
