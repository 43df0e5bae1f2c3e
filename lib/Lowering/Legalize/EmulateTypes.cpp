// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Emulates the scalar types that the target lacks, by holding each such value's
// bits, zero-extended, in an integer type that the target has.
// WidenArithmetic.cpp has already moved arithmetic to wider types, so only
// casts still compute in the missing types. This stage rewrites those casts to
// work on the bits.

#include "Stage.h"

#include <cmath>

namespace mlir::builders::lowering {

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

/// Decodes a float of the format `from`, whose bits are in an i32, to an f32.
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

/// Rounds the f32 or f64 `x` to the format `to`, and returns the result's bits
/// in an integer as wide as `x`.
static Scalar encodeFloat(Scalar x, const Format &to,
                          arith::RoundingMode mode) {
  int fraction = x.getFractionWidth();
  Scalar bits = x.magnitudeBits();
  Scalar exponent = (bits >> fraction).apply<arith::MaxSIOp>(1);
  Scalar significand = bits - ((exponent - 1) << fraction);
  // `above` is the exponent of `x` minus the smallest normal exponent of `to`.
  // It is negative if `x` is below the normal range of `to`.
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

/// Returns the result of the cast `op` on `x`. `from` and `to` are the cast's
/// original types, either of which may now be held as bits in an integer.
static Scalar emulateCast(Operation *op, Scalar x, Type from, Type to,
                          const Target &target) {
  ImplicitLocOpBuilder &b = x.getBuilder();
  Type carrier = op->getResult(0).getType();
  if (isa<arith::BitcastOp>(op) && !x.isFloat() && isa<IntegerType>(carrier))
    return x.resize(carrier, false);
  // The widths can differ because a device may have f16 but no i16.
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

/// Changes the type of each value to the type that stores it. Returns the
/// original types of the values that changed.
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

/// Widens scalar arguments to the sizes that a launch can pass: 1, 2, 4 or 8
/// bytes.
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

/// Converts a call's integer operands and results to and from their original
/// types. A function that isn't inlined keeps those types, for LLVM to handle.
static void restoreCallTypes(func::CallOp call, DenseMap<Value, Type> &before) {
  ImplicitLocOpBuilder b(call.getLoc(), call);
  for (OpOperand &use : call->getOpOperands())
    if (auto type = dyn_cast_if_present<IntegerType>(before.lookup(use.get())))
      use.set(arith::TruncIOp::create(b, type, use.get()));
  b.setInsertionPointAfter(call);
  for (Value result : call.getResults())
    if (auto type = dyn_cast_if_present<IntegerType>(before.lookup(result))) {
      Type carrier = result.getType();
      result.setType(type);
      auto bits = arith::ExtUIOp::create(b, carrier, result);
      result.replaceAllUsesExcept(bits, bits);
      before[bits] = type;
    }
}

static void keepAsBits(gpu::GPUFuncOp function, const Target &target) {
  if (function.isKernel())
    widenArguments(function.front().getArguments().take_front(
                       function.getFunctionType().getNumInputs()),
                   target);
  DenseMap<Value, Type> before = retype(function, target);
  auto typeOf = [&](Value value) {
    return before.lookup_or(value, value.getType());
  };
  // Ops are replaced at the end, so that the keys of `before` stay valid.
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
      // Round explicitly on Vulkan, where a driver may round in either
      // direction, or twice, or not at all if the result is widened again.
      bool rounds = isa<arith::TruncFOp>(op) &&
                    (target.kind == Target::Kind::Vulkan ||
                     cast<arith::TruncFOp>(op).getRoundingmode());
      if (makesBits || before.contains(from) || rounds)
        replacements.emplace_back(
            op,
            emulateCast(op, Scalar(b, from), typeOf(from), typeOf(to), target));
    } else if (auto call = dyn_cast<func::CallOp>(op)) {
      restoreCallTypes(call, before);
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
  updateSignature(function);
}

#define GEN_PASS_DEF_EMULATETYPES
#include "Passes.h.inc"

struct EmulateTypes : TargetStage<impl::EmulateTypesBase<EmulateTypes>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto kernel : collect<gpu::GPUFuncOp>(module))
      keepAsBits(kernel, target);
    // On SPIR-V the kernels have their own copies of the globals by now.
    for (auto global : collect<memref::GlobalOp>(module)) {
      if (target.kind != Target::Kind::PTX ||
          !isa<gpu::GPUModuleOp>(global->getParentOp()))
        continue;
      MemRefType type = global.getType();
      Type stored = getStoredType(type.getElementType(), target);
      if (stored == type.getElementType())
        continue;
      global.setType(cast<MemRefType>(type.clone(stored)));
      if (DenseElementsAttr contents = toDense(global.getInitialValueAttr()))
        global.setInitialValueAttr(getStoredElements(contents, target));
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
