// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `hints::Integer`, which setters and hints share. Hints reach it through
// mlir-builders/Hints/Numbers.h.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_INTEGER_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_INTEGER_H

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

} // namespace mlir::builders::hints

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_INTEGER_H
