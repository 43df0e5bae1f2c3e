// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Classifies the callback that is passed to a region's setter. At compile time,
// `findForm` detects which parameters it takes, and `isCallback` checks that it
// returns a supported type. At run time, `runCallback` adapts the arguments and
// `CallbackResult` receives the result. Regions.h stores the callback until the
// op is built.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_CALLBACKS_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_CALLBACKS_H

#include "mlir-builders/detail/Arguments/Values.h"

namespace mlir::builders::detail {

//===----------------------------------------------------------------------===//
// Parameters
//===----------------------------------------------------------------------===//

/// Describes a callback's parameters. For example, `(OpBuilder &, Location,
/// Value, ValueRange)` is `{BuilderAndLocation, 1, AsRange}`.
struct CallbackForm {
  enum Leading : uint8_t {
    NoCallback,
    BuilderAndLocation,
    ImplicitLoc,
    Nothing
  };
  /// What happens to the block arguments beyond the first `numValues`.
  enum Rest : uint8_t { Refused, AsRange, Ignored };

  Leading leading;
  uint8_t numValues;
  Rest rest;
};

/// The most `Value` parameters that a callback can have. It leaves room for
/// gpu.launch, which has up to 18 block arguments before its attributions.
inline constexpr uint8_t kMaxSeparateValues = 24;

/// Tries each form with the `Value` parameters in `Values`, and then recurses
/// with one more. A `Value` converts to a `ValueRange`, so a form that ends in
/// a range must be tried before the form with one more `Value`.
template <typename Fn, typename... Values>
constexpr CallbackForm findForm() {
  using Form = CallbackForm;
  constexpr uint8_t count = sizeof...(Values);
  if constexpr (std::is_invocable_v<Fn &, OpBuilder &, Location, Values...,
                                    ValueRange>)
    return {Form::BuilderAndLocation, count, Form::AsRange};
  else if constexpr (std::is_invocable_v<Fn &, ImplicitLocOpBuilder &,
                                         Values..., ValueRange>)
    return {Form::ImplicitLoc, count, Form::AsRange};
  else if constexpr (std::is_invocable_v<Fn &, Values...>)
    return {Form::Nothing, count, count ? Form::Refused : Form::Ignored};
  else if constexpr (std::is_invocable_v<Fn &, OpBuilder &, Location,
                                         Values...>)
    return {Form::BuilderAndLocation, count, Form::Refused};
  else if constexpr (std::is_invocable_v<Fn &, Values..., ValueRange>)
    return {Form::Nothing, count, Form::AsRange};
  else if constexpr (std::is_invocable_v<Fn &, ImplicitLocOpBuilder &,
                                         Values...>)
    return {Form::ImplicitLoc, count, Form::Refused};
  else if constexpr (count < kMaxSeparateValues)
    return findForm<Fn, Values..., Value>();
  else
    return {Form::NoCallback, 0, Form::Refused};
}

template <typename Fn>
inline constexpr CallbackForm kFormOf = findForm<Fn>();

/// Calls `fn` in the form that it takes. The caller has checked the number of
/// `arguments`, and passes an `ImplicitLocOpBuilder` if `fn` takes one.
template <typename Fn, size_t... Indices>
decltype(auto) runCallback(Fn &fn, [[maybe_unused]] OpBuilder &builder,
                           [[maybe_unused]] Location loc,
                           [[maybe_unused]] ValueRange arguments,
                           std::index_sequence<Indices...>) {
  constexpr CallbackForm form = kFormOf<Fn>;
  auto call = [&](auto... each) -> decltype(auto) {
    if constexpr (form.leading == CallbackForm::BuilderAndLocation)
      return fn(builder, Location(loc), std::move(each)...);
    else if constexpr (form.leading == CallbackForm::ImplicitLoc)
      return fn(static_cast<ImplicitLocOpBuilder &>(builder),
                std::move(each)...);
    else
      return fn(std::move(each)...);
  };
  if constexpr (form.rest == CallbackForm::AsRange)
    return call(arguments[Indices]..., arguments.drop_front(form.numValues));
  else
    return call(arguments[Indices]...);
}

template <typename Fn>
decltype(auto) runCallback(Fn &fn, OpBuilder &builder, Location loc,
                           ValueRange arguments) {
  return detail::runCallback(fn, builder, loc, arguments,
                             std::make_index_sequence<kFormOf<Fn>.numValues>());
}

template <typename Fn>
using ResultOfCallback = std::decay_t<decltype(detail::runCallback(
    std::declval<Fn &>(), std::declval<OpBuilder &>(), std::declval<Location>(),
    ValueRange()))>;

//===----------------------------------------------------------------------===//
// Results
//===----------------------------------------------------------------------===//

template <typename T>
inline constexpr bool kIsFailureOr = false;
template <typename T>
inline constexpr bool kIsFailureOr<FailureOr<T>> = true;

template <typename T>
inline constexpr bool kCanFail =
    kIsFailureOr<T> || std::is_base_of_v<LogicalResult, T>;

template <typename T>
inline constexpr bool kIsOp =
    std::is_base_of_v<OpState, T> || std::is_same_v<T, Operation *>;

template <typename T, typename = void>
inline constexpr bool kIsListOfValues = false;
template <typename T>
inline constexpr bool kIsListOfValues<T, std::void_t<ElementOf<T>>> =
    kConverts<ElementOf<T>, Value>;

/// Whether a `T` is returned as a single `Value`. This is also true for a
/// builder on which `build()` was not called, so that its conversion operator
/// can report that mistake.
template <typename T>
inline constexpr bool kIsValue =
    !kIsOp<T> && !std::is_null_pointer_v<T> && kConverts<T, Value>;

template <typename T>
inline constexpr bool kCanBeYielded =
    kIsOp<T> || kIsValue<T> || kIsListOfValues<T>;
template <typename T>
inline constexpr bool kCanBeYielded<FailureOr<T>> = kCanBeYielded<T>;

/// What a callback returned.
struct CallbackResult {
  enum Kind : uint8_t { Nothing, Failure, Op, Values };

