// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines `hints::Integer`, which setters and hints use to check whether a C++
// integer fits an MLIR integer type. It is public, and hints get it by
// including mlir-builders/Hints/Numbers.h.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_INTEGER_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_INTEGER_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/Support/MathExtras.h"

namespace mlir::builders::hints {

/// Holds any C++ integer of up to 64 bits together with its sign. Unlike
/// `int64_t`, it distinguishes -1 from `UINT64_MAX`, which makes it a good type
/// for a `PlainValueHint`.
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
  /// A signless type accepts both the signed and the unsigned range.
  bool fits(unsigned width, IntegerType::SignednessSemantics signedness) const {
    return (signedness != IntegerType::Unsigned && fits(width, true)) ||
           (signedness != IntegerType::Signed && fits(width, false));
  }

  /// Returns the value as an `int64_t`, which wraps above `INT64_MAX`.
  int64_t asInt64() const { return static_cast<int64_t>(bits); }

  /// Returns an attribute of type `i64`, or `ui64` if the value needs that.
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

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_INTEGER_H
