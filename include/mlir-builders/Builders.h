// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The entry points of the builders. Most functions here return a builder, which
// has a setter for each field of the op, and terminal methods such as `build()`
// that create it:
//
//   make<arith::AddFOp>(b, loc).lhs(x).rhs(y).build();
//
// A field is an operand, attribute, property, result type, region or successor.
// `make` and `replace` start with no field set, `from` and `fromGeneric` start
// from an existing op, and `create` calls one of the op's hand-written
// builders.
//
// Every generated header includes this file, and provides the setters for its
// dialect. See docs/reference/building-ops.md for the rules.

#ifndef MLIR_BUILDERS_BUILDERS_H
#define MLIR_BUILDERS_BUILDERS_H

#include "mlir-builders/detail/Chain/ValueBuilderBase.h"
#include "mlir-builders/detail/Create/Creator.h"

namespace mlir::builders {

/// Pass this to `tryBuild` to suppress the diagnostic that it emits on failure.
inline constexpr detail::Quiet quiet{};

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

// `Start` is a template parameter only to make the builder's type part of each
// function's mangled name. Two translation units may include different
// generated builders for the same op, and would otherwise violate the ODR.

/// Returns a builder for an `Op` with the location `loc`. The IR is not changed
/// until a terminal method such as `build()` is called.
template <typename Op, typename Start = typename detail::BuilderFor<Op>::Start>
auto make(OpBuilder &builder, Location loc) {
  using Spec = typename detail::BuilderFor<Op>::Spec;
  return Start{{detail::newState(detail::infoOf<Spec>(), builder, loc)}};
}

/// Overload for rewriters. Region callbacks may also use `rewriter`, and a
/// failed `tryBuild` takes that into account.
template <typename Op, typename Rewriter, detail::IfRewriter<Rewriter> = 0,
          typename Start = typename detail::BuilderFor<Op>::Start>
auto make(Rewriter &rewriter, Location loc) {
  auto result = make<Op>(static_cast<OpBuilder &>(rewriter), loc);
  detail::stateOf(result).driver = detail::driverOf(rewriter);
  return result;
}

/// Overload that takes the location from `builder`.
template <typename Op, typename Start = typename detail::BuilderFor<Op>::Start,
          detail::If<!detail::kIsAttributeOrType<Op>> = 0>
auto make(ImplicitLocOpBuilder &builder) {
  return make<Op>(builder, builder.getLoc());
}

/// Like `make` at the location of `old`, except that building the new op also
/// replaces `old`. No operands or attributes are copied from `old`.
template <typename Op, typename Rewriter, detail::IfRewriter<Rewriter> = 0,
          typename Start = typename detail::BuilderFor<Op>::Start>
auto replace(Rewriter &rewriter, Operation *old) {
  using Spec = typename detail::BuilderFor<Op>::Spec;
  auto result = make<Op>(
      rewriter, detail::locationOf(old, detail::infoOf<Spec>(), "replace"));
  detail::setReplaced(detail::stateOf(result), old);
  return result;
}

/// Returns a builder that is initialized with all fields of `op`, any of which
/// can then be changed. `op` is not modified or erased. If it has regions, it
/// must outlive the builder.
template <typename Op, typename AnyBuilder,
          typename Start = typename detail::BuilderFor<Op>::Start>
auto from(AnyBuilder &builder, Op op) {
  using Spec = typename detail::BuilderFor<Op>::Spec;
  Operation *old = op.getOperation();
  detail::Editor<Start> result{{make<Op>(
      builder, detail::locationOf(old, detail::infoOf<Spec>(), "from"))}};
  detail::startEditing(detail::stateOf(result), old);
  return result;
}

/// Like `from`, but initializes a builder for a `To` from the arguments of
/// MLIR's generic `build` method. Attributes that are not inherent to `To`
/// become discardable attributes.
template <typename To, typename AnyBuilder,
          typename Start = typename detail::BuilderFor<To>::Start>
auto fromGeneric(AnyBuilder &builder, Location loc, TypeRange resultTypes,
                 ValueRange operands,
                 ArrayRef<NamedAttribute> attributes = {}) {
  detail::Editor<Start> result{{make<To>(builder, loc)}};
  detail::readGeneric(detail::stateOf(result), resultTypes, operands,
                      attributes);
  return result;
}

/// Overload that takes the location from `builder`.
template <typename To, typename Start = typename detail::BuilderFor<To>::Start>
auto fromGeneric(ImplicitLocOpBuilder &builder, TypeRange resultTypes,
                 ValueRange operands,
                 ArrayRef<NamedAttribute> attributes = {}) {
  return fromGeneric<To>(builder, builder.getLoc(), resultTypes, operands,
                         attributes);
}

/// Like `from`, but `old` may be an op of any class. `old` is not modified or
/// erased. If it has regions, they are cloned, and it must outlive the builder.
template <typename To, typename AnyBuilder,
          typename Start = typename detail::BuilderFor<To>::Start>
auto fromGeneric(AnyBuilder &builder, Operation *old) {
  using Spec = typename detail::BuilderFor<To>::Spec;
  detail::Editor<Start> result{
      {make<To>(builder, detail::locationOf(old, detail::infoOf<Spec>(),
                                            "fromGeneric"))}};
  detail::readGeneric(detail::stateOf(result), old);
  return result;
}

/// Returns a builder that calls one of the hand-written `build` methods of
/// `Op`, with a setter for each parameter. It holds references to the
/// arguments, so the whole chain must be a single expression.
template <typename Op, typename AnyBuilder,
          typename Start = typename detail::CreatorFor<Op>::Start>
auto create(AnyBuilder &builder, Location loc) {
  using Spec = typename detail::CreatorFor<Op>::Spec;
  detail::State *state =
      detail::newState(detail::kOnlyTheName<Spec>, builder, loc);
  state->driver = detail::driverOf(builder);
  return Start{{state, {}}};
}

/// Overload that takes the location from `builder`.
template <typename Op, typename Start = typename detail::CreatorFor<Op>::Start,
          detail::If<!detail::kIsAttributeOrType<Op>> = 0>
auto create(ImplicitLocOpBuilder &builder) {
  return create<Op>(builder, builder.getLoc());
}

/// Returns a builder for an attribute or a type, with a setter for each of its
/// parameters.
template <typename T, typename Start = typename detail::BuilderFor<T>::Start>
auto make(MLIRContext *context) {
  using Spec = typename detail::BuilderFor<T>::Spec;
  return Start{{detail::newParameters(Spec::kInfo, Spec::kDialect, context)}};
}

template <typename T, typename Start = typename detail::BuilderFor<T>::Start,
          detail::If<detail::kIsAttributeOrType<T>> = 0>
auto make(const Builder &builder) {
  return make<T>(builder.getContext());
}

/// Returns a builder that is initialized with the parameters of the attribute
/// or type `old`, any of which can then be changed.
template <typename T, typename Start = typename detail::BuilderFor<T>::Start,
          detail::If<detail::kIsAttributeOrType<T>> = 0>
auto from(T old) {
  using Spec = typename detail::BuilderFor<T>::Spec;
  static_assert(Spec::kHasGetters,
                "from() needs the accessors of this attribute or type, but ODS "
                "doesn't generate them; use make() instead");
  if (!old)
    llvm::report_fatal_error(Twine("cannot build ") + Spec::kInfo.name +
                             ": the value given to from() is null");
  detail::Editor<Start> result{
      {detail::newParameters(Spec::kInfo, Spec::kDialect, old.getContext())}};
  if constexpr (Spec::kHasGetters)
    Spec::readOld(detail::stateOf(result), old);
  return result;
}

/// Returns a builder that calls one of the hand-written `get` methods of an
/// attribute or a type.
template <typename T, typename Start = typename detail::CreatorFor<T>::Start>
auto create(MLIRContext *context) {
  using Spec = typename detail::CreatorFor<T>::Spec;
  return Start{{detail::newParameters(detail::kOnlyTheName<Spec>,
                                      Spec::kDialect, context),
                {}}};
}

template <typename T, typename Start = typename detail::CreatorFor<T>::Start,
          detail::If<detail::kIsAttributeOrType<T>> = 0>
auto create(const Builder &builder) {
  return create<T>(builder.getContext());
}

/// Pass the result to a region's setter to clone `region` when the op is built.
inline detail::ExistingRegion clone(Region &region) {
  return {&region, /*isTaken=*/false};
}

/// Pass the result to a region's setter to move the blocks of `region` into the
/// new op when it is built.
inline detail::ExistingRegion take(Region &region) {
  return {&region, /*isTaken=*/true};
}

MLIR_BUILDERS_DETAIL_END_INLINED

/// Calls `fn` and returns its result, which must be a `LogicalResult` or a
/// `FailureOr<T>`. If `fn` fails, every op that it created through `builder` is
/// erased, and a greedy pattern driver sees no change.
template <typename AnyBuilder, typename Fn>
auto transaction(AnyBuilder &builder, Fn &&fn) {
  using Result = std::invoke_result_t<Fn &>;
  static_assert(detail::kCanFail<Result>,
                "the function given to transaction() must return a "
                "LogicalResult or a FailureOr<T>");
  std::optional<Result> result;
  detail::runTransaction(builder, detail::driverOf(builder),
                         [&] { return succeeded(result.emplace(fn())); });
  return Result(std::move(*result));
}

} // namespace mlir::builders

#ifndef MLIR_BUILDERS_USE_RUNTIME
#include "mlir-builders/Runtime/Runtime.cpp" // NOLINT(bugprone-suspicious-include)
#endif

#endif // MLIR_BUILDERS_BUILDERS_H
