// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The part of a builder's type that says which required fields are still unset.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_TYPESTATE_H
#define MLIR_BUILDERS_DETAIL_CHAIN_TYPESTATE_H

#include "mlir-builders/detail/Chain/Handle.h"

namespace mlir::builders::detail {

/// The required fields that are still to be set, in the op's order.
template <auto... Fields>
struct Missing {
  static constexpr bool has([[maybe_unused]] unsigned field) {
    return ((Fields == field) || ...);
  }
};

/// After `from`, when nothing is missing and any setter may be repeated.
struct Editing : Missing<> {};

/// Only for `decltype`, to join two sets.
template <auto... First, auto... Second>
Missing<First..., Second...> operator+(Missing<First...>, Missing<Second...>);

/// Those of `Fields` that `Other` has, or those that it hasn't.
template <bool InOther, typename Other, auto... Fields>
using Filter = decltype((Missing<>() + ... +
                         std::conditional_t<Other::has(Fields) == InOther,
                                            Missing<Fields>, Missing<>>()));

/// The builder that follows once the required fields `Met` are set.
template <typename Builder, auto... Met>
struct Step {
  using Type = Builder;
  static constexpr bool kIsEditing = true;
};
template <template <typename, typename> class Chain, typename Spec,
          auto... Unset, auto... Met>
struct Step<Chain<Spec, Missing<Unset...>>, Met...> {
  using Next = Chain<Spec, Filter<false, Missing<Met...>, Unset...>>;

  /// Reports the mistake, and then serves as `Next` so that no others follow.
  struct SetTwice : Next {
    SetTwice(Handle handle) : Next{{std::move(handle)}} {
      Spec::template check<Missing<>,
                           Filter<false, Missing<Unset...>, Met...>>();
    }
  };

  using Type =
      std::conditional_t<(Missing<Unset...>::has(Met) && ...), Next, SetTwice>;
  static constexpr bool kIsEditing = false;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CHAIN_TYPESTATE_H
