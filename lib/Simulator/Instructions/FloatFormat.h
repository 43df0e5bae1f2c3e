// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads and writes the four floating-point formats. Instructions compute in
// double, which holds each of them exactly, and then round once. APFloat does
// the same far more slowly, and serves only the rare cases.

#ifndef MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_FLOATFORMAT_H
#define MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_FLOATFORMAT_H

#include "Simulator/Syntax/Types.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/bit.h"

#include <cmath>

namespace mlir::builders::simulator {

class Decoder;

constexpr llvm::RoundingMode nearestEven =
    llvm::RoundingMode::NearestTiesToEven;

/// A type, and the modifiers that say how values of it are read and written.
struct FloatFormat {
  Type type;
  llvm::RoundingMode rounding = nearestEven;
  /// .ftz, .sat, .relu and .satfinite.
  bool flushes = false, saturates = false, isRelu = false, staysFinite = false;

  unsigned getFractionBits() const {
    if (type.bits == 16)
      return type.kind == Type::BFloat ? 7 : 10;
    return type.bits == 32 ? 23 : 52;
  }
  uint64_t getSignBit() const { return uint64_t(1) << (type.bits - 1); }
  uint64_t getInfinity() const {
    return getSignBit() - (uint64_t(1) << getFractionBits());
  }
  const llvm::fltSemantics &getSemantics() const;

  uint64_t flush(uint64_t bits) const {
    return flushes && (bits & getInfinity()) == 0 ? bits & getSignBit() : bits;
  }

  double read(uint64_t bits) const {
    bits = flush(bits);
    if (type.bits == 32)
      return llvm::bit_cast<float>(uint32_t(bits));
    return type.bits == 64 ? llvm::bit_cast<double>(bits) : readHalf(bits);
  }

  uint64_t write(double value) const {
    if (type.bits == 32 && rounding == nearestEven && !saturates &&
        !std::isnan(value))
      return flush(llvm::bit_cast<uint32_t>(float(value)));
    return writeSlowly(value);
  }

  /// Encodes the result of an approximate instruction. If `exact` is not
  /// representable, this picks the farther of its two neighbours. Every such
  /// instruction may be that far off, so this exposes a kernel that depends on
  /// correct rounding.
  uint64_t writeApproximately(double exact) const;

private:
  double readHalf(uint16_t bits) const;
  uint64_t writeSlowly(double value) const;
  uint64_t round(double value) const;
};

/// Takes .rn, .rz, .rm or .rp, or their integer forms such as .rni.
std::optional<llvm::RoundingMode> takeRounding(Decoder &d,
                                               bool toInteger = false);

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_FLOATFORMAT_H
