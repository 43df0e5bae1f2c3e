// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the generated setters call. A setter has an overload for a temporary, a
// variable and a constant, and each is one call of a function here. Their
// `arguments` go to one of the `store` functions in Arguments/, which is chosen
// by the setter's parameter type and writes the field into the builder's state.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_SETTERS_H
#define MLIR_BUILDERS_DETAIL_CHAIN_SETTERS_H

#include "mlir-builders/detail/Arguments/Attributes.h"
#include "mlir-builders/detail/Arguments/Lists.h"
#include "mlir-builders/detail/Arguments/Parameters.h"
#include "mlir-builders/detail/Arguments/Properties.h"
#include "mlir-builders/detail/Arguments/Regions.h"
#include "mlir-builders/detail/Chain/Typestate.h"

namespace mlir::builders::detail {

/// The name by which generated code knows this namespace.
namespace mb = ::mlir::builders::detail;

inline void store(State &state, Location loc) { state.loc = loc; }

inline void store(State &state, StringRef name, Attribute attribute) {
  setDiscardable(state, name, attribute);
}

/// Stands for all of an op's operands, or all its result types.
template <bool IsEditing>
struct All {};

template <bool IsEditing, typename T, typename Range, typename Element>
void store(State &state, All<IsEditing>, const Many<T, Range, Element> &given) {
  static_assert(IsEditing, "allOperands and allResultTypes keep the segments "
                           "of an existing op, so they need builders::from");
  SmallVector<T> all;
  given.appendTo(all);
  replaceAll(state, Range(ArrayRef<T>(all)));
}

/// A light header has this in the place of a parameter type that it can't
/// spell. The full header specializes it.
template <typename Setter>
struct InFullHeader {
  static_assert(!std::is_same_v<Setter, Setter>,
                "this setter takes a type that the light header doesn't "
                "declare: include the dialect's full header of builders");
  template <typename... Any>
  InFullHeader(const Any &...) {}
};

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

/// Returns the state, which `builder` no longer owns.
template <typename... Arguments>
State *setAndMove(Handle &builder, const Arguments &...arguments) {
  detail::store(stateOf(builder), arguments...);
  return release(builder);
}

/// `Met` has the bits of the required fields that are set.
template <uint64_t Met, typename Builder, typename... Arguments>
auto setInCopy(const Builder &builder, const Arguments &...arguments) {
  Handle copy(builder);
  return Next<Builder, Met>{{detail::setAndMove(copy, arguments...)}};
}

template <typename Builder, typename... Arguments>
Builder &setInPlace(Builder &builder, const Arguments &...arguments) {
  detail::store(stateOf(builder), arguments...);
  return builder;
}

/// On a variable, a required field's setter returns a copy of another type.
/// Only after `from` does it change the variable.
template <uint64_t Met, typename Builder, typename... Arguments>
decltype(auto) setInVariable(Builder &builder, const Arguments &...arguments) {
  if constexpr (std::is_same_v<Next<Builder, Met>, Builder>)
    return detail::setInPlace(builder, arguments...);
  else
    return detail::setInCopy<Met>(builder, arguments...);
}

MLIR_BUILDERS_DETAIL_END_INLINED

/// Only for g++'s error message, which shows what a setter takes.
template <typename Parameter>
struct Takes;

} // namespace mlir::builders::detail

// NOLINTBEGIN(bugprone-macro-parentheses): this makes a declaration.

/// Declares the overload of a setter that is chosen when no other one accepts
/// the arguments, so that the mistake gets one short error. It is `volatile` in
/// order to lose against a default argument. g++ treats an unavailable function
/// as a hard error even in SFINAE, so there it is deleted, and its return type
/// shows the parameter type `...`.
#if defined(__clang__)
#define MLIR_BUILDERS_DETAIL_OTHERWISE(name, message, ...)                     \
  __attribute__((unavailable(message))) Recovery(name)(...) const volatile;
#else
#define MLIR_BUILDERS_DETAIL_OTHERWISE(name, message, ...)                     \
  mb::Takes<__VA_ARGS__>(name)(...) const volatile = delete;
#endif

/// The same for a builder that several ops share. g++'s error shows the spec,
/// and so the op. clang's has only the message, so there each op's spec has
/// these overloads in a struct `Misuses`, from which the builder inherits them.
#if defined(__clang__)
#define MLIR_BUILDERS_DETAIL_AND_MISUSES , Spec::Misuses
#define MLIR_BUILDERS_DETAIL_SHARED_OTHERWISE(name, ...)                       \
  using Spec::Misuses::name;
#else
#define MLIR_BUILDERS_DETAIL_AND_MISUSES
#define MLIR_BUILDERS_DETAIL_SHARED_OTHERWISE(name, ...)                       \
  MLIR_BUILDERS_DETAIL_OTHERWISE(name, "", __VA_ARGS__)
#endif

// NOLINTEND(bugprone-macro-parentheses)

#endif // MLIR_BUILDERS_DETAIL_CHAIN_SETTERS_H
