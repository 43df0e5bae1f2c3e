// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Floating-point arithmetic. A multiplication and an addition without rounding
// modifiers are executed separately, although ptxas may fuse them.

#include "Simulator/Instructions/FloatFormat.h"
#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

constexpr StringLiteral floatTypes = "f32 f64 f16 bf16 f16x2 bf16x2 f32x2";

static FloatFormat takeFormat(Decoder &d, StringRef choices) {
  FloatFormat format{d.takeType(choices)};
  format.flushes = format.type.bits < 64 && d.take("ftz");
  d.instruction.cost = format.type.bits == 16 ? 8 : 2;
  return format;
}

static void takeFloatOperands(Decoder &d, Type type, unsigned numSources) {
  d.takeResult(type);
  for (unsigned i = 0; i < numSources; ++i)
    d.takeSource(type);
}

/// For forms such as add.f32.f16, in which all sources but the last are halves.
static void takeMixedOperands(Decoder &d, unsigned numHalves) {
  FloatFormat half{d.takeType("f16 bf16")};
  d.takeResult(types::f32);
  for (unsigned i = 0; i < numHalves; ++i) {
    d.takeSource(half.type);
    d.transformLastSource([=](uint64_t a) {
      return FloatFormat{types::f32}.write(half.read(a));
    });
  }
  d.takeSource(types::f32);
}

/// Computes a * b + c for a format narrower than double, so the product is
/// exact in double. An inexact sum is rounded to odd (its last bit is set), so
/// that rounding it to the narrow format gives the same result as a single
/// rounding.
static double multiplyAddToOdd(double a, double b, double c) {
  double product = a * b, sum = product + c;
  double part = sum - product;
  double error = (product - (sum - part)) + (c - part);
  uint64_t bits = bit_cast<uint64_t>(sum);
  if (error == 0 || !std::isfinite(sum) || bits % 2 != 0)
    return sum;
  return bit_cast<double>((error > 0) == (sum > 0) ? bits + 1 : bits - 1);
}

namespace {
enum class Operation { Add, Subtract, Multiply, Divide, MultiplyAdd };
} // namespace

/// Computes with APFloat, for the rounding modes other than round-to-nearest,
/// which is the only mode that the host's arithmetic uses.
static uint64_t computeDirected(Operation operation, const FloatFormat &format,
                                uint64_t a, uint64_t b, uint64_t c) {
  auto read = [&](uint64_t bits) {
    return APFloat(
        format.getSemantics(),
        APInt(format.type.bits, format.type.truncate(format.flush(bits))));
  };
  APFloat result = read(a);
  switch (operation) {
  case Operation::Add:
    result.add(read(b), format.rounding);
    break;
  case Operation::Subtract:
    result.subtract(read(b), format.rounding);
    break;
  case Operation::Multiply:
    result.multiply(read(b), format.rounding);
    break;
  case Operation::Divide:
    result.divide(read(b), format.rounding);
    break;
  case Operation::MultiplyAdd:
    result.fusedMultiplyAdd(read(b), read(c), format.rounding);
  }
  return format.write(result.convertToDouble());
}

template <Operation Kind>
static double computeNearest(Type type, double a, double b, double c) {
  if constexpr (Kind == Operation::Add)
    return a + b;
  if constexpr (Kind == Operation::Subtract)
    return a - b;
  if constexpr (Kind == Operation::Multiply)
    return a * b;
  if constexpr (Kind == Operation::Divide)
    return a / b;
  return type.bits == 64 ? std::fma(a, b, c) : multiplyAddToOdd(a, b, c);
}

