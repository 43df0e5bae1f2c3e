// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The C++ behind dialects/Arith.td.

#ifndef MLIR_BUILDERS_HINTS_ARITH_H
#define MLIR_BUILDERS_HINTS_ARITH_H

#include "mlir-builders/Hints/Common.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/SmallString.h"

namespace mlir::builders::hints {

/// An integer or float constant, brought to `type`. A number that doesn't fit
/// is an error, while a float may be rounded.
inline Attribute retypeConstant(Attribute value, Type type,
                                ErrorEmitter emitError) {
  auto refuse = [&](const auto &number) {
    std::string text;
    llvm::raw_string_ostream(text) << number << " doesn't fit " << type;
    emitError.refuse("the value " + text);
    return Attribute();
  };
  if (auto integer = dyn_cast<IntegerAttr>(value);
      integer && type.isIntOrIndex()) {
    bool isUnsigned = integer.getType().isUnsignedInteger();
    if (auto number = fitInteger(integer.getValue(), isUnsigned, type))
      return IntegerAttr::get(type, *number);
    return refuse(APSInt(integer.getValue(), isUnsigned));
  }
  auto real = dyn_cast<FloatAttr>(value);
  auto floatType = dyn_cast<FloatType>(type);
  if (!real || !floatType)
    return value;
  if (auto number = fitFloat(real.getValue(), floatType.getFloatSemantics()))
    return FloatAttr::get(type, *number);
  SmallString<24> digits;
  real.getValue().toString(digits);
  return refuse(digits);
}

/// A signless integer type, or null if there is none of that width.
inline Type integerOfWidth(IntegerAttr width) {
  uint64_t bits = width.getValue().getLimitedValue();
  return bits <= IntegerType::kMaxWidth
             ? IntegerType::get(width.getContext(), bits)
             : nullptr;
}

inline Type boolShapedLike(Type type) {
  Type i1 = IntegerType::get(type.getContext(), 1);
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.cloneWith(std::nullopt, i1) : i1;
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_ARITH_H
