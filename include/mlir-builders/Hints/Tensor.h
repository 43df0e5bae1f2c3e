// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/Tensor.td, which infer the result
// types of slices, reshapes, `concat` and `pad`. Most check their arguments and
// then call MLIR's own inference. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_TENSOR_H
#define MLIR_BUILDERS_HINTS_TENSOR_H

#include "mlir-builders/Hints/Reshapes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir::builders::hints {

inline Type tensorOf(ArrayRef<int64_t> shape, Type element,
                     Attribute encoding = {}) {
  if (!isValidShape(shape) || !TensorType::isValidElementType(element))
    return {};
  return RankedTensorType::get(shape, element, encoding);
}

/// Returns the type of a slice of `source` whose sizes are `shape`.
inline Type tensorLike(Value source, ArrayRef<int64_t> shape) {
  auto type = dyn_cast<RankedTensorType>(source.getType());
  if (!type || shape.size() != type.getShape().size() || !isValidShape(shape))
    return {};
  return detail::inferSliceType<tensor::ExtractSliceOp>(type, shape);
}

inline Type collapsedTensor(Value source, ArrayAttr reassociation) {
  auto type = dyn_cast<RankedTensorType>(source.getType());
  auto groups =
      type ? readReassociation(reassociation, type.getRank()) : std::nullopt;
  if (!groups)
    return {};
  return resultFromMLIR<tensor::CollapseShapeOp>(source, *groups);
}

inline Type concatenatedTensor(uint64_t dimension, ValueRange inputs) {
  if (inputs.empty() || dimension >= rankOf(inputs[0].getType()))
    return {};
  for (Type type : inputs.getTypes())
    if (!isa<RankedTensorType>(type) ||
        rankOf(type) != rankOf(inputs[0].getType()))
      return {};
  // MLIR's inference crashes if the sizes of the other dimensions differ.
  for (size_t other = 0; other != rankOf(inputs[0].getType()); ++other) {
    SmallVector<int64_t> sizes;
    for (Type type : inputs.getTypes())
      sizes.push_back(cast<ShapedType>(type).getDimSize(other));
    llvm::erase_if(sizes, ShapedType::isDynamic);
    if (other != dimension && !llvm::all_equal(sizes))
      return {};
  }
  return tensor::ConcatOp::inferResultType(dimension, inputs.getTypes());
}

inline Type paddedTensor(Value source, ArrayRef<int64_t> low,
                         ArrayRef<int64_t> high) {
  auto type = dyn_cast<RankedTensorType>(source.getType());
  if (!type || low.size() != rankOf(type) || high.size() != rankOf(type))
    return {};
  for (auto [size, before, after] : llvm::zip(type.getShape(), low, high)) {
    int64_t padded = 0;
    if (!llvm::is_contained({size, before, after}, ShapedType::kDynamic) &&
        (llvm::AddOverflow(size, before, padded) ||
         llvm::AddOverflow(padded, after, padded) || padded < 0))
      return {};
  }
  return tensor::PadOp::inferResultType(type, low, high);
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_TENSOR_H
