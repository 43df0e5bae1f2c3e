// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The base class of the generated builders for attributes and types. It has
// their terminal methods, which pass the stored parameters to the class's `get`
// or `getChecked`. OpBuilderBase.h is the counterpart for ops.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_VALUEBUILDERBASE_H
#define MLIR_BUILDERS_DETAIL_CHAIN_VALUEBUILDERBASE_H

#include "mlir-builders/detail/Chain/OpBuilderBase.h"

namespace mlir::builders::detail {

/// The spec for a class that has no `get` method that takes exactly its
/// parameters. Using it with `make` gives a compile error.
template <typename Class>
struct NoPlainGet {
  static_assert(!std::is_same_v<Class, Class>,
                "this attribute or type can't be made from its parameters "
                "alone: use builders::create");
};

/// Typestate.h explains `Spec` and `Missing`.
template <typename Spec, uint64_t Missing,
          typename Class = typename Spec::Class>
struct ValueBuilderBase : Handle {
  /// Calls `get`.
  Class build() const {
    const State &state = complete();
    requireNoFailure(state);
    return Spec::withParameters(
        state, [&](auto... each) { return get(state.context(), each...); });
  }

  /// Calls `getChecked`, which emits a diagnostic at `location` on failure.
  FailureOr<Class> tryBuild(Location location) const {
    const State &state = complete();
    if (failed(emitFailure(state, location)))
      return failure();
    Class made = Spec::withParameters(state, [&](auto... each) {
      return getChecked([&] { return emitError(location); }, state.context(),
                        each...);
    });
    if (!made)
      return failure();
    return made;
  }

private:
  const State &complete() const {
    if constexpr (Missing != 0)
      Spec::template check<Missing, /*Repeated=*/0>();
    return detail::stateOf(*this);
  }

  template <typename... Each>
  static Class get([[maybe_unused]] MLIRContext *context, Each... each) {
    if constexpr (Spec::kInfersContext)
      return Class::get(std::move(each)...);
    else
      return Class::get(context, std::move(each)...);
  }

  template <typename... Each>
  static Class
  getChecked([[maybe_unused]] function_ref<InFlightDiagnostic()> emit,
             [[maybe_unused]] MLIRContext *context, Each... each) {
    if constexpr (!Spec::kHasVerifier)
      return get(context, std::move(each)...);
    else if constexpr (Spec::kInfersContext)
      return Class::getChecked(emit, std::move(each)...);
    else
      return Class::getChecked(emit, context, std::move(each)...);
  }
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CHAIN_VALUEBUILDERBASE_H
