// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rounding to PTX's floating-point formats.

#include "Simulator/Instructions/FloatFormat.h"
#include "Simulator/Decode/Decoder.h"

using namespace llvm;

namespace mlir::builders::simulator {

const fltSemantics &FloatFormat::getSemantics() const {
  if (type.bits == 16)
    return type.kind == Type::BFloat ? APFloat::BFloat() : APFloat::IEEEhalf();
  return type.bits == 32 ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

double FloatFormat::readHalf(uint16_t bits) const {
  if (type.kind == Type::BFloat)
    return bit_cast<float>(uint32_t(bits) << 16);
  uint64_t exponent = bits >> 10 & 31, fraction = bits & 1023;
  double magnitude =
      exponent == 0
          ? double(fraction) * 0x1p-24
          : bit_cast<double>((exponent == 31 ? 2047 : exponent + 1008) << 52 |
                             fraction << 42);
  return bits >> 15 ? -magnitude : magnitude;
}

/// Rounds a finite value to a format that is narrower than double.
uint64_t FloatFormat::round(double value) const {
  int fractionBits = getFractionBits();
  int bias = getInfinity() >> fractionBits >> 1;
  uint64_t bits = bit_cast<uint64_t>(std::fabs(value));
  int field = bits >> 52;
  uint64_t significand =
      (bits & maskTrailingOnes<uint64_t>(52)) | uint64_t(field != 0) << 52;
  int exponent = field - 1023 + bias;
  // A subnormal result keeps fewer bits.
  int shift = std::min(52 - fractionBits + std::max(1 - exponent, 0), 63);
  uint64_t kept = significand >> shift, rest = significand - (kept << shift);
  uint64_t half = uint64_t(1) << (shift - 1);

  bool isNegative = std::signbit(value);
  bool isOutward = rounding == (isNegative ? RoundingMode::TowardNegative
                                           : RoundingMode::TowardPositive);
  bool increments = rounding == nearestEven ? rest + (kept & 1) > half
                                            : isOutward && rest != 0;
  // The leading bit of `kept`, and a carry, both add to the exponent.
  uint64_t result =
      (uint64_t(std::max(exponent, 1) - 1) << fractionBits) + kept + increments;
  if (result >= getInfinity())
    result = getInfinity() - !(rounding == nearestEven || isOutward);
  return result | (isNegative ? getSignBit() : 0);
}

uint64_t FloatFormat::writeSlowly(double value) const {
  if (saturates)
    value = value > 0 ? std::min(value, 1.0) : 0;
  if (isRelu && value <= 0)
    value = 0;
  if (type.bits == 64)
    return flush(bit_cast<uint64_t>(value));
  // Only f64 keeps the payload of a NaN.
  if (std::isnan(value))
    return getSignBit() - 1;
  uint64_t bits = std::isinf(value)
                      ? getInfinity() | (value < 0 ? getSignBit() : 0)
                      : round(value);
  return flush(bits - (staysFinite && (bits & ~getSignBit()) == getInfinity()));
}

uint64_t FloatFormat::writeApproximately(double exact) const {
  uint64_t bits = write(exact);
  double nearest = read(bits);
  if (nearest == exact || nearest == 0 || !std::isfinite(nearest))
    return bits;
  uint64_t farther =
      std::fabs(nearest) < std::fabs(exact) ? bits + 1 : bits - 1;
  double value = read(farther);
  return value == 0 || std::isinf(value) ? bits : farther;
}

std::optional<RoundingMode> takeRounding(Decoder &d, bool toInteger) {
  StringRef name = d.takeAny(toInteger ? "rni rzi rmi rpi" : "rn rz rm rp");
  if (name.empty())
    return std::nullopt;
  if (name[1] == 'n' || name[1] == 'z')
    return name[1] == 'n' ? nearestEven : RoundingMode::TowardZero;
  return name[1] == 'm' ? RoundingMode::TowardNegative
                        : RoundingMode::TowardPositive;
}

} // namespace mlir::builders::simulator
