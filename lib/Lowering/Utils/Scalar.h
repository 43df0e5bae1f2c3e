// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Defines `Scalar`, which lets the stages build arith ops by writing C++
// expressions such as `x * y + 1`. This file also has the stages' helpers for
// building loops and branches, and for collecting and replacing ops.

#ifndef MLIR_BUILDERS_LIB_LOWERING_UTILS_SCALAR_H
#define MLIR_BUILDERS_LIB_LOWERING_UTILS_SCALAR_H

#include "Dialects.h"

#include <type_traits>

namespace mlir::builders::lowering {

/// An integer, index or float value, with the builder that its operators use.
/// Integers are treated as signed, and comparisons with a NaN are false. A C++
/// number used as an operand becomes a constant of the `Scalar`'s type.
class Scalar {
public:
  Scalar(ImplicitLocOpBuilder &builder, Value value)
      : builder(&builder), value(value) {}

  operator Value() const { return value; }
  Type getType() const { return value.getType(); }
  ImplicitLocOpBuilder &getBuilder() const { return *builder; }
  bool isFloat() const { return isa<FloatType>(getType()); }
  unsigned getWidth() const {
    return getType().isIndex() ? 64 : getType().getIntOrFloatBitWidth();
  }

  /// Wraps `other`. A number becomes a constant of this value's type.
  Scalar like(Value other) const { return {*builder, other}; }
  template <typename T, typename = std::enable_if_t<std::is_arithmetic_v<T>>>
  Scalar like(T number) const {
    return constant(*builder, getType(), number);
  }
  Scalar like(const APInt &bits) const {
    return like(arith::ConstantOp::create(
        *builder,
        builder->getIntegerAttr(getType(), bits.zextOrTrunc(getWidth()))));
  }

  template <typename T>
  static Scalar constant(ImplicitLocOpBuilder &b, Type type, T number) {
    if (isa<FloatType>(type))
      return {b, arith::ConstantOp::create(b, b.getFloatAttr(type, number))};
    APInt bits(type.isIndex() ? 64 : type.getIntOrFloatBitWidth(),
               int64_t(number), /*isSigned=*/true, /*implicitTrunc=*/true);
    return {b, arith::ConstantOp::create(b, b.getIntegerAttr(type, bits))};
  }
  static Scalar index(ImplicitLocOpBuilder &b, OpFoldResult number) {
    if (auto known = dyn_cast<Attribute>(number))
      return index(b, cast<IntegerAttr>(known).getInt());
    return {b, cast<Value>(number)};
  }
  static Scalar index(ImplicitLocOpBuilder &b, int64_t number) {
    return constant(b, b.getIndexType(), number);
  }

