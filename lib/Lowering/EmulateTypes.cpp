// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Computes exactly in types that the target lacks, such as i4, bf16 and f8.
// MLIR's conversions would put a wider type in their place, and never round.
//
// First each op is made to compute in a wider type, between casts. Then each
// value that is left of a missing type is kept as its bits in an integer, with
// zeros above them, and the casts work on those.

#include "Scalar.h"
#include "Stages.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"

#include <cmath>

namespace mlir::builders::detail {

static bool isEmulated(Type type, const Target &target) {
  return (type.isSignlessInteger() || isa<FloatType>(type)) &&
         !type.isInteger(1) && !target.hasType(type);
}

/// The narrowest of the target's integer types with `least` bits, if any.
static Type findInteger(MLIRContext *context, unsigned least,
                        const Target &target) {
  for (unsigned width : {8, 16, 32, 64})
    if (Type type = IntegerType::get(context, width);
        width >= least && target.hasType(type))
      return type;
  return {};
}

static bool canEmulate(Type type, const Target &target) {
  unsigned width = type.getIntOrFloatBitWidth();
  if (auto real = dyn_cast<FloatType>(type))
    return width <= 16 && APFloat::semanticsHasZero(real.getFloatSemantics());
  return width > 0 && findInteger(type.getContext(), width, target);
}

LogicalResult checkTypes(Operation *function, const Target &target) {
  WalkResult walked = function->walk([&](Operation *op) -> WalkResult {
    for (Type type :
         llvm::concat<Type>(llvm::to_vector(op->getOperandTypes()),
                            llvm::to_vector(op->getResultTypes()))) {
      if (auto vector = dyn_cast<VectorType>(type);
          vector && vector.isScalable())
        return op->emitOpError("has the scalable ")
               << type << ", which no GPU has; use a fixed length";
      Type element = getElementTypeOrSelf(getElementTypeOrSelf(type));
      if (isEmulated(element, target) && !canEmulate(element, target))
        return op->emitOpError("computes in ")
               << element << ", which " << target.name
               << " lacks; use a type of 32 bits";
    }
    return WalkResult::advance();
  });
  return failure(walked.wasInterrupted());
}

// Computing in a wider type

static bool takesUnsigned(Operation *op) {
  return isa<arith::DivUIOp, arith::RemUIOp, arith::ShRUIOp, arith::UIToFPOp,
             arith::IndexCastUIOp, math::CountLeadingZerosOp, math::CtPopOp>(
      op);
}

/// The type that the op should compute in instead of `type`.
static Type getComputeType(Operation *op, Type type, const Target &target) {
  if (!type.isIntOrFloat())
    return type;
  Builder b(type.getContext());
  unsigned width = type.getIntOrFloatBitWidth();
  // These are spelt out for 32 and 64 bits only.
  bool isMath =
      isa<math::MathDialect>(op->getDialect()) ||
      isa<arith::RemFOp, arith::MaximumFOp, arith::MinimumFOp, arith::MaxNumFOp,
          arith::MinNumFOp, gpu::SubgroupReduceOp>(op);
  // SPIR-V's booleans have logic, but no arithmetic.
  bool isArithmeticOnBit =
      width == 1 && !isa<arith::AndIOp, arith::OrIOp, arith::XOrIOp>(op) &&
      !(isa<arith::CmpIOp, arith::CmpFOp, math::IsNaNOp, math::IsInfOp,
            math::IsFiniteOp, math::IsNormalOp>(op));
  if (!isEmulated(type, target) && !isArithmeticOnBit &&
      !(isMath && width > 1 && width < 32))
    return type;
  if (isa<FloatType>(type))
    return b.getF32Type();
  return b.getIntegerType(width <= 32 ? 32 : 64);
}

static void widen(Operation *op, const Target &target) {
  ImplicitLocOpBuilder b(op->getLoc(), op);
  Type narrow = op->getOperand(0).getType();
  for (OpOperand &use : op->getOpOperands()) {
    Scalar value(b, use.get());
    Type wide = isa<arith::CmpIOp>(op) && narrow.isInteger(1)
                    ? b.getI32Type()
                    : getComputeType(op, value.getType(), target);
    use.set(value.isFloat() ? value.round(wide)
                            : value.resize(wide, !takesUnsigned(op)));
  }
  b.setInsertionPointAfter(op);
  for (Value result : op->getResults()) {
    Type type = result.getType(), wide = getComputeType(op, type, target);
    if (wide == type)
      continue;
    auto uses = llvm::to_vector(llvm::make_pointer_range(result.getUses()));
    result.setType(wide);
    // A promise not to overflow the narrow type says nothing of the wide one.
    if (auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op))
      op->setAttr(flags.getIntegerOverflowAttrName(),
                  b.getAttr<arith::IntegerOverflowFlagsAttr>(
                      arith::IntegerOverflowFlags::none));
    Scalar value(b, result);
    unsigned width = type.getIntOrFloatBitWidth();
    if (isa<math::CountLeadingZerosOp>(op))
      value = value - (value.getWidth() - width);
    if (isa<math::CountTrailingZerosOp>(op))
      value = value.apply<arith::MinUIOp>(width);
    value = value.isFloat() ? value.round(type) : value.resize(type, true);
    for (OpOperand *use : uses)
      use->set(value);
  }
}