/// Decodes the remaining modifiers and the operands of a correctly rounded
/// instruction.
template <Operation Kind>
static void decodeRounded(Decoder &d, FloatFormat format) {
  constexpr bool isFused = Kind == Operation::MultiplyAdd;
  std::optional<RoundingMode> rounding = takeRounding(d);
  if (!rounding && (isFused || Kind == Operation::Divide))
    d.fail("it needs a rounding modifier");
  format.rounding = rounding.value_or(nearestEven);
  Type type = format.type;
  if (d.statement.name == "rcp") {
    d.instruction.sources = {d.symbols.getConstant(format.write(1))};
    takeFloatOperands(d, type, 1);
  } else if (type == types::f32 && d.hasFloatType() &&
             Kind != Operation::Multiply && Kind != Operation::Divide) {
    takeMixedOperands(d, isFused ? 2 : 1);
  } else {
    takeFloatOperands(d, type, isFused ? 3 : 2);
  }
  if (!isFused)
    d.instruction.sources.push_back(d.symbols.getConstant(0));
  format.saturates =
      Kind != Operation::Divide && type.bits < 64 && d.take("sat");
  format.isRelu = isFused && type.bits == 16 && d.take("relu");

  auto computeIn = [](const FloatFormat &in, uint64_t a, uint64_t b,
                      uint64_t c) {
    return in.write(
        computeNearest<Kind>(in.type, in.read(a), in.read(b), in.read(c)));
  };
  // With a constant format, the common case compiles to a few instructions.
  if (type == types::f32 && format.rounding == nearestEven && !format.flushes &&
      !format.saturates)
    return d.compute([=](uint64_t a, uint64_t b, uint64_t c) {
      static constexpr FloatFormat plain{types::f32};
      return computeIn(plain, a, b, c);
    });
  if (format.rounding != nearestEven)
    d.instruction.cost = 100;
  auto computeElement = [=](uint64_t a, uint64_t b, uint64_t c) {
    return format.rounding == nearestEven
               ? computeIn(format, a, b, c)
               : computeDirected(Kind, format, a, b, c);
  };
  d.compute([=](uint64_t a, uint64_t b, uint64_t c) {
    return mapElements(type, computeElement, a, b, c);
  });
}

template <Operation Kind>
static void decodeArithmetic(Decoder &d) {
  decodeRounded<Kind>(d, takeFormat(d, floatTypes));
}

static void decodeFloatDivide(Decoder &d) {
  FloatFormat format = takeFormat(d, "f32 f64");
  StringRef kind = format.type.bits == 32 ? d.takeAny("approx full") : "";
  if (kind.empty())
    return decodeRounded<Operation::Divide>(d, format);
  takeFloatOperands(d, format.type, 2);
  d.instruction.cost = 8;
  // div.approx multiplies by a reciprocal, which for the largest divisors is 0.
  double limit = kind == "approx" ? 0x1p126 : HUGE_VAL;
  d.compute([=](uint64_t a, uint64_t b) {
    double divisor = format.read(b);
    if (std::fabs(divisor) > limit)
      divisor *= HUGE_VAL;
    return format.writeApproximately(format.read(a) / divisor);
  });
}

using UnaryFn = double (*)(double);

static void computeApproximately(Decoder &d, FloatFormat format, UnaryFn fn) {
  takeFloatOperands(d, format.type, 1);
  d.instruction.cost = 16;
  // The .ftz forms for f64 read and write only the upper 32 bits.
  if (format.type.bits == 64 && d.take("ftz")) {
    format.flushes = true;
    return d.compute([=](uint64_t a) {
      double result = fn(format.read(Make_64(Hi_32(a), 0)));
      if (std::isnan(result) || std::isnan(format.read(a)))
        return Make_64(INT32_MAX, 0);
      return Make_64(Hi_32(format.write(result)), 0);
    });
  }
  auto computeElement = [=](uint64_t a) {
    return format.writeApproximately(fn(format.read(a)));
  };
  d.compute(
      [=](uint64_t a) { return mapElements(format.type, computeElement, a); });
}

static void decodeReciprocal(Decoder &d) {
  FloatFormat format = takeFormat(d, "f32 f64");
  if (!d.take("approx"))
    return decodeRounded<Operation::Divide>(d, format);
  computeApproximately(d, format, [](double x) { return 1 / x; });
}

static double computeRoot(double x, RoundingMode rounding) {
  double root = std::sqrt(x);
  if (rounding == nearestEven || !std::isnormal(root))
    return root;
  // Scaling keeps the error from underflowing.
  double scale = x < 1 ? 0x1p200 : 1;
  double error = std::fma(root * scale, root * scale, -x * scale * scale);
  if (rounding == RoundingMode::TowardPositive)
    return error < 0 ? std::nextafter(root, HUGE_VAL) : root;
  return error > 0 ? std::nextafter(root, 0.0) : root;
}

static void decodeSquareRoot(Decoder &d) {
  FloatFormat format = takeFormat(d, "f32 f64");
  if (format.type.bits == 32 && d.take("approx"))
    return computeApproximately(d, format,
                                [](double x) { return std::sqrt(x); });
  std::optional<RoundingMode> rounding = takeRounding(d);
  if (!rounding)
    d.fail("it needs a rounding modifier");
  format.rounding = rounding.value_or(nearestEven);
  takeFloatOperands(d, format.type, 1);
  d.compute([=](uint64_t a) {
    return format.write(computeRoot(format.read(a), format.rounding));
  });
}

/// Rounds to a multiple of 2^-23. PTX bounds only the absolute error of sin,
/// cos and lg2, so their small results have few correct digits.
static double roundToFixedPoint(double x) {
  return std::nearbyint(x * 0x1p23) * 0x1p-23;
}

