// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The functions that start a builder: `make`, `replace`, `from`, `fromGeneric`
// and `create`, and `transaction` for several builds that must fail as one.
// Each generated header includes this. docs/reference/building-ops.md is the
// manual.

#ifndef MLIR_BUILDERS_BUILDERS_H
#define MLIR_BUILDERS_BUILDERS_H

#include "mlir-builders/detail/Chain/ValueBuilderBase.h"
#include "mlir-builders/detail/Create/Creator.h"

namespace mlir::builders {

/// For `tryBuild`: emit no diagnostic on failure.
inline constexpr detail::Quiet quiet{};

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

// `Start` is a template parameter only so that it is part of each function's
// symbol: two files may have different builders for one op.

/// Starts an `Op` at `loc`. Nothing touches the IR before `build()`.
template <typename Op, typename Start = typename detail::BuilderFor<Op>::Start>
auto make(OpBuilder &builder, Location loc) {
  using Spec = typename detail::BuilderFor<Op>::Spec;
  return Start{{detail::newState(detail::infoOf<Spec>(), builder, loc)}};
}

/// The same for a rewriter, which a region's callback may then use too.
template <typename Op, typename Rewriter, detail::IfRewriter<Rewriter> = 0,
          typename Start = typename detail::BuilderFor<Op>::Start>
auto make(Rewriter &rewriter, Location loc) {
  auto result = make<Op>(static_cast<OpBuilder &>(rewriter), loc);
  detail::stateOf(result).driver = detail::driverOf(rewriter);
  return result;
}

/// Starts an `Op` at the builder's current location.
template <typename Op, typename Start = typename detail::BuilderFor<Op>::Start,
          detail::If<!detail::kIsAttributeOrType<Op>> = 0>
auto make(ImplicitLocOpBuilder &builder) {
  return make<Op>(builder, builder.getLoc());
}

/// Starts an `Op` that has the location of `old`, and that replaces `old` when
/// it is built. It inherits nothing else from `old`.
template <typename Op, typename Rewriter, detail::IfRewriter<Rewriter> = 0,
          typename Start = typename detail::BuilderFor<Op>::Start>
auto replace(Rewriter &rewriter, Operation *old) {
  using Spec = typename detail::BuilderFor<Op>::Spec;
  auto result = make<Op>(
      rewriter, detail::locationOf(old, detail::infoOf<Spec>(), "replace"));
  detail::setReplaced(detail::stateOf(result), old);
  return result;
}

/// Starts an op that is like `op`, in which any field can then be changed.
/// `op` stays, and must outlive the builder if it has regions.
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

/// Starts a `To` from the lists that MLIR's collective builder takes. Those of
/// `attributes` that aren't its own are discardable. As after `from`, any field
/// can then be changed.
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

/// The same at the builder's current location.
template <typename To, typename Start = typename detail::BuilderFor<To>::Start>
auto fromGeneric(ImplicitLocOpBuilder &builder, TypeRange resultTypes,
                 ValueRange operands,
                 ArrayRef<NamedAttribute> attributes = {}) {
  return fromGeneric<To>(builder, builder.getLoc(), resultTypes, operands,
                         attributes);
}

/// Starts a `To` from all that `old` has, whatever its class. `old` stays, and
/// must outlive the builder if it has regions, which are cloned.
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

/// Starts a call of one of `Op`'s hand-written builders, with named arguments.
/// It refers to them, so the whole call must be one expression.
template <typename Op, typename AnyBuilder,
          typename Start = typename detail::CreatorFor<Op>::Start>
auto create(AnyBuilder &builder, Location loc) {
  using Spec = typename detail::CreatorFor<Op>::Spec;
  detail::State *state =
      detail::newState(detail::kOnlyTheName<Spec>, builder, loc);
  state->driver = detail::driverOf(builder);
  return Start{{state, {}}};
}

/// The same at the builder's current location.
template <typename Op, typename Start = typename detail::CreatorFor<Op>::Start,
          detail::If<!detail::kIsAttributeOrType<Op>> = 0>
auto create(ImplicitLocOpBuilder &builder) {
  return create<Op>(builder, builder.getLoc());
}

/// Starts an attribute or a type.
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

/// Starts an attribute or a type that is like `old`, in which any parameter can
/// then be changed.
template <typename T, typename Start = typename detail::BuilderFor<T>::Start,
          detail::If<detail::kIsAttributeOrType<T>> = 0>
auto from(T old) {
  using Spec = typename detail::BuilderFor<T>::Spec;
  static_assert(Spec::kHasGetters, "from() reads the parameters through their "
                                   "getters, and ODS generates none here");
  if (!old)
    llvm::report_fatal_error(Twine("cannot build ") + Spec::kInfo.name +
                             ": the value given to from() is null");
  detail::Editor<Start> result{
      {detail::newParameters(Spec::kInfo, Spec::kDialect, old.getContext())}};
  if constexpr (Spec::kHasGetters)
    Spec::readOld(detail::stateOf(result), old);
  return result;
}

/// Starts a call of one of the hand-written builders of an attribute or a type.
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

/// For a region's setter: a copy of `region`, made at `build()`.
inline detail::ExistingRegion clone(Region &region) {
  return {&region, /*isTaken=*/false};
}

/// For a region's setter: the blocks of `region`, moved at `build()`.
inline detail::ExistingRegion take(Region &region) {
  return {&region, /*isTaken=*/true};
}

MLIR_BUILDERS_DETAIL_END_INLINED

/// Calls `fn`, and returns its result, a `LogicalResult` or a `FailureOr<T>`.
/// If that is a failure, every op that `fn` created through `builder` is gone,
/// and the builder's listener has seen no change.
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