/// Both halves of a product, from the products of its operands' halves.
static std::pair<Scalar, Scalar> multiplyExtended(Scalar x, Scalar y,
                                                  bool isSigned) {
  ImplicitLocOpBuilder &b = x.getBuilder();
  Type type = x.getType();
  unsigned width = x.getWidth();
  Type wide = b.getIntegerType(width <= 32 ? 32 : 64);
  auto product = arith::MulUIExtendedOp::create(b, x.resize(wide, false),
                                                y.resize(wide, false));
  Scalar low(b, product.getLow()), high(b, product.getHigh());
  high = (high << (high.getWidth() - width) | low >> width).resize(type, false);
  if (isSigned)
    high = high - (x < 0).select(y, 0) - (y < 0).select(x, 0);
  return {low.resize(type, false), high};
}

/// Rewrites the ops whose meaning depends on the width in other ways than by
/// rounding.
static void expandWidthDependent(Operation *op, const Target &target) {
  if (!isa<arith::AddUIExtendedOp, arith::MulSIExtendedOp,
           arith::MulUIExtendedOp, math::IsNormalOp>(op))
    return;
  ImplicitLocOpBuilder b(op->getLoc(), op);
  Scalar x(b, op->getOperand(0));
  if (isa<math::IsNormalOp>(op)) {
    double least =
        APFloat::getSmallestNormalized(x.getSemantics()).convertToDouble();
    Scalar wide = x.round(getComputeType(op, x.getType(), target));
    return replace(op, wide.isFinite() &
                           (wide.magnitudeBits() >= wide.like(least).bits()));
  }
  Scalar y(b, op->getOperand(1));
  if (isa<arith::AddUIExtendedOp>(op)) {
    Value sum = x + y;
    Value carry = arith::CmpIOp::create(b, arith::CmpIPredicate::ult, sum, x);
    return replace(op, {sum, carry});
  }
  if (x.getWidth() < 32 || isEmulated(x.getType(), target)) {
    auto [low, high] = multiplyExtended(x, y, isa<arith::MulSIExtendedOp>(op));
    replace(op, {low, high});
  }
}

/// The same for the ops that MLIR 23 adds, which go by name.
static void expandNewerOps(Operation *op) {
  ImplicitLocOpBuilder b(op->getLoc(), op);
  StringRef name = op->getName().getStringRef();
  if (name == "arith.convertf") {
    replace(op, Scalar(b, op->getOperand(0))
                    .round(b.getF32Type())
                    .round(op->getResult(0).getType()));
  } else if (name == "arith.subui_extended") {
    Scalar x(b, op->getOperand(0)), y(b, op->getOperand(1));
    Value borrow = arith::CmpIOp::create(b, arith::CmpIPredicate::ult, x, y);
    replace(op, {x - y, borrow});
  } else if (name == "arith.flush_denormals") {
    Scalar x(b, op->getOperand(0));
    Scalar least = x.bits().like(
        APFloat::getSmallestNormalized(x.getSemantics()).bitcastToAPInt());
    replace(op, ((x.magnitudeBits() < least) & (x.magnitudeBits() != 0))
                    .select(x * 0, x));
  }
}