static void decodeTranscendental(Decoder &d) {
  StringRef name = d.statement.name;
  d.takeOne("approx");
  if (name == "rsqrt")
    return computeApproximately(d, takeFormat(d, "f32 f64"),
                                [](double x) { return 1 / std::sqrt(x); });
  FloatFormat format = takeFormat(
      d, name == "ex2" || name == "tanh" ? "f32 f16 bf16 f16x2 bf16x2" : "f32");
  UnaryFn fn = [](double x) { return std::exp2(x); };
  if (name == "sin")
    fn = [](double x) { return roundToFixedPoint(std::sin(x)); };
  else if (name == "cos")
    fn = [](double x) { return roundToFixedPoint(std::cos(x)); };
  else if (name == "lg2")
    fn = [](double x) { return roundToFixedPoint(std::log2(x)); };
  else if (name == "tanh")
    // tanh may have a relative error of 2^-11, so keep only 12 fraction bits.
    fn = [](double x) {
      return bit_cast<double>(bit_cast<uint64_t>(std::tanh(x)) >> 40 << 40);
    };
  computeApproximately(d, format, fn);
}

static void decodeSign(Decoder &d) {
  bool isAbs = d.statement.name == "abs";
  FloatFormat format = takeFormat(d, floatTypes);
  takeFloatOperands(d, format.type, 1);
  auto change = [=](uint64_t a) {
    a = format.flush(a);
    return isAbs ? a & ~format.getSignBit() : a ^ format.getSignBit();
  };
  d.compute([=](uint64_t a) { return mapElements(format.type, change, a); });
}

static void decodeCopySign(Decoder &d) {
  FloatFormat format{d.takeType("f32 f64")};
  takeFloatOperands(d, format.type, 2);
  uint64_t sign = format.getSignBit();
  d.compute([=](uint64_t a, uint64_t b) { return (a & sign) | (b & ~sign); });
}

static void decodeFloatMinOrMax(Decoder &d) {
  bool isMin = d.statement.name == "min", keepsNaN = d.take("NaN");
  FloatFormat format = takeFormat(d, floatTypes);
  takeFloatOperands(d, format.type, 2);
  if (format.type == types::f32 && d.hasOperand())
    d.takeSource(format.type);
  else
    d.instruction.sources.push_back(Register(d.instruction.sources.back()));
  auto choose = [=](double x, double y) {
    if (std::isnan(x) || std::isnan(y))
      return std::isnan(x) == keepsNaN ? x : y;
    return (x == y ? std::signbit(x) : x < y) == isMin ? x : y;
  };
  auto computeElement = [=](uint64_t a, uint64_t b, uint64_t c) {
    return format.write(
        choose(choose(format.read(a), format.read(b)), format.read(c)));
  };
  d.compute([=](uint64_t a, uint64_t b, uint64_t c) {
    return mapElements(format.type, computeElement, a, b, c);
  });
}

static void decodeTest(Decoder &d) {
  StringRef property =
      d.takeOne("finite infinite number notanumber normal subnormal");
  FloatFormat format{d.takeType("f32 f64")};
  d.takeOperands(types::pred, {format.type});
  d.compute([=](uint64_t a) {
    double x = format.read(a);
    bool isSubnormal = x != 0 && (a & format.getInfinity()) == 0;
    if (property.ends_with("finite"))
      return property == "finite" ? std::isfinite(x) : std::isinf(x);
    if (property.ends_with("number"))
      return std::isnan(x) == (property == "notanumber");
    // PTX counts zeros as normal.
    return std::isfinite(x) && isSubnormal == (property == "subnormal");
  });
}

Opcodes getFloatOpcodes() {
  Opcodes opcodes;
  opcodes["add"] = decodeArithmetic<Operation::Add>;
  opcodes["sub"] = decodeArithmetic<Operation::Subtract>;
  opcodes["mul"] = decodeArithmetic<Operation::Multiply>;
  opcodes["fma"] = opcodes["mad"] = decodeArithmetic<Operation::MultiplyAdd>;
  opcodes["div"] = decodeFloatDivide;
  opcodes["rcp"] = decodeReciprocal;
  opcodes["sqrt"] = decodeSquareRoot;
  for (StringRef name : {"rsqrt", "sin", "cos", "lg2", "ex2", "tanh"})
    opcodes[name] = decodeTranscendental;
  opcodes["abs"] = opcodes["neg"] = decodeSign;
  opcodes["copysign"] = decodeCopySign;
  opcodes["min"] = opcodes["max"] = decodeFloatMinOrMax;
  opcodes["testp"] = decodeTest;
  return opcodes;
}

} // namespace mlir::builders::simulator
