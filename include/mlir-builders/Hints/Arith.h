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
    // An i1 is a bool, whose `true` is 1 in any wider type.
    bool isUnsigned = integer.getType().isUnsignedInteger() ||
                      integer.getType().isSignlessInteger(1);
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

/// The number that an APInt stands for as a constant of `type`. One bit is a
/// bool. Otherwise, a value with its top bit set has two readings, so it is
/// refused wherever those would give different constants.
inline Attribute interpretBits(const APInt &bits, Type type,
                               ErrorEmitter emitError) {
  unsigned width = bits.getBitWidth();
  unsigned wanted = type.isIndex()     ? IndexType::kInternalStorageBitWidth
                    : type.isInteger() ? type.getIntOrFloatBitWidth()
                                       : 0;
  if (width > 1 && width < wanted && bits.isNegative()) {
    emitError.refuse("the " + Twine(width) +
                     "-bit APInt has its top bit set, so it could be sign- or "
                     "zero-extended; extend it first, or pass an APSInt");
    return {};
  }
  if (width == wanted)
    return IntegerAttr::get(type, bits);
  auto signedness = width == 1 ? IntegerType::Unsigned : IntegerType::Signless;
  return IntegerAttr::get(
      IntegerType::get(type.getContext(), width, signedness), bits);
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