void computeInTargetTypes(Operation *function, const Target &target) {
  for (Operation *op : collect(function))
    expandNewerOps(op);
  for (Operation *op : collect(function))
    expandWidthDependent(op, target);
  for (Operation *op : collect(function))
    if (isa_and_present<arith::ArithDialect, math::MathDialect>(
            op->getDialect())
            ? !isa<arith::ConstantOp, arith::SelectOp, arith::BitcastOp,
                   arith::ExtFOp, arith::ExtSIOp, arith::ExtUIOp,
                   arith::TruncFOp, arith::TruncIOp>(op)
            : isa<gpu::SubgroupReduceOp>(op))
      widen(op, target);
}

// Keeping bits in an integer

namespace {
/// How a float type of at most 32 bits encodes its values.
struct Format {
  explicit Format(Type type)
      : semantics(cast<FloatType>(type).getFloatSemantics()),
        width(type.getIntOrFloatBitWidth()),
        fraction(int(APFloat::semanticsPrecision(semantics)) - 1),
        minExponent(APFloat::semanticsMinExponent(semantics)),
        largest(APFloat::getLargest(semantics).bitcastToAPInt().getZExtValue()),
        hasNegativeZero(encode(-0.0) != 0) {}

  int64_t encode(double number) const {
    APFloat value(number);
    bool isInexact = false;
    value.convert(semantics, APFloat::rmNearestTiesToEven, &isInexact);
    return int64_t(value.bitcastToAPInt().getZExtValue());
  }

  const llvm::fltSemantics &semantics;
  int width, fraction, minExponent;
  int64_t largest;
  bool hasNegativeZero;
};
} // namespace

/// The f32 that an i32 holds the bits of.
static Scalar decodeFloat(Scalar bits, const Format &from) {
  Type f32 = bits.getBuilder().getF32Type();
  Scalar sign = bits >> (from.width - 1) << 31;
  Scalar magnitude = bits & ((1 << (from.width - 1)) - 1);
  Scalar result =
      (magnitude << (23 - from.fraction)) + ((from.minExponent + 126) << 23);
  if (from.minExponent > -126) {
    Scalar subnormal = magnitude.convert<arith::SIToFPOp>(f32) *
                       std::ldexp(1.0, from.minExponent - from.fraction);
    result =
        (magnitude < (1 << from.fraction)).select(subnormal.bits(), result);
  }
  constexpr int32_t infinity = 0x7F800000, quietNaN = 0x7FC00000;
  result = (magnitude > from.largest).select(quietNaN, result);
  if (APFloat::semanticsHasInf(from.semantics))
    result = (magnitude == from.largest + 1).select(infinity, result);
  if (!from.hasNegativeZero)
    result = (bits == from.encode(NAN)).select(quietNaN, result);
  return (result | sign).bitcast(f32);
}

/// The bits, in an integer as wide as `x`, of the f32 or f64 once rounded.
static Scalar encodeFloat(Scalar x, const Format &to,
                          arith::RoundingMode mode) {
  int fraction = x.getFractionWidth();
  Scalar bits = x.magnitudeBits();
  Scalar exponent = (bits >> fraction).apply<arith::MaxSIOp>(1);
  Scalar significand = bits - ((exponent - 1) << fraction);
  // How many binades lie between `x` and the result's least normal one.
  Scalar above = exponent - (x.getMaxExponent() + to.minExponent);
  Scalar dropped = (-above.apply<arith::MinSIOp>(0) + (fraction - to.fraction))
                       .apply<arith::MinSIOp>(fraction + 2);
  Scalar unit = bits.like(1) << dropped, half = unit >> 1;

  using Mode = arith::RoundingMode;
  Scalar negative = x.isNegative();
  bool isNearest =
      mode == Mode::to_nearest_even || mode == Mode::to_nearest_away;
  Scalar goesOut = mode == Mode::upward     ? !negative
                   : mode == Mode::downward ? negative
                                            : negative.like(isNearest);
  Scalar bias = mode == Mode::to_nearest_even
                    ? half - 1 + (significand >> dropped & 1)
                : isNearest ? half
                            : goesOut.select(unit - 1, 0);
  Scalar result = ((significand + bias) >> dropped) +
                  (above.apply<arith::MaxSIOp>(0) << to.fraction);

  bool hasNaN = APFloat::semanticsHasNaN(to.semantics);
  int64_t overflow = hasNaN ? to.encode(INFINITY) : to.largest;
  result = (result > to.largest)
               .select((goesOut | x.isInfinite())
                           .select(overflow, bits.like(to.largest)),
                       result);
  if (!to.hasNegativeZero)
    negative = negative & (result != 0);
  result = negative.select(result | int64_t(1) << (to.width - 1), result);
  if (!hasNaN)
    return result;
  return x.isNaN().select(
      x.isNegative().select(to.encode(-NAN), bits.like(to.encode(NAN))),
      result);
}

