// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Range checks for a number that is passed to the setter of an attribute, a
// property or a parameter. Implicit conversions would silently truncate it, so
// the parameter types use these checks to fail the build instead.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_NUMBERS_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_NUMBERS_H

#include "mlir-builders/detail/Arguments/Values.h"

#include <cmath>

namespace mlir::builders::detail {

/// Why an argument was rejected, or null. The message follows the field's name.
using Problem = const char *;
inline constexpr Problem kTooWide = "was given an integer that is too wide";
inline constexpr Problem kOutOfRange =
    "was given a number that is out of range";

/// Whether a number survives the conversion to another C++ type.
enum class Fit : uint8_t {
  Exact,
  /// The bits are preserved but the sign changes, which a signless type allows.
  Bits,
  None
};

template <typename Plain, typename T>
Fit fitOf([[maybe_unused]] const T &given) {
  if constexpr (kIsInteger<Plain> && kIsInteger<T>) {
    Integer number(given);
    if (number.fits(8 * sizeof(Plain), std::is_signed_v<Plain>))
      return Fit::Exact;
    return number.fits(8 * sizeof(Plain), !std::is_signed_v<Plain>) ? Fit::Bits
                                                                    : Fit::None;
  } else if constexpr (std::is_floating_point_v<Plain> &&
                       std::is_floating_point_v<T>) {
    bool overflows =
        std::isfinite(given) && !std::isfinite(static_cast<Plain>(given));
    return overflows ? Fit::None : Fit::Exact;
  } else {
    return Fit::Exact;
  }
}

/// Whether `made` is an integer attribute that is signless and has `width`.
bool isSignless(Attribute made, unsigned width);
/// Whether `made` is a float attribute in which `given` became infinite or NaN.
bool overflowed(Attribute made, double given);

/// A base of the codec for an attribute whose integer type ODS fixes.
template <unsigned Width, IntegerType::SignednessSemantics Signedness>
struct IntegerRange {
  static constexpr unsigned kWidth = Width;
  static constexpr auto kSignedness = Signedness;
};

template <typename Codec>
using HasWidth = decltype(Codec::kWidth);

/// Returns false if ODS fixes the attribute's integer type, and `given` is an
/// integer that doesn't fit it.
template <typename Codec, typename T>
bool fitsOdsType([[maybe_unused]] const T &given) {
  if constexpr (kIsInteger<T> && llvm::is_detected<HasWidth, Codec>::value)
    return Integer(given).fits(Codec::kWidth, Codec::kSignedness);
  return true;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_NUMBERS_H
