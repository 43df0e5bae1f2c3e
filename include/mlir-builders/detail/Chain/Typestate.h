// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// How a builder's type records which required fields are still unset.
//
// Every generated builder is a class template with two parameters: a spec,
// which is a struct that describes the op, and a mask with one bit for each
// required field that is unset. Ops with the same setters share the template.
// For example, arith.addf requires `lhs`, which is bit 0, and `rhs`, which is
// bit 1:
//
//   make<arith::AddFOp>(b, loc)   is an AddFOpLikeBuilder<AddFOpSpec, 0b11>
//       .rhs(y)                   is an AddFOpLikeBuilder<AddFOpSpec, 0b01>
//       .fastmath(flags)          is the same, since `fastmath` is optional
//       .lhs(x)                   is an AddFOpLikeBuilder<AddFOpSpec, 0b00>
//       .build();
//
// `build()` instantiates `AddFOpSpec::check` with the mask. That has a
// static_assert for each bit, so without `.lhs(x)` the compiler says
// "arith.addf: missing required operand 'lhs'". The fields' values are not in
// the type: each builder only points to a `State`, and hands it on to the next.
//
// Classes that exist once for each op or each step, such as specs, have no
// static data members. With -g, g++ searches all its debug information for each
// such member, which takes seconds for a large dialect.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_TYPESTATE_H
#define MLIR_BUILDERS_DETAIL_CHAIN_TYPESTATE_H

#include "mlir-builders/detail/Chain/Handle.h"

namespace mlir::builders::detail {

/// The spec of a builder that `from` returned. No field is missing in such a
/// builder, and any setter may be repeated.
template <typename Spec>
struct Editing : Spec {};

template <typename Spec>
inline constexpr bool kIsEditing = false;
template <typename Spec>
inline constexpr bool kIsEditing<Editing<Spec>> = true;

/// Reports that the required fields `Repeated` are set twice, and then serves
/// as the next builder, so that no further errors follow.
template <typename Builder, typename Spec, uint64_t Repeated>
struct SetTwice : Builder {
  SetTwice(Handle handle) : Builder{{std::move(handle)}} {
    Spec::template check</*Missing=*/0, Repeated>();
  }
};

/// Computes the builder type that a setter returns. `Met` is the mask of the
/// required fields that the setter provides.
template <typename Builder, uint64_t Met>
struct Step;

template <template <typename, uint64_t> class Chain, typename Spec,
          uint64_t Missing, uint64_t Met>
struct Step<Chain<Spec, Missing>, Met> {
  using Plain = Chain<Spec, Missing & ~Met>;
  using Next = std::conditional_t<kIsEditing<Spec> || !(Met & ~Missing), Plain,
                                  SetTwice<Plain, Spec, Met & ~Missing>>;
};

template <typename Builder, uint64_t Met>
using Next = typename Step<Builder, Met>::Next;

template <typename Builder>
struct EditorOf;
template <template <typename, uint64_t> class Chain, typename Spec,
          uint64_t Missing>
struct EditorOf<Chain<Spec, Missing>> {
  using Type =
      Chain<std::conditional_t<kIsEditing<Spec>, Spec, Editing<Spec>>, 0>;
};

/// The builder that `from` returns for the same op.
template <typename Builder>
using Editor = typename EditorOf<Builder>::Type;

//===----------------------------------------------------------------------===//
// From a class to its builder
//===----------------------------------------------------------------------===//

template <typename T>
inline constexpr bool kIsAttributeOrType =
    std::is_convertible_v<T *, Attribute *> ||
    std::is_convertible_v<T *, Type *>;

template <typename Op>
struct NoBuilder {
  static_assert(kIsAttributeOrType<Op>,
                "the builder header for this op is missing: include "
                "\"mlir-builders/<Name>.h\", where the op's dialect has the "
                "class <Name>Dialect, or the header from add_mlir_builders()");
  static_assert(!kIsAttributeOrType<Op>,
                "this attribute or type has no builder: it needs parameters in "
                "ODS, and the full header of its dialect, "
                "\"mlir-builders/<Name>.h\"");
};

/// Maps an op, attribute or type class to its builder. Generated headers
/// specialize it: `Spec` describes the class, and `Start` is the builder type
/// that `make` returns.
template <typename Op>
struct BuilderFor {
  using Spec = NoBuilder<Op>;
  using Start = NoBuilder<Op>;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CHAIN_TYPESTATE_H