/// What a cast makes of `x`, where either type may be kept as bits.
static Scalar emulateCast(Operation *op, Scalar x, Type from, Type to,
                          const Target &target) {
  ImplicitLocOpBuilder &b = x.getBuilder();
  Type carrier = op->getResult(0).getType();
  if (isa<arith::BitcastOp>(op) && !x.isFloat() && isa<IntegerType>(carrier))
    return x.resize(carrier, false);
  // A device may have f16 without an integer as wide.
  if (isa<arith::BitcastOp>(op) &&
      x.getWidth() != carrier.getIntOrFloatBitWidth())
    return x.isFloat() ? encodeFloat(x.round(b.getF32Type()), Format(from),
                                     arith::RoundingMode::to_nearest_even)
                       : decodeFloat(x, Format(to)).round(to);
  if (isa<arith::BitcastOp>(op))
    return x.bitcast(carrier);
  if (isa<IntegerType>(from)) {
    if (unsigned spare = x.getWidth() - from.getIntOrFloatBitWidth();
        isa<arith::ExtSIOp>(op))
      x = (x << spare).apply<arith::ShRSIOp>(spare);
    x = x.resize(carrier, isa<arith::ExtSIOp>(op));
    return x & APInt::getAllOnes(to.getIntOrFloatBitWidth());
  }

  if (isEmulated(from, target))
    x = decodeFloat(x.resize(b.getI32Type(), false), Format(from));
  if (to.getIntOrFloatBitWidth() >= 32 && !isa<arith::TruncFOp>(op))
    return x.round(to);
  if (x.getWidth() < 32)
    x = x.round(b.getF32Type());
  auto mode = arith::RoundingMode::to_nearest_even;
  if (auto narrowing = dyn_cast<arith::TruncFOp>(op))
    mode = narrowing.getRoundingmode().value_or(mode);
  x = encodeFloat(x, Format(to), mode);
  if (isa<IntegerType>(carrier))
    return x.resize(carrier, false);
  x = x.resize(b.getI32Type(), false);
  return to.isF32() ? x.bitcast(to) : decodeFloat(x, Format(to)).round(to);
}

Type getStoredType(Type type, const Target &target) {
  bool isBit = type.isInteger(1) && target.kind == Target::Kind::Vulkan;
  if (!isBit && !isEmulated(type, target))
    return type;
  Type integer =
      findInteger(type.getContext(), type.getIntOrFloatBitWidth(), target);
  return integer ? integer : type;
}

DenseElementsAttr getStoredElements(DenseElementsAttr elements,
                                    const Target &target) {
  Type type = elements.getElementType(), stored = getStoredType(type, target);
  if (stored == type)
    return elements;
  unsigned width = stored.getIntOrFloatBitWidth();
  if (isa<FloatType>(type))
    return elements.mapValues(stored, [&](const APFloat &value) {
      return value.bitcastToAPInt().zext(width);
    });
  return elements.mapValues(
      stored, [&](const APInt &value) { return value.zext(width); });
}

