// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Computes the return type of the terminal methods, and converts the new op to
// that type. `build()` returns the op's class. Code that includes only a light
// header, where that class is incomplete, uses `build<Value>()` or
// `build<Operation *>()` instead.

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

/// The return type after a failed `static_assert`. It converts to anything, so
/// most uses of the result cause no follow-up error.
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

/// Gives a compile error when a builder is used as an op or a `Value`, which
/// means that the caller forgot `.build()`.
template <typename Wanted>
Wanted reportForgottenBuild() {
  static_assert(!std::is_same_v<Wanted, Wanted>,
                "this is a builder, not an op or a Value: end the chain with "
                ".build()");
  llvm_unreachable("this function never compiles");
}

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

/// Wraps `op` in its op class. With clang this is a bit cast, which works
/// because an op class is trivially copyable and holds only the pointer.
/// Calling the constructor would make clang emit debug information for all the
/// op's traits, which more than doubles the size of the object file.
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

/// Converts the result of a `tryBuild`, where a null `op` means failure. If a
/// `Value` is wanted, the engine has already checked that there is one result.
template <typename Result>
FailureOr<Result> resultOrFailure(Operation *op) {
  if (!op)
    return failure();
  return resultAs<Result, Results::One>(op, UncheckedCall());
}

MLIR_BUILDERS_DETAIL_END_INLINED

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CHAIN_RESULTS_H
