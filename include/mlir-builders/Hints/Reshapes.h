// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for `expand_shape` and `collapse_shape`, which are shared by
// the hints of the tensor and memref dialects. Common.h describes the
// conventions.

#ifndef MLIR_BUILDERS_HINTS_RESHAPES_H
#define MLIR_BUILDERS_HINTS_RESHAPES_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"

namespace mlir::builders::hints {

/// Returns the groups of `reassociation`, or `std::nullopt` unless they cover
/// `rank` dimensions in order.
inline std::optional<SmallVector<ReassociationIndices>>
readReassociation(ArrayAttr reassociation, size_t rank) {
  SmallVector<ReassociationIndices> groups;
  size_t next = 0;
  for (Attribute element : reassociation) {
    auto group = dyn_cast<ArrayAttr>(element);
    if (!group || group.empty())
      return std::nullopt;
    groups.emplace_back(integersIn(group));
    for (int64_t dimension : groups.back())
      if (dimension != static_cast<int64_t>(next++))
        return std::nullopt;
  }
  // An empty reassociation is valid: it collapses unit dimensions to rank 0.
  if (!groups.empty() && next != rank)
    return std::nullopt;
  return groups;
}

/// Creates the ops that compute the dynamic sizes of an `expand_shape`'s
/// result. Returns an empty list if the sizes are ambiguous, which the verifier
/// then reports.
template <typename ExpandOp, typename Shaped, typename GetSizes>
SmallVector<Value> dynamicOutputShape(OpBuilder &builder, Location loc,
                                      Value source, Type resultType,
                                      ArrayAttr reassociation,
                                      GetSizes getSizes) {
  auto result = dyn_cast<Shaped>(resultType);
  if (!result || result.hasStaticShape() || !isa<Shaped>(source.getType()))
    return {};
  auto groups = readReassociation(reassociation, result.getRank());
  if (!groups || groups->size() != rankOf(source.getType()))
    return {};
  // MLIR divides a dynamic size of the source by the group's other sizes.
  for (auto [size, group] :
       llvm::zip(cast<Shaped>(source.getType()).getShape(), *groups)) {
    ArrayRef<int64_t> sizes =
        result.getShape().slice(group.front(), group.size());
    auto numDynamic = llvm::count(sizes, ShapedType::kDynamic);
    if (numDynamic > 1 || (numDynamic == 1 && (!ShapedType::isDynamic(size) ||
                                               llvm::is_contained(sizes, 0))))
      return {};
  }
  auto shape = ExpandOp::inferOutputShape(builder, loc, result, *groups,
                                          getSizes(builder, loc, source));
  SmallVector<Value> sizes;
  for (int64_t i = 0; succeeded(shape) && i != result.getRank(); ++i)
    if (result.isDynamicDim(i))
      sizes.push_back(materializeIndex(builder, loc, (*shape)[i]));
  return sizes;
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_RESHAPES_H