/// Gives values their new types, and returns the old ones.
static DenseMap<Value, Type> retype(gpu::GPUFuncOp function,
                                    const Target &target) {
  DenseMap<Value, Type> before;
  auto update = [&](Value value) {
    Type type = value.getType(), kept = type;
    if (auto memory = dyn_cast<MemRefType>(type))
      kept = memory.clone(getStoredType(memory.getElementType(), target));
    else if (!type.isInteger(1))
      kept = getStoredType(type, target);
    if (kept != type)
      before[value] = type;
    value.setType(kept);
  };
  function.walk([&](Block *block) {
    llvm::for_each(block->getArguments(), update);
    for (Operation &op : *block)
      llvm::for_each(op.getResults(), update);
  });
  return before;
}

/// A launch passes whole bytes, and a power of two of them.
static void widenArguments(ArrayRef<BlockArgument> arguments,
                           const Target &target) {
  for (BlockArgument argument : arguments) {
    auto type = dyn_cast<IntegerType>(argument.getType());
    if (!type)
      continue;
    Type passed = findInteger(type.getContext(), type.getWidth(), target);
    if (!passed || passed.getIntOrFloatBitWidth() == type.getWidth())
      continue;
    argument.setType(passed);
    OpBuilder b = OpBuilder::atBlockBegin(argument.getOwner());
    auto narrow = arith::TruncIOp::create(b, argument.getLoc(), type, argument);
    argument.replaceAllUsesExcept(narrow, narrow);
  }
}

void keepAsBits(gpu::GPUFuncOp function, const Target &target) {
  DenseMap<Value, Type> before = retype(function, target);
  auto typeOf = [&](Value value) {
    return before.lookup_or(value, value.getType());
  };
  // Replacing waits, so that no key of `before` goes away.
  SmallVector<std::pair<Operation *, Value>> replacements;
  for (Operation *op : collect(function)) {
    ImplicitLocOpBuilder b(op->getLoc(), op);
    bool makesBits =
        op->getNumResults() == 1 && before.contains(op->getResult(0));
    if (auto constant = dyn_cast<arith::ConstantOp>(op);
        constant && makesBits) {
      auto real = dyn_cast<FloatAttr>(constant.getValue());
      APInt bits = real ? real.getValue().bitcastToAPInt()
                        : cast<IntegerAttr>(constant.getValue()).getValue();
      constant.setValueAttr(b.getIntegerAttr(
          constant.getType(), bits.zext(Scalar(b, constant).getWidth())));
    } else if (isa<arith::BitcastOp, arith::ExtFOp, arith::ExtSIOp,
                   arith::ExtUIOp, arith::TruncFOp, arith::TruncIOp>(op)) {
      Value from = op->getOperand(0), to = op->getResult(0);
      // A Vulkan driver may round either way, or twice, or not at all if the
      // result is widened again.
      bool rounds = isa<arith::TruncFOp>(op) &&
                    (target.kind == Target::Kind::Vulkan ||
                     cast<arith::TruncFOp>(op).getRoundingmode());
      if (makesBits || before.contains(from) || rounds)
        replacements.emplace_back(
            op,
            emulateCast(op, Scalar(b, from), typeOf(from), typeOf(to), target));
    } else if (auto store = dyn_cast<memref::StoreOp>(op)) {
      if (Scalar value(b, store.getValue()); value.getType().isInteger(1))
        store.getValueMutable().assign(
            value.resize(store.getMemRefType().getElementType(), false));
    } else if (auto load = dyn_cast<memref::LoadOp>(op)) {
      Type type = typeOf(load), stored = load.getMemRefType().getElementType();
      if (type == stored)
        continue;
      Scalar bits(
          b, memref::LoadOp::create(b, load.getMemref(), load.getIndices()));
      bits = bits & APInt::getAllOnes(type.getIntOrFloatBitWidth());
      replacements.emplace_back(op, bits.resize(load.getType(), false));
    }
  }
  for (auto [op, value] : llvm::reverse(replacements))
    replace(op, value);

  Block &entry = function.front();
  unsigned count = function.getFunctionType().getNumInputs();
  if (function.isKernel())
    widenArguments(entry.getArguments().take_front(count), target);
  function.setFunctionType(function.getFunctionType().clone(
      ValueRange(entry.getArguments().take_front(count)).getTypes(),
      function.getResultTypes()));
}

} // namespace mlir::builders::detail
