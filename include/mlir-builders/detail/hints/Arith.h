// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/Arith.td.

#ifndef MLIR_BUILDERS_DETAIL_HINTS_ARITH_H
#define MLIR_BUILDERS_DETAIL_HINTS_ARITH_H

#include "mlir-builders/detail/hints/Common.h"

namespace mlir::builders::detail::hints {

/// An integer or float constant, brought to `type`.
MLIR_BUILDERS_LAZY Attribute retypeConstant(Attribute value, Type type) {
  if (auto integer = dyn_cast<IntegerAttr>(value); integer && type.isInteger())
    return IntegerAttr::get(
        type, integer.getValue().sextOrTrunc(type.getIntOrFloatBitWidth()));
  auto real = dyn_cast<FloatAttr>(value);
  auto floatType = dyn_cast<FloatType>(type);
  if (!real || !floatType)
    return value;
  APFloat number = real.getValue();
  bool losesInfo = false;
  number.convert(floatType.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                 &losesInfo);
  return FloatAttr::get(type, number);
}

MLIR_BUILDERS_LAZY Type boolShapedLike(Type type) {
  Type i1 = IntegerType::get(type.getContext(), 1);
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.cloneWith(std::nullopt, i1) : i1;
}

} // namespace mlir::builders::detail::hints

#endif // MLIR_BUILDERS_DETAIL_HINTS_ARITH_H
