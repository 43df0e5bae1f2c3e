// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/Tosa.td. They derive zero points,
// padding values and accumulator types from the quantized element types of the
// operands. Common.h describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_TOSA_H
#define MLIR_BUILDERS_HINTS_TOSA_H

#include "mlir-builders/Hints/Common.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace mlir::builders::hints {

/// Returns the storage width of a quantized tensor, or 0 if it isn't quantized.
inline unsigned quantizedBits(Value tensor) {
  auto element = dyn_cast<quant::QuantizedType>(getElementTypeOrSelf(tensor));
  return element ? element.getStorageTypeIntegralWidth() : 0;
}

/// Returns the zero point of a tensor type, which is 0 if it isn't quantized.
/// Returns `std::nullopt` if its elements don't share a single zero point.
inline std::optional<int64_t> zeroPointOf(Type tensor) {
  Type element = getElementTypeOrSelf(tensor);
  if (auto uniform = dyn_cast<quant::UniformQuantizedType>(element))
    return uniform.getZeroPoint();
  if (auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(element))
    if (llvm::all_equal(perAxis.getZeroPoints()))
      return perAxis.getZeroPoints().front();
  return element.isIntOrFloat() ? std::optional<int64_t>(0) : std::nullopt;
}

inline Value tosaZeroPoint(OpBuilder &builder, Location loc, Type tensor) {
  std::optional<int64_t> zero = zeroPointOf(tensor);
  if (!zero)
    return {};
  return tosa::createZeroPointTensor(builder, loc, tensor, *zero)
      .value_or(Value());
}

inline Value tosaPadValue(OpBuilder &builder, Location loc, Value input) {
  std::optional<int64_t> zero = zeroPointOf(input.getType());
  if (!zero)
    return {};
  return tosa::createPadConstTensor(builder, loc, input,
                                    static_cast<int32_t>(*zero));
}

/// Returns `output`. If `input` is quantized, the element type is replaced with
/// that of the accumulator: i48 if `isWide`, and i32 otherwise.
inline Type tosaAccumulated(TypeAttr output, Value input, bool isWide) {
  auto shaped = dyn_cast<ShapedType>(output.getValue());
  if (!shaped || !quantizedBits(input))
    return output.getValue();
  return shaped.clone(IntegerType::get(input.getContext(), isWide ? 48 : 32));
}

/// A ranked type's shape as TOSA writes it, with -1 for a dynamic size.
inline DenseIntElementsAttr tosaShapeOf(Builder &builder, Type type) {
  ShapedType shaped = ifRanked(type);
  if (!shaped)
    return {};
  SmallVector<int64_t> sizes;
  for (int64_t size : shaped.getShape())
    sizes.push_back(ShapedType::isDynamic(size) ? -1 : size);
  return builder.getIndexTensorAttr(sizes);
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_TOSA_H
