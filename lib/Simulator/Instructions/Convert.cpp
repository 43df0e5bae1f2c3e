// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements cvt, which converts between integer and floating-point types.

#include "Simulator/Instructions/FloatFormat.h"
#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

static double roundToIntegral(double x, RoundingMode rounding) {
  if (rounding == nearestEven)
    return std::nearbyint(x);
  if (rounding == RoundingMode::TowardZero)
    return std::trunc(x);
  return rounding == RoundingMode::TowardNegative ? std::floor(x)
                                                  : std::ceil(x);
}

static uint64_t getLowest(Type type) {
  return type.isSigned() ? minIntN(type.bits) : 0;
}
static uint64_t getHighest(Type type) {
  return type.isSigned() ? maxIntN(type.bits) : maxUIntN(type.bits);
}

static void convertIntegers(Decoder &d, Type to, Type from) {
  if (!d.take("sat"))
    return d.compute([=](uint64_t a) { return to.extend(from.extend(a)); });
  d.compute([=](uint64_t a) -> uint64_t {
    a = from.extend(a);
    if (from.isLess(a, 0))
      return std::max<int64_t>(a, getLowest(to));
    return std::min(a, getHighest(to));
  });
}

static void convertToInteger(Decoder &d, Type to, FloatFormat from) {
  std::optional<RoundingMode> rounding = takeRounding(d, /*toInteger=*/true);
  if (!rounding)
    return d.fail("it needs one of .rni, .rzi, .rmi, .rpi");
  // A conversion to an integer always saturates, so .sat changes nothing.
  d.take("sat");
  double lowest = int64_t(getLowest(to));
  double pastHighest = std::ldexp(1, to.bits - to.isSigned());
  uint64_t forNaN = from.type.bits == 64 || to.bits == 64
                        ? to.extend(uint64_t(1) << (to.bits - 1))
                        : 0;
  d.compute([=](uint64_t a) -> uint64_t {
    double x = roundToIntegral(from.read(a), *rounding);
    if (std::isnan(x))
      return forNaN;
    if (x >= pastHighest)
      return getHighest(to);
    return x < 0 ? uint64_t(int64_t(std::max(x, lowest))) : uint64_t(x);
  });
}

static void convertFromInteger(Decoder &d, FloatFormat to, Type from) {
  d.compute([=](uint64_t a) {
    a = from.extend(a);
    if (isInt<53>(a) && (from.isSigned() || isUInt<53>(a)))
      return to.write(double(int64_t(a)));
    APFloat result(to.getSemantics());
    result.convertFromAPInt(APInt(64, a), from.isSigned(), to.rounding);
    return to.write(result.convertToDouble());
  });
}

static void convertToFloat(Decoder &d, FloatFormat to, FloatFormat from) {
  to.saturates = d.take("sat");
  to.isRelu = to.type.bits == 16 && d.take("relu");
  to.staysFinite = to.type.bits == 16 && d.take("satfinite");
  std::optional<RoundingMode> rounding = takeRounding(d);
  to.rounding = rounding.value_or(nearestEven);
  if (!rounding && (!from.type.isFloat() || to.type.bits < from.type.bits))
    return d.fail("it needs a rounding modifier");
  if (!from.type.isFloat())
    return convertFromInteger(d, to, from.type);
  if (to.type.count == 2)
    return d.compute([=](uint64_t high, uint64_t low) {
      return to.write(from.read(high)) << 16 | to.write(from.read(low));
    });
  std::optional<RoundingMode> integral = takeRounding(d, /*toInteger=*/true);
  d.compute([=](uint64_t a) {
    double x = from.read(a);
    return to.write(integral ? roundToIntegral(x, *integral) : x);
  });
}

void decodeConvert(Decoder &d) {
  FloatFormat to{d.takeType("u8 u16 u32 u64 s8 s16 s32 s64 f16 bf16 f32 f64 "
                            "f16x2 bf16x2")};
  FloatFormat from{d.takeType(
      to.type.count == 2 ? "f32"
                         : "u8 u16 u32 u64 s8 s16 s32 s64 f16 bf16 f32 f64")};
  d.addResult(d.takeOperand(), to.type, Decoder::OrWider);
  for (unsigned i = 0; i < to.type.count; ++i)
    d.addSource(d.takeOperand(), from.type, Decoder::OrWider);
  if (!to.type.isFloat() && !from.type.isFloat())
    return convertIntegers(d, to.type, from.type);

  d.instruction.cost = 4;
  // .ftz applies only to the f32 side.
  if (d.take("ftz")) {
    to.flushes = to.type == types::f32;
    from.flushes = from.type == types::f32;
  }
  if (to.type.isFloat())
    convertToFloat(d, to, from);
  else
    convertToInteger(d, to.type, from);
}

} // namespace mlir::builders::simulator
