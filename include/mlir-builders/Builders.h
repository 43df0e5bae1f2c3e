// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The entry points of the builders. Each generated header includes this.

#ifndef MLIR_BUILDERS_BUILDERS_H
#define MLIR_BUILDERS_BUILDERS_H

#include "mlir-builders/detail/Chain/ValueBuilderBase.h"
#include "mlir-builders/detail/Create/Creator.h"
#include "mlir-builders/detail/Engine/Generic.h"

namespace mlir::builders {

// `Start` is a template parameter only so that it is part of each function's
// symbol: two files may have different builders for one op.

/// Starts an `Op` at `loc`. Nothing touches the IR before `build()`.
template <typename Op, typename Start = typename detail::BuilderFor<Op>::Start>
auto make(OpBuilder &builder, Location loc) {
  using Spec = typename detail::BuilderFor<Op>::Spec;
  using Concrete = typename Spec::OpClass::ConcreteOpType;
  return Start{
      {detail::newState(Spec::kInfo, TypeID::get<Concrete>(), builder, loc)}};
}

/// The same for a rewriter, which a region's callback may then use too.
template <typename Op, typename Rewriter, detail::IfRewriter<Rewriter> = 0,
          typename Start = typename detail::BuilderFor<Op>::Start>
auto make(Rewriter &rewriter, Location loc) {
  auto result = make<Op>(static_cast<OpBuilder &>(rewriter), loc);
  detail::noteRewriter(detail::stateOf(result), rewriter);
  return result;
}

/// Starts an `Op` at the builder's current location.
template <typename Op, typename Start = typename detail::BuilderFor<Op>::Start,
          detail::If<!detail::kIsAttributeOrType<Op>> = 0>
auto make(ImplicitLocOpBuilder &builder) {
  return make<Op>(builder, builder.getLoc());
}

/// Starts an op that is like `op`, in which any field can then be changed.
/// `op` stays, and must outlive the builder if it has regions.
template <typename Op, typename Start = typename detail::BuilderFor<Op>::Start>
auto from(OpBuilder &builder, Op op) {
  using Spec = typename detail::BuilderFor<Op>::Spec;
  if (!op)
    llvm::report_fatal_error(Twine("cannot build ") + Spec::kInfo.name +
                             ": the op given to from() is null");
  decltype(detail::editorLike(std::declval<Start *>())) result{
      {detail::newState(Spec::kInfo, op->getName().getTypeID(), builder,
                        op->getLoc())}};
  detail::State &state = detail::stateOf(result);
  detail::readFields(state, op);
  if constexpr (llvm::is_detected<detail::HasOldOpReader, Spec>::value)
    Spec::readOld(state, op);
  detail::startEditing(state, op, detail::verifyOds<Op>);
  return result;
}

/// The same for a rewriter, which a region's callback may then use too.
template <typename Op, typename Rewriter, detail::IfRewriter<Rewriter> = 0,
          typename Start = typename detail::BuilderFor<Op>::Start>
auto from(Rewriter &rewriter, Op op) {
  auto result = from<Op>(static_cast<OpBuilder &>(rewriter), op);
  detail::noteRewriter(detail::stateOf(result), rewriter);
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
  using Spec = typename detail::BuilderFor<To>::Spec;
  auto result = detail::asEditor(make<To>(builder, loc));
  detail::readGeneric(detail::stateOf(result), detail::genericHooksOf<Spec>(),
                      resultTypes, operands, attributes);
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
  if (!old)
    llvm::report_fatal_error(Twine("cannot build ") + Spec::kInfo.name +
                             ": the op given to fromGeneric() is null");
  if (old->isRegistered() && To::classof(old))
    return from<To>(builder, To(old));
  auto result = detail::asEditor(make<To>(builder, old->getLoc()));
  detail::readGeneric(detail::stateOf(result), detail::genericHooksOf<Spec>(),
                      old);
  return result;
}

/// Starts a call of one of `Op`'s hand-written builders, with named arguments.
/// It refers to them, so the whole call must be one expression.
template <typename Op, typename Start = typename detail::CreatorFor<Op>::Start>
auto create(OpBuilder &builder, Location loc) {
  using Spec = typename detail::CreatorFor<Op>::Spec;
  return Start{{detail::newState(detail::kOnlyTheName<Spec>, TypeID::get<Op>(),
                                 builder, loc),
                {}}};
}

/// The same for a rewriter, through which `tryBuild` can then erase.
template <typename Op, typename Rewriter, detail::IfRewriter<Rewriter> = 0,
          typename Start = typename detail::CreatorFor<Op>::Start>
auto create(Rewriter &rewriter, Location loc) {
  using Spec = typename detail::CreatorFor<Op>::Spec;
  detail::State *state = detail::newState(detail::kOnlyTheName<Spec>,
                                          TypeID::get<Op>(), rewriter, loc);
  detail::noteRewriter(*state, rewriter);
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
  decltype(detail::editorLike(std::declval<Start *>())) result{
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

} // namespace mlir::builders

#ifndef MLIR_BUILDERS_USE_RUNTIME
#include "mlir-builders/Runtime/Runtime.cpp" // NOLINT(bugprone-suspicious-include)
#endif

#endif // MLIR_BUILDERS_BUILDERS_H