  /// Creates or folds an `Op` whose operands are this value and `others`.
  template <typename Op, typename... Others>
  Scalar apply(const Others &...others) const {
    return like(builder->createOrFold<Op>(value, like(others).value...));
  }
  template <typename Op>
  Scalar convert(Type type) const {
    return like(Op::create(*builder, type, value));
  }

#define MLIR_BUILDERS_ARITHMETIC(symbol, ForFloats, ForIntegers)               \
  template <typename T>                                                        \
  Scalar operator symbol(const T &other) const {                               \
    return isFloat() ? apply<arith::ForFloats>(other)                          \
                     : apply<arith::ForIntegers>(other);                       \
  }
  MLIR_BUILDERS_ARITHMETIC(+, AddFOp, AddIOp)
  MLIR_BUILDERS_ARITHMETIC(-, SubFOp, SubIOp)
  MLIR_BUILDERS_ARITHMETIC(*, MulFOp, MulIOp)
  MLIR_BUILDERS_ARITHMETIC(/, DivFOp, DivSIOp)
#undef MLIR_BUILDERS_ARITHMETIC

#define MLIR_BUILDERS_BITWISE(symbol, Op)                                      \
  template <typename T>                                                        \
  Scalar operator symbol(const T &other) const {                               \
    return apply<arith::Op>(other);                                            \
  }
  MLIR_BUILDERS_BITWISE(&, AndIOp)
  MLIR_BUILDERS_BITWISE(|, OrIOp)
  MLIR_BUILDERS_BITWISE(^, XOrIOp)
  MLIR_BUILDERS_BITWISE(<<, ShLIOp)
  /// `>>` is a logical shift: it fills with zeros.
  MLIR_BUILDERS_BITWISE(>>, ShRUIOp)
#undef MLIR_BUILDERS_BITWISE

#define MLIR_BUILDERS_COMPARISON(symbol, forFloats, forIntegers)               \
  template <typename T>                                                        \
  Scalar operator symbol(const T &other) const {                               \
    return compare(arith::CmpFPredicate::forFloats,                            \
                   arith::CmpIPredicate::forIntegers, like(other));            \
  }
  MLIR_BUILDERS_COMPARISON(==, OEQ, eq)
  MLIR_BUILDERS_COMPARISON(!=, ONE, ne)
  MLIR_BUILDERS_COMPARISON(<, OLT, slt)
  MLIR_BUILDERS_COMPARISON(<=, OLE, sle)
  MLIR_BUILDERS_COMPARISON(>, OGT, sgt)
  MLIR_BUILDERS_COMPARISON(>=, OGE, sge)
#undef MLIR_BUILDERS_COMPARISON

  Scalar operator-() const {
    return isFloat() ? apply<arith::NegFOp>() : like(0) - *this;
  }
  Scalar operator!() const { return *this ^ 1; }

  /// Builds `*this ? chosen : otherwise`. At least one of the two arguments
  /// must be a `Scalar`.
  template <typename T, typename U>
  Scalar select(T chosen, U otherwise) const {
    if constexpr (std::is_arithmetic_v<T>)
      return apply<arith::SelectOp>(otherwise.like(chosen), otherwise);
    else
      return apply<arith::SelectOp>(chosen, like(chosen).like(otherwise));
  }

  /// Truncates or extends an integer or an index to `type`.
  Scalar resize(Type type, bool isSigned) const {
    if (type == getType())
      return *this;
    if (type.isIndex() || getType().isIndex())
      return isSigned ? convert<arith::IndexCastOp>(type)
                      : convert<arith::IndexCastUIOp>(type);
    if (type.getIntOrFloatBitWidth() < getWidth())
      return convert<arith::TruncIOp>(type);
    return isSigned ? convert<arith::ExtSIOp>(type)
                    : convert<arith::ExtUIOp>(type);
  }
  /// Truncates or extends a float to `type`.
  Scalar round(Type type) const {
    if (type == getType())
      return *this;
    return type.getIntOrFloatBitWidth() < getWidth()
               ? convert<arith::TruncFOp>(type)
               : convert<arith::ExtFOp>(type);
  }
  Scalar bitcast(Type type) const {
    return type == getType() ? *this : convert<arith::BitcastOp>(type);
  }
  Scalar bits() const {
    return isFloat() ? bitcast(builder->getIntegerType(getWidth())) : *this;
  }

  // The remaining methods are for floats. They test the bit pattern, because a
  // Vulkan driver may assume that there are no NaNs, infinities or negative
  // zeros.
  const llvm::fltSemantics &getSemantics() const {
    return cast<FloatType>(getType()).getFloatSemantics();
  }
  /// The number of bits after the point.
  int getFractionWidth() const {
    return int(APFloat::semanticsPrecision(getSemantics())) - 1;
  }
  int getMaxExponent() const {
    return APFloat::semanticsMaxExponent(getSemantics());
  }
  Scalar magnitudeBits() const {
    return bits() & APInt::getSignedMaxValue(getWidth());
  }
  Scalar signBit() const { return bits() & APInt::getSignMask(getWidth()); }
  Scalar abs() const { return magnitudeBits().bitcast(getType()); }
  Scalar withSignOf(Scalar other) const {
    return (magnitudeBits() | other.signBit()).bitcast(getType());
  }
  Scalar isNegative() const { return bits() < 0; }
  Scalar isNaN() const { return magnitudeBits() > getInfinityBits(); }
  Scalar isInfinite() const { return magnitudeBits() == getInfinityBits(); }
  Scalar isFinite() const { return magnitudeBits() < getInfinityBits(); }

private:
  APInt getInfinityBits() const {
    return APFloat::getInf(getSemantics()).bitcastToAPInt();
  }
  Scalar compare(arith::CmpFPredicate forFloats,
                 arith::CmpIPredicate forIntegers, Value other) const {
    return like(
        isFloat()
            ? builder->createOrFold<arith::CmpFOp>(forFloats, value, other)
            : builder->createOrFold<arith::CmpIOp>(forIntegers, value, other));
  }

