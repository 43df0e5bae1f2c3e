// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Expands the math dialect's functions on f32 and f64 into plain arithmetic.
// Only the SPIR-V pipeline runs this stage.
//
// Vulkan's built-in functions lack f64, guarantee sin and cos only to within
// 2^-11 and only for arguments up to pi, and leave edge cases undefined. MLIR's
// approximations are for f32 alone. The functions here reduce their argument to
// a small range and then sum a Taylor series.

#include "Legalize/Legalize.h"

namespace mlir::builders::lowering {

Scalar scaleByPowerOfTwo(Scalar x, Scalar power) {
  auto factor = [&](Scalar exponent) {
    return ((exponent + x.getMaxExponent()) << x.getFractionWidth())
        .bitcast(x.getType());
  };
  Scalar half = power.apply<arith::ShRSIOp>(1);
  return x * factor(half) * factor(power - half);
}

namespace elementary {

using llvm::numbers::ln2;
using llvm::numbers::log2e;
using llvm::numbers::pi;

/// ln 2 as a sum of two parts. The first has so few significant bits that its
/// products with an exponent are exact.
constexpr double ln2High = 0.693359375, ln2Low = -2.12194440054690582768e-4;

static double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
static double alternate(int k) { return k % 2 == 0 ? 1 : -1; }

/// The sum of `coefficient(k) * x^k`, with as many terms as the type needs.
static Scalar sumSeries(Scalar x, int termsForF32, int termsForF64,
                        function_ref<double(int)> coefficient) {
  int k = (x.getType().isF32() ? termsForF32 : termsForF64) - 1;
  Scalar sum = x.like(coefficient(k));
  while (k-- > 0)
    sum = sum * x + coefficient(k);
  return sum;
}

static Scalar toInteger(Scalar x) {
  return x.convert<arith::FPToSIOp>(
      x.getBuilder().getIntegerType(x.getWidth()));
}
static Scalar toFloat(Scalar integer, Scalar model) {
  return integer.convert<arith::SIToFPOp>(model.getType());
}
static Scalar isZero(Scalar x) { return x.magnitudeBits() == 0; }
static Scalar clamp(Scalar x, double limit) {
  return (x.magnitudeBits() > x.like(limit).bits())
      .select(x.like(limit).withSignOf(x), x);
}
static Scalar keepNaN(Scalar x, Scalar result) {
  return x.isNaN().select(x, result);
}

static Scalar sqrt(Scalar x) {
  return (x < 0).select(NAN, x.apply<math::SqrtOp>());
}
static Scalar trunc(Scalar x) {
  return x.abs().apply<math::FloorOp>().withSignOf(x);
}
static Scalar round(Scalar x) {
  Scalar whole = x.abs().apply<math::FloorOp>();
  return (x.abs() - whole >= 0.5).select(whole + 1, whole).withSignOf(x);
}

/// Rounds ties to even. This is expanded because lavapipe's instruction is
/// wrong for f64.
static Scalar roundEven(Scalar x) {
  Scalar away = round(x).abs(), half = away * 0.5;
  Scalar isOddTie =
      (away - x.abs() == 0.5) & (half.apply<math::FloorOp>() != half);
  return isOddTie.select(away - 1, away).withSignOf(x);
}

// Exponentials

/// e^x - 1, for |x| up to half of ln 2.
static Scalar expm1NearZero(Scalar x) {
  return x + x * x * sumSeries(x, 6, 12, [](int k) {
               return 1 / factorial(k + 2);
             });
}

/// Returns an `n` such that 2^n overflows and 2^-n rounds to zero in the type
/// of `x`.
static int getExponentLimit(Scalar x) {
  return x.getMaxExponent() + x.getFractionWidth() + 2;
}

/// Returns `p` and `n` such that e^x = (1 + p) * 2^n.
static std::pair<Scalar, Scalar> splitExponential(Scalar x) {
  x = clamp(x, getExponentLimit(x) * ln2);
  Scalar n = (x * log2e + 0.5).apply<math::FloorOp>();
  return {expm1NearZero(x - n * ln2High - n * ln2Low), toInteger(n)};
}

static Scalar exp(Scalar x) {
  auto [p, n] = splitExponential(x);
  return keepNaN(x, scaleByPowerOfTwo(p + 1, n));
}

static Scalar expm1(Scalar x) {
  auto [p, n] = splitExponential(x);
  Scalar power = scaleByPowerOfTwo(x.like(1), n);
  Scalar result =
      (x > 40).select(scaleByPowerOfTwo(p + 1, n), power * p + (power - 1));
  return keepNaN(x, result.withSignOf(x));
}

static Scalar exp2(Scalar x) {
  Scalar bounded = clamp(x, getExponentLimit(x));
  Scalar n = (bounded + 0.5).apply<math::FloorOp>();
  return keepNaN(x, scaleByPowerOfTwo(expm1NearZero((bounded - n) * ln2) + 1,
                                      toInteger(n)));
}

// Logarithms

/// ln(1 + x), for 1 + x between the square roots of 1/2 and 2.
static Scalar log1pNearZero(Scalar x) {
  Scalar s = x / (x + 2), square = s * s;
  Scalar tail =
      sumSeries(square, 5, 11, [](int k) { return 2.0 / (2 * k + 3); });
  return x - s * (x - square * tail);
}

/// Splits x as m * 2^n with m near 1, and returns `combine(ln m, n)`.
static Scalar logarithm(Scalar x,
                        function_ref<Scalar(Scalar, Scalar)> combine) {
  int fraction = x.getFractionWidth();
  Scalar bits = x.bits(), isSubnormal = (bits >> fraction) == 0;
  bits = isSubnormal.select(toFloat(bits, x).bits(), bits);
  Scalar n = (bits - x.like(llvm::numbers::inv_sqrt2).bits())
                 .apply<arith::ShRSIOp>(fraction);
  Scalar m = (bits - (n << fraction)).bitcast(x.getType());
  n = isSubnormal.select(n - (x.getMaxExponent() + fraction - 1), n);
  Scalar result = combine(log1pNearZero(m - 1), toFloat(n, x));
  result = x.isNegative().select(NAN, x.isFinite().select(result, x));
  return isZero(x).select(-INFINITY, result);
}

static Scalar log(Scalar x) {
  return logarithm(x, [](Scalar logM, Scalar n) {
    return n * ln2High + (n * ln2Low + logM);
  });
}
static Scalar log2(Scalar x) {
  return logarithm(x, [](Scalar logM, Scalar n) { return logM * log2e + n; });
}
static Scalar log10(Scalar x) { return log(x) * llvm::numbers::log10e; }

static Scalar log1p(Scalar x) {
  Scalar near = log1pNearZero(x).withSignOf(x);
  return ((x > -0.29) & (x < 0.41)).select(near, log(x + 1));
}

static Scalar pow(Scalar x, Scalar y) {
  Scalar isWhole = trunc(y) == y;
  Scalar isOdd = isWhole & (trunc(y * 0.5) != y * 0.5);
  // Use repeated multiplication for small integer powers, to keep them exact.
  Scalar isSmall = isWhole & (y >= 0) & (y <= 64);
  Scalar result =
      isSmall.select(raiseToInteger(x.abs(), toInteger(isSmall.select(y, 0))),
                     exp2(y * log2(x.abs())));
  result = ((x.abs() == 1) & !y.isNaN()).select(1, result);
  result = isOdd.select(result.withSignOf(x), result);
  result = ((x < 0) & x.isFinite() & !isWhole).select(NAN, result);
  return (x == 1).select(1, result);
}

static Scalar cbrt(Scalar x) {
  Scalar guess = exp2(log2(x.abs()) / 3);
  Scalar root = guess - (guess - x.abs() / (guess * guess)) / 3;
  return (x.isFinite() & (x != 0)).select(root.withSignOf(x), x);
}

// Hyperbolic functions

/// Returns e^x / 2, which may be finite even where e^x overflows.
static Scalar halfExp(Scalar x) {
  auto [p, n] = splitExponential(x);
  return keepNaN(x, scaleByPowerOfTwo(p + 1, n - 1));
}

static Scalar sinh(Scalar x) {
  Scalar a = x.abs(), e = expm1(a);
  return (a < 20).select((e + e / (e + 1)) * 0.5, halfExp(a)).withSignOf(x);
}
static Scalar cosh(Scalar x) {
  Scalar half = halfExp(x.abs());
  return half + x.like(0.25) / half;
}
static Scalar tanh(Scalar x) {
  Scalar e = expm1(clamp(x, 20).abs() * 2);
  return keepNaN(x, (e / (e + 2)).withSignOf(x));
}
static Scalar asinh(Scalar x) {
  Scalar a = x.abs();
  return (a > 1e9)
      .select(log(a) + ln2, log1p(a + a * a / (sqrt(a * a + 1) + 1)))
      .withSignOf(x);
}
static Scalar acosh(Scalar x) {
  Scalar t = x - 1;
  return (x < 1).select(
      NAN, (x > 1e9).select(log(x) + ln2, log1p(t + sqrt(t * (t + 2)))));
}
static Scalar atanh(Scalar x) {
  Scalar a = x.abs();
  return (log1p(a * 2 / (x.like(1) - a)) * 0.5).withSignOf(x);
}

// Circular functions

/// The first 1216 bits after the point of 1 / (2 pi).
constexpr StringLiteral inverseTurn =
    "28BE60DB9391054A7F09D5F47D4D377036D8A5664F10E4107F9458EAF7AEF1586DC91B8E"
    "909374B801924BBA827464873F877AC72C4A69CFBA208D7D4BAED1213A671C09AD17DF90"
    "4E64758E60D4CE7D272117E2EF7E4A0EC7FE25FFF7816603FBCBC462D6829B47DB4D9FB3"
    "C9F2C26DD3D18FD9A797FA8B5D49EEB1FAF97C5ECF41CE7DE294A4BA9AFED7EC47E35742"
    "1580CC11BF1EDAEA";

/// Returns words as wide as `start`, of which the first three hold the bits of
/// 1 / (2 pi) from bit `start` on. Bit positions count from a word of zeros
/// that is put in front of the table.
static Scalars readInverseTurn(Scalar start, int lastStart) {
  unsigned width = start.getWidth(), length = 4 * inverseTurn.size();
  APInt table(length + width, inverseTurn, 16);
  Scalar first = start >> llvm::Log2_32(width), shift = start & (width - 1);
  Scalars words(4, start.like(0));
  for (unsigned at = 0; at <= lastStart / width; ++at) {
    Scalar isHere = first == at;
    for (auto [next, word] : llvm::enumerate(words))
      word = isHere.select(
          start.like(table.extractBits(width, length - (at + next) * width)),
          word);
  }
  for (unsigned i : {0, 1, 2})
    words[i] = words[i] << shift | words[i + 1] >> 1 >> (shift ^ (width - 1));
  return words;
}

/// Returns `r` and `q` such that |x| = r + q * pi / 2, modulo 2 pi. This is
/// Payne and Hanek's reduction, which computes x / (2 pi) as a product of
/// integers.
static std::pair<Scalar, Scalar> splitAngle(Scalar x) {
  ImplicitLocOpBuilder &b = x.getBuilder();
  int width = int(x.getWidth()), fraction = x.getFractionWidth();
  Scalar bits = x.magnitudeBits();
  Scalar significand =
      (bits & ((int64_t(1) << fraction) - 1)) | int64_t(1) << fraction;
  Scalars words = readInverseTurn((bits >> fraction) +
                                      (width - x.getMaxExponent() - fraction),
                                  width + x.getMaxExponent() - fraction);
  auto middle = arith::MulUIExtendedOp::create(b, significand, words[1]);
  auto least = arith::MulUIExtendedOp::create(b, significand, words[2]);
  Scalar low = bits.like(middle.getLow()) + least.getHigh();
  Scalar carry = bits.like(arith::CmpIOp::create(b, arith::CmpIPredicate::ult,
                                                 low, least.getHigh()));
  Scalar high = significand * words[0] + middle.getHigh() +
                carry.resize(bits.getType(), false);

  Scalar quarter = (high + (int64_t(1) << (width - 3))) >> (width - 2);
  Scalar turns =
      toFloat(high - (quarter << (width - 2)), x) +
      toFloat(low >> width / 2, x) * std::ldexp(1, -width / 2) +
      toFloat(low << width / 2 >> width / 2, x) * std::ldexp(1, -width);
  Scalar isSmall = x.abs() < pi / 4;
  return {isSmall.select(x.abs(), turns * std::ldexp(2 * pi, -width)),
          isSmall.select(0, quarter)};
}

static std::pair<Scalar, Scalar> sinCos(Scalar x) {
  auto [r, quarter] = splitAngle(x);
  Scalar square = r * r;
  Scalar s = r - r * square * sumSeries(square, 4, 8, [](int k) {
                   return alternate(k) / factorial(2 * k + 3);
                 });
  Scalar c = sumSeries(square, 6, 9,
                       [](int k) { return alternate(k) / factorial(2 * k); });
  auto negateIf = [&](Scalar condition, Scalar value) {
    return x.isFinite().select(condition.select(-value, value), NAN);
  };
  Scalar isOdd = (quarter & 1) != 0;
  return {negateIf(((quarter & 2) != 0) ^ x.isNegative(), isOdd.select(c, s)),
          negateIf(((quarter + 1) & 2) != 0, isOdd.select(s, c))};
}

static Scalar atan2(Scalar y, Scalar x) {
  Scalar isSteep = y.magnitudeBits() > x.magnitudeBits();
  Scalar t = (isSteep.select(x, y) / isSteep.select(y, x)).abs();
  t = isZero(y).select(0, (x.isInfinite() & y.isInfinite()).select(1, t));
  Scalar isLarge = t > llvm::numbers::sqrt2 - 1;
  t = isLarge.select((t - 1) / (t + 1), t);
  Scalar angle = t * sumSeries(t * t, 10, 21, [](int k) {
                   return alternate(k) / (2 * k + 1);
                 });
  angle = isLarge.select(angle + pi / 4, angle);
  angle = isSteep.select(x.like(pi / 2) - angle, angle);
  angle = x.isNegative().select(x.like(pi) - angle, angle);
  return keepNaN(x, keepNaN(y, angle.withSignOf(y)));
}

/// Returns sqrt(1 - x^2), the cosine of the angle whose sine is `x`.
static Scalar otherLeg(Scalar x) { return sqrt((x.like(1) - x) * (x + 1)); }

// The error function

static Scalar erfBelowOne(Scalar x) {
  return x * sumSeries(x * x, 11, 19, [](int k) {
           return 2 * llvm::numbers::inv_sqrtpi * alternate(k) /
                  (factorial(k) * (2 * k + 1));
         });
}

/// Computes erfc(x) for x >= 1, with the even part of Laplace's continued
/// fraction.
static Scalar erfcFromOne(Scalar x) {
  Scalar a = clamp(x, 28), square = a * a, tail = a.like(0);
  for (int k = a.getType().isF32() ? 24 : 100; k > 0; --k)
    tail = a.like(k * (k - 0.5)) / (square + (2 * k + 0.5) - tail);
  // exp would magnify a rounding error in a^2, so split off the leading bits of
  // `a` as `high`, whose square is exact.
  int dropped = a.getFractionWidth() / 2 + 1;
  Scalar high = (a.bits() >> dropped << dropped).bitcast(a.getType());
  return keepNaN(x, a * llvm::numbers::inv_sqrtpi / (square + 0.5 - tail) *
                        exp((high - a) * (high + a)) * exp(-(high * high)));
}

static Scalar erf(Scalar x) {
  return (x.abs() < 1)
      .select(erfBelowOne(x), x.like(1) - erfcFromOne(x.abs()))
      .withSignOf(x);
}
static Scalar erfc(Scalar x) {
  Scalar tail = erfcFromOne(x.abs());
  return (x.abs() < 1)
      .select(x.like(1) - erfBelowOne(x),
              (x < 0).select(x.like(2) - tail, tail));
}

/// Emulates a fused multiply-add, because Vulkan's Fma need not be fused. It
/// adds back the rounding error of the product, found by Dekker's method, and
/// that of the sum, found by Knuth's.
static Scalar fma(Scalar x, Scalar y, Scalar z) {
  // Scale the operands, so that no intermediate value overflows or underflows
  // unless the result does.
  int headroom = 2 * x.getFractionWidth() + 4;
  Scalar up = x.like(std::ldexp(1, headroom)),
         down = x.like(std::ldexp(1, -headroom));
  auto isFarBelow = [&](Scalar small, Scalar large) {
    return (small.abs() < std::ldexp(1, headroom - x.getMaxExponent())) &
           (large.abs() > 1);
  };
  Scalar raisesX = isFarBelow(x, y), raisesY = isFarBelow(y, x);
  x = x * raisesX.select(up, raisesY.select(down, 1));
  y = y * raisesY.select(up, raisesX.select(down, 1));
  double huge = std::ldexp(1, x.getMaxExponent() - 2);
  Scalar size = (x * y).abs();
  Scalar isHuge =
      (size > huge) | ((size > 0.25) & ((x.abs() > huge) | (y.abs() > huge)));
  Scalar isTiny =
      (size < std::ldexp(1, headroom - x.getMaxExponent())) & (z.abs() < 1);
  Scalar scale = isHuge.select(0.25, isTiny.select(up, 1));
  // Apply `scale` to the larger factor when scaling down, and to the smaller
  // one when scaling up.
  Scalar isSwapped = (x.abs() > y.abs()) ^ isHuge;
  std::tie(x, y, z) = std::tuple(isSwapped.select(y, x) * scale,
                                 isSwapped.select(x, y), z * scale);

  int dropped = x.getFractionWidth() / 2 + 1;
  auto highHalf = [&](Scalar value) {
    return ((value.bits() + (int64_t(1) << (dropped - 1))) >> dropped
                                                                  << dropped)
        .bitcast(value.getType());
  };
  Scalar xHigh = highHalf(x), xLow = x - xHigh;
  Scalar yHigh = highHalf(y), yLow = y - yHigh;
  Scalar product = x * y, sum = product + z, added = sum - product;
  Scalar error =
      (xHigh * yHigh - product + xHigh * yLow + xLow * yHigh + xLow * yLow) +
      ((product - (sum - added)) + (z - added));
  sum = (z.isInfinite() & x.isFinite() & y.isFinite()).select(z, sum);
  return (error.isFinite() & !isZero(error)).select(sum + error, sum) / scale;
}

static std::optional<Scalar> expand(Operation *op, const Scalars &operands,
                                    const Target &target) {
  Scalar x = operands.front(), y = operands.back();
  Type type = x.getType(), f64 = x.getBuilder().getF64Type();
  // fma and pow lose digits in their intermediate steps, so they compute in f64
  // if the device has it.
  auto precise = [&](unsigned operand) {
    return operands[operand].round(target.hasType(f64) ? f64 : type);
  };
  return TypeSwitch<Operation *, std::optional<Scalar>>(op)
      .Case([&](math::AcosOp) { return atan2(otherLeg(x), x); })
      .Case([&](math::AcoshOp) { return acosh(x); })
      .Case([&](math::AsinOp) { return atan2(x, otherLeg(x)); })
      .Case([&](math::AsinhOp) { return asinh(x); })
      .Case([&](math::AtanOp) { return atan2(x, x.like(1)); })
      .Case([&](math::Atan2Op) { return atan2(x, y); })
      .Case([&](math::AtanhOp) { return atanh(x); })
      .Case([&](math::CbrtOp) { return cbrt(x); })
      .Case([&](math::CosOp) { return sinCos(x).second; })
      .Case([&](math::CoshOp) { return cosh(x); })
      .Case([&](math::ErfOp) { return erf(x); })
      .Case([&](math::ErfcOp) { return erfc(x); })
      .Case([&](math::ExpOp) { return exp(x); })
      .Case([&](math::Exp2Op) { return exp2(x); })
      .Case([&](math::ExpM1Op) { return expm1(x); })
      .Case([&](math::FmaOp) {
        return fma(precise(0), precise(1), precise(2)).round(type);
      })
      .Case([&](math::LogOp) { return log(x); })
      .Case([&](math::Log10Op) { return log10(x); })
      .Case([&](math::Log1pOp) { return log1p(x); })
      .Case([&](math::Log2Op) { return log2(x); })
      .Case(
          [&](math::PowFOp) { return pow(precise(0), precise(1)).round(type); })
      .Case([&](math::RoundOp) { return round(x); })
      .Case([&](math::RoundEvenOp) { return roundEven(x); })
      .Case([&](math::RsqrtOp) { return x.like(1) / sqrt(x); })
      .Case([&](math::SinOp) { return sinCos(x).first; })
      .Case([&](math::SinhOp) { return sinh(x); })
      .Case([&](math::SqrtOp) { return sqrt(x); })
      .Case([&](math::TanOp) {
        auto [sine, cosine] = sinCos(x);
        return sine / cosine;
      })
      .Case([&](math::TanhOp) { return tanh(x); })
      .Case([&](math::TruncOp) { return trunc(x); })
      .Default([](Operation *) { return std::nullopt; });
}

} // namespace elementary

#define GEN_PASS_DEF_EXPANDMATH
#include "Passes.h.inc"

struct ExpandMath : KernelStage<impl::ExpandMathBase<ExpandMath>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    rewriteScalarOps(kernel, [&](Operation *op, const Scalars &operands) {
      return elementary::expand(op, operands, target);
    });
    return success();
  }
};

} // namespace mlir::builders::lowering
