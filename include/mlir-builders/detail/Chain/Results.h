// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the terminal methods return. `build()` returns the op's class, and
// `build<Value>()` and `build<Operation *>()` serve code that has only a light
// header, where that class is incomplete.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_RESULTS_H
#define MLIR_BUILDERS_DETAIL_CHAIN_RESULTS_H

#include "mlir-builders/detail/Engine/EntryPoints.h"
#include "mlir/IR/Operation.h"

namespace mlir::builders::detail {

/// What ODS says about the number of an op's results.
enum class Results : uint8_t { One, MaybeOne, NeverOne };

template <typename T, typename = void>
inline constexpr bool kIsComplete = false;
template <typename T>
inline constexpr bool kIsComplete<T, std::void_t<decltype(sizeof(T))>> = true;

/// Returned after a compile error, so that most uses of it cause no other.
struct NoResult {
  NoResult() = default;
  NoResult(Operation *) {}
  template <typename T>
  operator T() const;
  Operation *operator->() const;
};

template <typename Wanted, typename Op>
inline constexpr bool kCanReturn =
    std::is_same_v<Wanted, Op> || std::is_same_v<Wanted, Value> ||
    std::is_same_v<Wanted, Operation *>;

/// `Type` is what a terminal method returns when it is asked for a `Wanted`.
template <typename Wanted, typename Op>
struct Returned {
  static_assert(kCanReturn<Wanted, Op>,
                "build<T>() can return only the op's class, a Value or an "
                "Operation *");
  static_assert(!kCanReturn<Wanted, Op> || kIsComplete<Wanted>,
                "the op's class is incomplete, since only the light header is "
                "included: use build<Value>() or build<Operation *>(), or "
                "include the full header");
  using Type = std::conditional_t<kCanReturn<Wanted, Op> && kIsComplete<Wanted>,
                                  Wanted, NoResult>;
};

/// Instantiated where a builder is used in place of what it builds.
template <typename Wanted>
Wanted reportForgottenBuild() {
  static_assert(!std::is_same_v<Wanted, Wanted>,
                "this is a builder, not an op or a Value: end the chain with "
                ".build()");
  llvm_unreachable("this function never compiles");
}

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

/// An op's class is trivially copyable, and holds only the pointer. Wherever
/// its constructor is called, clang emits the debug information of all its
/// traits, which more than doubles the object file.
template <typename Op>
Op asOpClass(Operation *op) {
#if defined(__clang__)
  if constexpr (std::is_trivially_copyable_v<Op> &&
                sizeof(Op) == sizeof(void *))
    return __builtin_bit_cast(Op, op);
  else
#endif
    return Op(op);
}

template <typename Result, Results Number, typename AnyCall>
Result resultAs(Operation *op, [[maybe_unused]] AnyCall call) {
  if constexpr (std::is_base_of_v<OpState, Result>)
    return asOpClass<Result>(op);
  else if constexpr (!std::is_same_v<Result, Value>)
    return Result(op);
  else if constexpr (Number == Results::One)
    return op->getResult(0);
  else
    return onlyResultOf(op, call);
}

/// `op` is null after a failure. Otherwise the engine has counted its results.
template <typename Result>
FailureOr<Result> resultOrFailure(Operation *op) {
  if (!op)
    return failure();
  return resultAs<Result, Results::One>(op, UncheckedCall());
}

MLIR_BUILDERS_DETAIL_END_INLINED

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CHAIN_RESULTS_H
