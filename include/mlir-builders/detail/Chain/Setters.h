// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a setter does, and the macros that declare one.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_SETTERS_H
#define MLIR_BUILDERS_DETAIL_CHAIN_SETTERS_H

#include "mlir-builders/detail/Arguments/Attributes.h"
#include "mlir-builders/detail/Arguments/Lists.h"
#include "mlir-builders/detail/Arguments/Parameters.h"
#include "mlir-builders/detail/Arguments/Properties.h"
#include "mlir-builders/detail/Arguments/Regions.h"
#include "mlir-builders/detail/Chain/Typestate.h"

namespace mlir::builders::detail {

/// The name by which generated code, and so the macros, know this namespace.
namespace mb = ::mlir::builders::detail;

inline void store(State &state, Location loc) { state.loc = loc; }

inline void store(State &state, StringRef name, Attribute attribute) {
  setDiscardable(state, name, attribute);
}

/// Stands for all of an op's operands, or all its result types.
template <bool IsEditing>
struct All {};

template <bool IsEditing, typename List>
void store(State &state, All<IsEditing>, const List &all) {
  static_assert(IsEditing, "allOperands and allResultTypes keep the segments "
                           "of an existing op, so they need builders::from");
  replaceAll(state, all.get());
}

template <typename... Arguments>
State *setInCopy(const Handle &builder, const Arguments &...arguments) {
  Handle copy(builder);
  detail::store(stateOf(copy), arguments...);
  return release(copy);
}

/// On a variable, a required field's setter makes a copy of another type. Only
/// after `from` does it change the variable.
template <auto... Met, typename Builder, typename... Arguments>
decltype(auto) setRequired(Builder &builder, const Arguments &...arguments) {
  using Taken = Step<std::remove_const_t<Builder>, Met...>;
  if constexpr (Taken::kIsEditing && !std::is_const_v<Builder>) {
    detail::store(stateOf(builder), arguments...);
    return builder;
  } else {
    return typename Taken::Type{{detail::setInCopy(builder, arguments...)}};
  }
}

} // namespace mlir::builders::detail

// NOLINTBEGIN(bugprone-macro-parentheses): these make declarations.

// A setter has three overloads: for a temporary, a constant and a variable.
// C++17 has no way to write them once. The name is in parentheses so that a
// macro such as `max` leaves it alone, and `...` are the arguments for `store`.

#define MLIR_BUILDERS_DETAIL_OPTIONAL_SETTER(name, parameters, ...)            \
  Self(name) parameters && {                                                   \
    mb::store(mb::stateOf(*this), __VA_ARGS__);                                \
    return {{mb::release(*this)}};                                             \
  }                                                                            \
  Self(name) parameters const & {                                              \
    return {{mb::setInCopy(*this, __VA_ARGS__)}};                              \
  }                                                                            \
  Self &(name)parameters & {                                                   \
    mb::store(mb::stateOf(*this), __VA_ARGS__);                                \
    return static_cast<Self &>(*this);                                         \
  }

#define MLIR_BUILDERS_DETAIL_UNPACK(...) __VA_ARGS__

/// `meets` lists, in parentheses, the required fields that it sets or stands
/// for. The types are deduced, so only a setter in use has to work its own out.
#define MLIR_BUILDERS_DETAIL_REQUIRED_SETTER(name, parameters, meets, ...)     \
  auto(name) parameters && {                                                   \
    mb::store(mb::stateOf(*this), __VA_ARGS__);                                \
    return typename mb::Step<Self, MLIR_BUILDERS_DETAIL_UNPACK meets>::Type{   \
        {mb::release(*this)}};                                                 \
  }                                                                            \
  auto(name) parameters const & {                                              \
    return mb::setRequired<MLIR_BUILDERS_DETAIL_UNPACK meets>(*this,           \
                                                              __VA_ARGS__);    \
  }                                                                            \
  decltype(auto)(name) parameters & {                                          \
    return mb::setRequired<MLIR_BUILDERS_DETAIL_UNPACK meets>(*this,           \
                                                              __VA_ARGS__);    \
  }

// Most setters set the field of their own name, from one parameter of the type
// `...`. It is a reference, since a class by value would be instantiated at
// once.

#define MLIR_BUILDERS_DETAIL_OPTIONAL(name, ...)                               \
  MLIR_BUILDERS_DETAIL_OPTIONAL_SETTER(name, (__VA_ARGS__ const &value),       \
                                       Field::name, value)

#define MLIR_BUILDERS_DETAIL_REQUIRED(name, ...)                               \
  MLIR_BUILDERS_DETAIL_REQUIRED_SETTER(name, (__VA_ARGS__ const &value),       \
                                       (Field::name), Field::name, value)

// NOLINTEND(bugprone-macro-parentheses)

#endif // MLIR_BUILDERS_DETAIL_CHAIN_SETTERS_H
