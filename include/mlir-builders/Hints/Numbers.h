// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// For hints that learn a number's type only later, and must not change it.

#ifndef MLIR_BUILDERS_HINTS_NUMBERS_H
#define MLIR_BUILDERS_HINTS_NUMBERS_H

#include "mlir-builders/detail/Arguments/Integer.h"
#include "mlir-builders/detail/Compat.h"

namespace mlir::builders::hints {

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
