// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a setter does, and the macros that declare one. A dialect's header
// expands those thousands of times, so they are written for the compiler's
// ease.

#ifndef MLIR_BUILDERS_DETAIL_SETTERS_H
#define MLIR_BUILDERS_DETAIL_SETTERS_H

#include "mlir-builders/detail/Discardable.h"
#include "mlir-builders/detail/Handle.h"
#include "mlir-builders/detail/MixedArguments.h"
#include "mlir-builders/detail/PropertyArguments.h"
#include "mlir-builders/detail/RegionArguments.h"

namespace mlir::builders::detail {

/// The name by which generated code, and so the macros, know this namespace.
namespace mb = ::mlir::builders::detail;

inline void store(Fields fields, Location loc) { fields.state().loc = loc; }

/// All of an op's operands, or all its result types.
template <bool Editing, Kind Which>
struct AllOf {};

template <bool Editing, Kind Which, typename List>
void store(Fields fields, AllOf<Editing, Which>, const List &all) {
  static_assert(Editing, "allOperands and allResultTypes keep the segments of "
                         "an existing op, so they need builders::from");
  replaceAll(fields, Which, all.get());
}

// What a setter does to a temporary, to a constant and to a variable. These
// know nothing of the op, so that all ops share their instantiations.

template <typename... Arguments>
inline State *setAndMove(Handle *builder, const Arguments &...arguments) {
  detail::store(detail::fieldsOf(*builder), arguments...);
  return detail::release(*builder);
}

template <typename... Arguments>
State *setInCopy(const Handle *builder, const Arguments &...arguments) {
  Handle copy(*builder);
  return detail::setAndMove(&copy, arguments...);
}

template <typename... Arguments>
void setInPlace(Handle *builder, const Arguments &...arguments) {
  detail::store(detail::fieldsOf(*builder), arguments...);
}

/// The builder that follows once the required fields in `Provides` are set.
template <typename Builder, Mask Provides>
struct Step;
template <template <typename, Mask, bool> class Chain, typename Op,
          Mask Missing, bool Editing, Mask Provides>
struct Step<Chain<Op, Missing, Editing>, Provides> {
  static constexpr bool kIsEditing = Editing;
  using Next = Chain<Op, Missing & ~Provides, Editing>;

  /// Reports the mistake, and then serves as `Next` so that no others follow.
  struct SetTwice : Next {
    SetTwice(Handle handle) : Next{{std::move(handle)}} {
      BuilderFor<Op>::template check<0, Provides & ~Missing>();
    }
  };

  using Type =
      std::conditional_t<Editing || !(Provides & ~Missing), Next, SetTwice>;
};

/// A required field's setter makes a copy, of another type. Only after `from`
/// does it change a variable.
template <Mask Provides, typename Builder, typename... Arguments>
decltype(auto) setRequired(Builder *builder, const Arguments &...arguments) {
  using Taken = Step<std::remove_const_t<Builder>, Provides>;
  if constexpr (Taken::kIsEditing && !std::is_const_v<Builder>) {
    detail::setInPlace(builder, arguments...);
    return *builder;
  } else {
    return typename Taken::Type{{detail::setInCopy(builder, arguments...)}};
  }
}

} // namespace mlir::builders::detail

// NOLINTBEGIN(bugprone-macro-parentheses): these make declarations.

// The three overloads of a setter: for a temporary, a constant and a variable.
// `attributes` is empty or [[deprecated]], and `provides` has the bits of the
// required fields that it sets. The rest are the arguments for `store`.

#define MLIR_BUILDERS_DETAIL_OPTIONAL(attributes, name, provides, parameters,  \
                                      ...)                                     \
  attributes Self name parameters && {                                         \
    return {{mb::setAndMove(this, __VA_ARGS__)}};                              \
  }                                                                            \
  attributes Self name parameters const & {                                    \
    return {{mb::setInCopy(this, __VA_ARGS__)}};                               \
  }                                                                            \
  attributes Self &name parameters & {                                         \
    mb::setInPlace(this, __VA_ARGS__);                                         \
    return *static_cast<Self *>(this);                                         \
  }

/// The types are deduced, so that only a setter in use has to work its own out.
#define MLIR_BUILDERS_DETAIL_REQUIRED(attributes, name, provides, parameters,  \
                                      ...)                                     \
  attributes auto name parameters && {                                         \
    return typename mb::Step<Self, provides>::Type{                            \
        {mb::setAndMove(this, __VA_ARGS__)}};                                  \
  }                                                                            \
  attributes auto name parameters const & {                                    \
    return mb::setRequired<provides>(this, __VA_ARGS__);                       \
  }                                                                            \
  attributes decltype(auto) name parameters & {                                \
    return mb::setRequired<provides>(this, __VA_ARGS__);                       \
  }

// The setters of generated builders. `need` is OPTIONAL or REQUIRED. Parameters
// are references, since the class of one by value would be instantiated at
// once.

#define MLIR_BUILDERS_DETAIL_FIELD(attributes, name, need, provides, slot,     \
                                   ...)                                        \
  MLIR_BUILDERS_DETAIL_##need(attributes, name, provides,                      \
                              (__VA_ARGS__ const &value), slot##U, value)

#define MLIR_BUILDERS_DETAIL_FLAG(attributes, name, need, provides, slot, ...) \
  MLIR_BUILDERS_DETAIL_##need(                                                 \
      attributes, name, provides,                                              \
      (mb::Later<__VA_ARGS__, Op> const &value = true), slot##U, value)

#define MLIR_BUILDERS_DETAIL_PAIR(attributes, name, need, provides, slot,      \
                                  other, ...)                                  \
  MLIR_BUILDERS_DETAIL_##need(attributes, name, provides,                      \
                              (__VA_ARGS__ const &list), slot##U, other##U,    \
                              list)

#define MLIR_BUILDERS_DETAIL_SYMBOL(attributes, name, need, provides, slot,    \
                                    other, attributeName, ...)                 \
  MLIR_BUILDERS_DETAIL_##need(attributes, name, provides,                      \
                              (__VA_ARGS__ const &symbol), slot##U, other##U,  \
                              attributeName, symbol)

#define MLIR_BUILDERS_DETAIL_REGION(attributes, name, need, provides, slot)    \
  MLIR_BUILDERS_DETAIL_##need(                                                 \
      attributes, name, provides,                                              \
      (mb::Later<mb::Body, Op> const &body = mb::EntryBlock()), slot##U, body)

#define MLIR_BUILDERS_DETAIL_TYPED_REGION(attributes, name, need, provides,    \
                                          slot)                                \
  MLIR_BUILDERS_DETAIL_##need(                                                 \
      attributes, name, provides,                                              \
      (mb::Types const &argumentTypes, mb::BodyCallback const &body), slot##U, \
      argumentTypes, body)

// NOLINTEND(bugprone-macro-parentheses)

#endif // MLIR_BUILDERS_DETAIL_SETTERS_H