  template <typename T>
  // NOLINTNEXTLINE(performance-unnecessary-value-param): ops aren't const.
  void read(T given) {
    if constexpr (kIsFailureOr<T>) {
      if (succeeded(given))
        read(std::move(*given));
      else
        kind = Failure;
    } else if constexpr (kIsOp<T>) {
      kind = Op;
      op = given;
    } else if constexpr (kIsValue<T>) {
      kind = Values;
      values.push_back(given);
    } else if constexpr (kIsListOfValues<T>) {
      kind = Values;
      for (ElementOf<T> each : given)
        values.push_back(each);
    } else if (failed(given)) {
      kind = Failure;
    }
  }

  Kind kind = Nothing;
  Operation *op = nullptr;
  SmallVector<Value> values;
};

struct WithCallOperator {
  void operator()();
};
template <typename Fn>
struct AndWithCallOperator : Fn, WithCallOperator {};
/// This is well-formed only if `Fn` has no `operator()`, since the lookup is
/// ambiguous otherwise.
template <typename Fn>
using LacksCallOperator = decltype(&AndWithCallOperator<Fn>::operator());

/// A cheap test that saves compile time: `findForm` is not instantiated for the
/// other arguments of a region's setter, such as a list of types.
template <typename Fn>
constexpr bool mayBeCallable() {
  if constexpr (std::is_class_v<Fn> && !std::is_final_v<Fn>)
    return !llvm::is_detected<LacksCallOperator, Fn>::value;
  else
    return std::is_class_v<Fn> || std::is_pointer_v<Fn>;
}

template <typename Fn>
constexpr bool isCallback() {
  // NOLINTNEXTLINE(bugprone-branch-clone): `||` would instantiate both tests.
  if constexpr (!mayBeCallable<Fn>()) {
    return false;
  } else if constexpr (kFormOf<Fn>.leading == CallbackForm::NoCallback) {
    return false;
  } else {
    using Result = ResultOfCallback<Fn>;
    if constexpr (std::is_void_v<Result>)
      return true;
    else
      return kCanBeYielded<Result> ||
             std::is_base_of_v<LogicalResult, Result> ||
             std::is_same_v<Result, InFlightDiagnostic>;
  }
}

template <typename Fn>
inline constexpr bool kIsCallback = isCallback<std::decay_t<Fn>>();

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_CALLBACKS_H
