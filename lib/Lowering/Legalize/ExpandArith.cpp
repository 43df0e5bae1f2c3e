// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Expands the arith and math ops that have exact results, but that MLIR's
// conversions lack or get wrong in edge cases: NaNs, signed zeros, the most
// negative integer and large quotients. Both GPU pipelines run this stage late,
// because folding would undo its work.

#include "Legalize/Legalize.h"

namespace mlir::builders::lowering {

Scalar toOrderedBits(Scalar x) {
  Scalar bits = x.bits();
  return (bits < 0).select(bits ^ APInt::getSignedMaxValue(x.getWidth()), bits);
}

static Scalar chooseFloat(Scalar x, Scalar y, bool larger, bool prefersNaN) {
  Scalar chosen = (toOrderedBits(x) < toOrderedBits(y))
                      .select(larger ? y : x, larger ? x : y);
  return x.isNaN().select(prefersNaN ? x : y,
                          y.isNaN().select(prefersNaN ? y : x, chosen));
}

/// Computes the remainder exactly, by long division of the significands. Vulkan
/// promises only `x - y * trunc(x / y)`, which has no correct digit once the
/// quotient is large.
static Scalar floatRemainder(Scalar x, Scalar y) {
  int fraction = x.getFractionWidth();
  auto split = [&](Scalar value) {
    Scalar bits = value.magnitudeBits();
    Scalar exponent = (bits >> fraction).apply<arith::MaxSIOp>(1);
    return std::pair(bits - ((exponent - 1) << fraction), exponent);
  };
  auto [dividend, high] = split(x);
  std::pair<Scalar, Scalar> below = split(y);
  Scalar divisor = below.first.apply<arith::MaxSIOp>(1), low = below.second;
  Scalar rest = buildWhile(
      {dividend.apply<arith::RemUIOp>(divisor), high - low},
      [](const Scalars &state) { return state[1] > 0; },
      [&](const Scalars &state) -> Scalars {
        Scalar step =
            state[1].apply<arith::MinSIOp>(x.getWidth() - fraction - 1);
        return {(state[0] << step).apply<arith::RemUIOp>(divisor),
                state[1] - step};
      })[0];
  Scalar result = scaleByPowerOfTwo(rest.convert<arith::SIToFPOp>(x.getType()),
                                    low - (x.getMaxExponent() + fraction));
  result =
      (x.magnitudeBits() < y.magnitudeBits()).select(x, result.withSignOf(x));
  return (x.isFinite() & !y.isNaN() & (y.magnitudeBits() != 0))
      .select(result, NAN);
}

static Scalar integerAbs(Scalar x) { return (x < 0).select(-x, x); }

Scalar raiseToInteger(Scalar base, Scalar power) {
  Scalar product = buildWhile(
      {base.like(1), base, integerAbs(power)},
      [](const Scalars &state) { return state[2] != 0; },
      [](const Scalars &state) -> Scalars {
        return {((state[2] & 1) != 0).select(state[0] * state[1], state[0]),
                state[1] * state[1], state[2] >> 1};
      })[0];
  if (base.isFloat())
    return (power < 0).select(base.like(1) / product, product);
  return ((power < 0) & (integerAbs(base) != 1)).select(0, product);
}

/// Counts the set bits. On Vulkan this uses arithmetic, because its instruction
/// accepts only 32-bit integers.
static Scalar countOnes(Scalar x, const Target &target) {
  if (target.kind == Target::Kind::PTX)
    return x.convert<LLVM::CtPopOp>(x.getType());
  x = x - (x >> 1 & 0x5555555555555555);
  x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
  x = (x + (x >> 4)) & 0x0F0F0F0F0F0F0F0F;
  return x * 0x0101010101010101 >> (x.getWidth() - 8);
}

/// Returns a value with a one for each of the leading zeros of `x`.
static Scalar markLeadingZeros(Scalar x) {
  for (unsigned distance = 1; distance < x.getWidth(); distance *= 2)
    x = x | x >> distance;
  return x ^ -1;
}

static std::optional<Scalar> expand(Operation *op, const Scalars &operands,
                                    const Target &target) {
  Scalar x = operands.front(), y = operands.back();
  auto countMarked = [&](function_ref<Scalar(Scalar)> mark) {
    Type type = x.getType().isIndex()
                    ? x.getBuilder().getIntegerType(target.indexWidth)
                    : x.getType();
    return countOnes(mark(x.resize(type, false)), target)
        .resize(x.getType(), false);
  };
  using Result = std::optional<Scalar>;
  return TypeSwitch<Operation *, Result>(op)
      .Case([&](arith::MaximumFOp) { return chooseFloat(x, y, true, true); })
      .Case([&](arith::MinimumFOp) { return chooseFloat(x, y, false, true); })
      .Case([&](arith::MaxNumFOp) { return chooseFloat(x, y, true, false); })
      .Case([&](arith::MinNumFOp) { return chooseFloat(x, y, false, false); })
      .Case([&](math::ClampFOp) {
        return chooseFloat(chooseFloat(x, y, false, true), operands[1], true,
                           true);
      })
      .Case([&](arith::RemFOp) { return floatRemainder(x, y); })
      .Case([&](arith::RemSIOp) { return x - x / y * y; })
      .Case([&](math::AbsFOp) { return x.abs(); })
      .Case([&](math::AbsIOp) { return integerAbs(x); })
      .Case([&](math::CopySignOp) { return x.withSignOf(y); })
      .Case([&](math::IsNaNOp) { return x.isNaN(); })
      .Case([&](math::IsInfOp) { return x.isInfinite(); })
      .Case([&](math::IsFiniteOp) { return x.isFinite(); })
      .Case<math::FPowIOp, math::IPowIOp>(
          [&](auto) { return raiseToInteger(x, y); })
      .Case([&](math::CtPopOp) {
        return countMarked([](Scalar bits) { return bits; });
      })
      .Case([&](math::CountLeadingZerosOp) {
        return countMarked(markLeadingZeros);
      })
      .Case([&](math::CountTrailingZerosOp) {
        return countMarked(
            [](Scalar bits) { return (bits - 1) & (bits ^ -1); });
      })
      .Default([](Operation *) { return std::nullopt; });
}

/// Expands a ceiling or floor division in terms of a division that rounds
/// toward zero.
static std::optional<Scalar> expandDivision(Operation *op,
                                            const Scalars &operands) {
  Scalar x = operands.front(), y = operands.back();
  if (isa<arith::CeilDivUIOp>(op))
    return (x == 0).select(0, (x - 1).apply<arith::DivUIOp>(y) + 1);
  if (!isa<arith::CeilDivSIOp, arith::FloorDivSIOp>(op))
    return std::nullopt;
  Scalar quotient = x / y, isInexact = quotient * y != x;
  return isa<arith::CeilDivSIOp>(op)
             ? (isInexact & ((x ^ y) >= 0)).select(quotient + 1, quotient)
             : (isInexact & ((x ^ y) < 0)).select(quotient - 1, quotient);
}

void rewriteScalarOps(
    Operation *function,
    function_ref<std::optional<Scalar>(Operation *, const Scalars &)> expand) {
  for (Operation *op : collect(function)) {
    if (op->getNumOperands() == 0 || op->getNumResults() != 1 ||
        !op->getResult(0).getType().isIntOrIndexOrFloat())
      continue;
    ImplicitLocOpBuilder b(op->getLoc(), op);
    Scalars operands;
    for (Value operand : op->getOperands())
      operands.emplace_back(b, operand);
    if (std::optional<Scalar> result = expand(op, operands))
      replace(op, *result);
  }
}

static void expandArith(Operation *function, const Target &target) {
  for (auto poison : collect<ub::PoisonOp>(function))
    if (ImplicitLocOpBuilder b(poison.getLoc(), poison);
        poison.getType().isSignlessIntOrIndexOrFloat())
      replace(poison, Scalar::constant(b, poison.getType(), 0));
  for (auto both : collect<math::SincosOp>(function)) {
    ImplicitLocOpBuilder b(both.getLoc(), both);
    replace(both, {math::SinOp::create(b, both.getOperand()),
                   math::CosOp::create(b, both.getOperand())});
  }
  rewriteScalarOps(function, expandDivision);
  computeInTargetTypes(function, target);
  rewriteScalarOps(function, [&](Operation *op, const Scalars &operands) {
    return expand(op, operands, target);
  });
}

#define GEN_PASS_DEF_EXPANDARITH
#include "Passes.h.inc"

struct ExpandArith : KernelStage<impl::ExpandArithBase<ExpandArith>> {
  LogicalResult runOnKernel(gpu::GPUFuncOp kernel) override {
    for (Operation *function : withCallees(kernel))
      expandArith(function, target);
    return success();
  }
};

} // namespace mlir::builders::lowering
