// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// For hints that learn a number's type only later, and must not change it.

#ifndef MLIR_BUILDERS_HINTS_NUMBERS_H
#define MLIR_BUILDERS_HINTS_NUMBERS_H

#include "mlir-builders/detail/Compat.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/MathExtras.h"

namespace mlir::builders::hints {

/// Any C++ integer of up to 64 bits. As a `PlainValueHint`'s type, it tells -1
/// from `UINT64_MAX`.
class Integer {
public:
  Integer() = default;
  template <typename T,
            std::enable_if_t<std::is_integral_v<T> && !std::is_same_v<T, bool>,
                             int> = 0>
  Integer(T given) : bits(static_cast<uint64_t>(given)) {
    if constexpr (std::is_signed_v<T>)
      isNegative = given < 0;
  }

  bool fits(unsigned width, bool isSigned) const {
    if (width == 0)
      return bits == 0;
    if (isNegative)
      return isSigned && llvm::isIntN(width, asInt64());
    return isSigned
               ? asInt64() >= 0 ? llvm::isIntN(width, asInt64()) : width > 64
               : llvm::isUIntN(width, bits);
  }
  /// A signless type takes either reading.
  bool fits(unsigned width, IntegerType::SignednessSemantics signedness) const {
    return (signedness != IntegerType::Unsigned && fits(width, true)) ||
           (signedness != IntegerType::Signed && fits(width, false));
  }

  /// Its low 64 bits.
  int64_t asInt64() const { return static_cast<int64_t>(bits); }

  /// An `i64`, or a `ui64` if only that holds it.
  IntegerAttr asAttribute(MLIRContext *context) const {
    auto signedness =
        fits(64, true) ? IntegerType::Signless : IntegerType::Unsigned;
    return IntegerAttr::get(IntegerType::get(context, 64, signedness),
                            APInt(64, bits));
  }

private:
  uint64_t bits = 0;
  bool isNegative = false;
};

/// `value`, which is read as unsigned only if `isUnsigned`, in the integer or
/// index `type`. Nothing if it doesn't fit.
inline std::optional<APInt> fitInteger(const APInt &value, bool isUnsigned,
                                       Type type) {
  unsigned width = type.isIndex() ? IndexType::kInternalStorageBitWidth
                                  : type.getIntOrFloatBitWidth();
  bool isNegative = !isUnsigned && value.getBitWidth() && value.isNegative();
  bool fits = isNegative
                  ? !type.isUnsignedInteger() && value.isSignedIntN(width)
                  : value.getActiveBits() + type.isSignedInteger() <= width;
  if (!fits)
    return std::nullopt;
  return isNegative ? value.sextOrTrunc(width) : value.zextOrTrunc(width);
}

/// `value`, rounded to `semantics`. Nothing if it is out of their range, or is
/// an infinity, a NaN or a zero that they lack.
inline std::optional<APFloat> fitFloat(const APFloat &value,
                                       const llvm::fltSemantics &semantics) {
  if (!detail::canConvert(value, semantics))
    return std::nullopt;
  APFloat number = value;
  bool losesInfo = false;
  auto status =
      number.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  // A format with no infinity and no NaN stops at its largest, and says
  // nothing.
  APFloat half = scalbn(abs(value), -1, APFloat::rmNearestTiesToEven);
  half.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  bool isClamped =
      value.isFinite() && half > scalbn(APFloat::getLargest(semantics), -1,
                                        APFloat::rmNearestTiesToEven);
  if (status & APFloat::opOverflow || isClamped ||
      number.isNaN() != value.isNaN() ||
      number.isInfinity() != value.isInfinity())
    return std::nullopt;
  return number;
}

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_HINTS_NUMBERS_H