  ImplicitLocOpBuilder *builder;
  Value value;
};

using Scalars = SmallVector<Scalar>;

/// Builds the loop `while (goesOn(state)) state = next(state);` and returns the
/// final state.
inline Scalars buildWhile(const Scalars &state,
                          function_ref<Scalar(const Scalars &)> goesOn,
                          function_ref<Scalars(const Scalars &)> next) {
  ImplicitLocOpBuilder &b = state.front().getBuilder();
  auto wrap = [&](ValueRange values) {
    Scalars scalars;
    for (Value value : values)
      scalars.emplace_back(b, value);
    return scalars;
  };
  auto loop = builders::make<scf::WhileOp>(b)
                  .inits(llvm::to_vector_of<Value>(state))
                  .before([&](ValueRange current) {
                    scf::ConditionOp::create(b, goesOn(wrap(current)), current);
                  })
                  .after([&](ValueRange current) {
                    return llvm::to_vector_of<Value>(next(wrap(current)));
                  })
                  .build();
  return wrap(loop.getResults());
}

/// `if (condition) body();`
inline void buildIf(Scalar condition, function_ref<void()> body) {
  builders::make<scf::IfOp>(condition.getBuilder())
      .condition(condition)
      .thenRegion(body)
      .build();
}

/// Builds `condition ? compute() : otherwise` as an `scf.if`, so that the ops
/// of `compute` run only if the condition holds.
inline Value buildIfElse(Scalar condition, function_ref<Value()> compute,
                         Value otherwise) {
  return builders::make<scf::IfOp>(condition.getBuilder())
      .condition(condition)
      .thenRegion(compute)
      .elseRegion([&] { return otherwise; })
      .build<Value>();
}

/// `memory[indices] = value;`
inline void buildStore(ImplicitLocOpBuilder &b, Value value, Value memory,
                       ValueRange indices) {
  builders::make<memref::StoreOp>(b)
      .value(value)
      .memref(memory)
      .indices(indices)
      .build();
}

/// Returns the ops of type `Op` under `root`, outer ones first. The caller may
/// then rewrite them.
template <typename Op = Operation *>
SmallVector<Op> collect(Operation *root) {
  SmallVector<Op> found;
  root->walk<WalkOrder::PreOrder>([&](Op op) {
    if (op != root)
      found.push_back(op);
  });
  return found;
}

/// Creates an `unrealized_conversion_cast`, which a later conversion removes.
inline Value castTo(ImplicitLocOpBuilder &b, Type type, Value value) {
  if (value.getType() == type)
    return value;
  return UnrealizedConversionCastOp::create(b, type, value).getResult(0);
}

/// Erases unused ops. Unlike MLIR's rewrite drivers, it folds nothing.
inline void eraseDeadOps(Operation *root) {
  SmallVector<Operation *> ops = collect(root);
  for (Operation *op : llvm::reverse(ops))
    if (isOpTriviallyDead(op))
      op->erase();
}

inline void replace(Operation *op, ValueRange results) {
  op->replaceAllUsesWith(results);
  op->erase();
}
inline void replace(Operation *op, Scalar result) {
  replace(op, ValueRange(Value(result)));
}

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_UTILS_SCALAR_H
