// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Converts a number to an integer or float type, and detects when it doesn't
// fit. Setters often receive a number before its type is known. Hints use these
// functions to convert it later, and so does the engine for numbers that are
// passed as operands.

#ifndef MLIR_BUILDERS_HINTS_NUMBERS_H
#define MLIR_BUILDERS_HINTS_NUMBERS_H

#include "mlir-builders/detail/Arguments/Integer.h"
#include "mlir-builders/detail/Compat.h"
#include "mlir-builders/detail/Config.h"

namespace mlir::builders::hints {

/// Converts `value` to the integer or index `type`, or returns `std::nullopt`
/// if it doesn't fit. `isUnsigned` says how to interpret `value`. A signless
/// type accepts both the signed and the unsigned range.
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

/// Rounds `value` to `semantics`. Returns `std::nullopt` if it is out of range,
/// or is an infinity, a NaN or a zero that the format can't represent.
MLIR_BUILDERS_DETAIL_COLD inline std::optional<APFloat>
fitFloat(const APFloat &value, const llvm::fltSemantics &semantics) {
  if (!detail::canConvert(value, semantics))
    return std::nullopt;
  APFloat number = value;
  bool losesInfo = false;
  auto status =
      number.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  // A format without infinities and NaNs saturates instead of reporting an
  // overflow. Detect that by converting half of the value.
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
