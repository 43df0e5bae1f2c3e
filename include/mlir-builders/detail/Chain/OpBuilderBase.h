// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The base class of every generated op builder: the terminal methods, and the
// setters that all ops have. Typestate.h explains `Spec` and `Missing`.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_OPBUILDERBASE_H
#define MLIR_BUILDERS_DETAIL_CHAIN_OPBUILDERBASE_H

#include "mlir-builders/detail/Chain/Results.h"
#include "mlir-builders/detail/Chain/Setters.h"

namespace mlir::builders::detail {

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

// With the runtime, the table is defined in the dialect's source file.
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wundefined-var-template"
#endif
template <typename Spec>
constexpr const OpInfo &infoOf() {
  return Spec::template kInfo<typename Spec::Class>;
}
#if defined(__clang__)
#pragma clang diagnostic pop
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): this makes declarations.
#define MLIR_BUILDERS_DETAIL_COMMON_SETTER(name, parameters, ...)              \
  Self name parameters && { return {{setAndMove(*this, __VA_ARGS__)}}; }       \
  Self name parameters const & {                                               \
    return setInCopy<0>(static_cast<const Self &>(*this), __VA_ARGS__);        \
  }                                                                            \
  Self &name parameters & {                                                    \
    return setInPlace(static_cast<Self &>(*this), __VA_ARGS__);                \
  }
// NOLINTEND(bugprone-macro-parentheses)

/// `Self` is the generated builder class. It is passed as a type rather than as
/// a template, because each template template argument slows g++ down for the
/// rest of the file.
template <typename Self, typename Spec, uint64_t Missing, Results NumResults,
          typename Op = typename Spec::Class>
struct OpBuilderBase : Handle {
  /// Inserts the op at the builder's insertion point, and returns it. `Result`
  /// may also be `Value`, for the op's only result, or `Operation *`.
  template <typename Result = Op>
  auto build(Call call = Call()) && {
    return resultAs<typename Returned<Result, Op>::Type, NumResults>(
        detail::build(complete<Result>(detail::release(*this)), call), call);
  }
  /// Inserts the op at the builder's insertion point, and returns it. `Result`
  /// may also be `Value`, for the op's only result, or `Operation *`.
  template <typename Result = Op>
  auto build(Call call = Call()) const & {
    return resultAs<typename Returned<Result, Op>::Type, NumResults>(
        detail::build(completeCopy<Result>(), call), call);
  }

  /// Builds the op and verifies it in place. On failure, emits a diagnostic
  /// and leaves the IR as it was. With `builders::quiet`, the reason goes to
  /// `notifyMatchFailure` instead.
  template <typename Result = Op>
  auto tryBuild(std::optional<Quiet> quiet = std::nullopt) const {
    return resultOrFailure<typename Returned<Result, Op>::Type>(
        detail::tryBuild(completeCopy<Result>(),
                         {quiet.has_value(), std::is_same_v<Result, Value>}));
  }

  /// Builds the op and tries to fold it, as `createOrFold` does. Returns a
  /// `Value`, or a vector of them unless the op has exactly one result.
  auto buildOrFold(Call call = Call()) const {
    if constexpr (NumResults == Results::One)
      return Value(detail::buildOrFold(completeCopy<Op>(), call).front());
    else
      return detail::buildOrFold(completeCopy<Op>(), call);
  }

  /// Builds the op at the rewriter's insertion point, and replaces `old` by it.
  template <typename Result = Op>
  auto buildAndReplace(RewriterBase &rewriter, Operation *old,
                       Call call = Call()) const {
    return resultAs<typename Returned<Result, Op>::Type, NumResults>(
        detail::build(replacing(completeCopy<Result>(), rewriter, old), call),
        call);
  }

  /// Exists only to give a clear error if `build()` is forgotten.
  template <typename Wanted, If<kCanReturn<Wanted, Op>> = 0>
  operator Wanted() const {
    return reportForgottenBuild<Wanted>();
  }

  /// Changes the op's location.
  MLIR_BUILDERS_DETAIL_COMMON_SETTER(loc, (Location location), location)

  /// Adds an attribute that is not one of the op's own. Null removes it.
  MLIR_BUILDERS_DETAIL_COMMON_SETTER(discardableAttr,
                                     (StringRef name, Attribute attribute),
                                     name, attribute)

  /// Adds attributes that are not the op's own.
  MLIR_BUILDERS_DETAIL_COMMON_SETTER(discardableAttrs,
                                     (const NamedAttributes &attributes),
                                     attributes)

  /// After `from`, replaces all operands, keeping the segments.
  MLIR_BUILDERS_DETAIL_COMMON_SETTER(allOperands, (const Values &operands),
                                     All<kIsEditing<Spec>>(), operands)

  /// After `from`, replaces all result types, keeping the segments.
  MLIR_BUILDERS_DETAIL_COMMON_SETTER(allResultTypes, (const Types &types),
                                     All<kIsEditing<Spec>>(), types)

private:
  template <typename Result>
  static State *complete(State *state) {
    constexpr bool lacksValue =
        std::is_same_v<Result, Value> && NumResults == Results::NeverOne;
    if constexpr (Missing != 0 || lacksValue)
      Spec::template check<Missing, /*Repeated=*/0, lacksValue>();
    if constexpr (kIsEditing<Spec>)
      return finishEditing(state);
    return state;
  }
  template <typename Result>
  State *completeCopy() const {
    return complete<Result>(copyState(&detail::stateOf(*this)));
  }
};

#undef MLIR_BUILDERS_DETAIL_COMMON_SETTER

template <typename Rewriter>
using IsPatternRewriter =
    decltype(std::declval<Rewriter>().canRecoverFromRewriteFailure());

/// Infers from the static type of `builder` whether it is a rewriter, and
/// whether it belongs to a dialect conversion.
template <typename AnyBuilder>
Driver driverOf([[maybe_unused]] AnyBuilder &builder) {
  if constexpr (!std::is_convertible_v<AnyBuilder *, RewriterBase *>)
    return {};
  else if constexpr (llvm::is_detected<IsPatternRewriter, AnyBuilder>::value)
    return {&builder, builder.canRecoverFromRewriteFailure()
                          ? Driver::Conversion
                          : Driver::Other};
  else
    return {&builder, std::is_same_v<AnyBuilder, RewriterBase> ? Driver::Unknown
                                                               : Driver::Other};
}

MLIR_BUILDERS_DETAIL_END_INLINED

template <typename Builder>
using IfRewriter = If<std::is_convertible_v<Builder *, RewriterBase *>>;

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CHAIN_OPBUILDERBASE_H
