// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helper functions for the hints in dialects/Arith.td, which the hints for
// other dialects' constants also use. A setter may receive a number before the
// constant's type is known, so these convert it when the op is built. Common.h
// describes the conventions.

#ifndef MLIR_BUILDERS_HINTS_ARITH_H
#define MLIR_BUILDERS_HINTS_ARITH_H

#include "mlir-builders/Hints/Common.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/SmallString.h"

namespace mlir::builders::hints {

/// Converts an integer or float attribute to `type`. A float may be rounded,
/// but a number that is out of range fails the build. Any other combination of
/// attribute and type is returned unchanged, for the verifier to check.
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
    // Treat i1 as unsigned, so that `true` extends to 1 rather than to -1.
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

/// Returns the number that `bits` represents in a constant of `type`. A 1-bit
/// APInt is 0 or 1. A wider one has no signedness, so the build fails if its
/// top bit is set and it would have to be extended.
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

/// Returns the signless integer type of `width`, or null if that is too wide.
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
