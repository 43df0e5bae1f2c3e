// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes each op on a type that the target lacks, such as i4, bf16 or f8,
// compute in a wider type, and casts each result back so that it wraps or
// rounds correctly. MLIR's conversions would instead keep the wider type
// throughout. This is a step of `builders-expand-arith`.

#include "Legalize/Legalize.h"

namespace mlir::builders::lowering {

static bool takesUnsigned(Operation *op) {
  return isa<arith::DivUIOp, arith::RemUIOp, arith::ShRUIOp, arith::UIToFPOp,
             arith::IndexCastUIOp, math::CountLeadingZerosOp, math::CtPopOp>(
      op);
}

static Type getWideInteger(Builder &b, unsigned width) {
  return b.getIntegerType(std::max<unsigned>(32, llvm::PowerOf2Ceil(width)));
}

/// The type that the op should compute in instead of `type`.
static Type getComputeType(Operation *op, Type type, const Target &target) {
  if (!type.isIntOrFloat())
    return type;
  Builder b(type.getContext());
  unsigned width = type.getIntOrFloatBitWidth();
  // The expansions of these ops exist only for 32 and 64 bits.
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
  return getWideInteger(b, width);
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

/// Returns the low and high halves of the double-width product of two narrow
/// integers, by multiplying them in a wider type.
static std::pair<Scalar, Scalar> multiplyExtended(Scalar x, Scalar y,
                                                  bool isSigned) {
  ImplicitLocOpBuilder &b = x.getBuilder();
  Type type = x.getType();
  unsigned width = x.getWidth();
  Type wide = getWideInteger(b, width);
  auto product = arith::MulUIExtendedOp::create(b, x.resize(wide, false),
                                                y.resize(wide, false));
  Scalar low(b, product.getLow()), high(b, product.getHigh());
  high = (high << (high.getWidth() - width) | low >> width).resize(type, false);
  if (isSigned)
    high = high - (x < 0).select(y, 0) - (y < 0).select(x, 0);
  return {low.resize(type, false), high};
}

/// Expands the ops that can't simply be widened and cast back, because their
/// results depend on the type's width: a carry, the high half of a product, or
/// whether a float is normal.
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

/// Rewrites the width-dependent ops that MLIR 23 adds. They are matched by
/// name, because MLIR 22 has no classes for them.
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

/// Widens the loop's induction variable and bounds. EmulateTypes.cpp would
/// otherwise zero-extend them, and negative bounds would compare wrongly.
static void widenLoop(scf::ForOp loop) {
  ImplicitLocOpBuilder b(loop.getLoc(), loop);
  Value counter = loop.getInductionVar();
  Type type = counter.getType(),
       wide = getWideInteger(b, type.getIntOrFloatBitWidth());
  for (OpOperand &bound :
       loop->getOpOperands().take_front(loop.getNumControlOperands()))
    bound.set(Scalar(b, bound.get()).resize(wide, !loop.getUnsignedCmp()));
  counter.setType(wide);
  b.setInsertionPointToStart(loop.getBody());
  auto narrow = arith::TruncIOp::create(b, type, counter);
  counter.replaceAllUsesExcept(narrow, narrow);
}

void computeInTargetTypes(Operation *function, const Target &target) {
  for (auto loop : collect<scf::ForOp>(function))
    if (isEmulated(loop.getInductionVar().getType(), target))
      widenLoop(loop);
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

} // namespace mlir::builders::lowering
