// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The functions that generated setters call. Each setter has three overloads,
// for a temporary, a variable and a const builder, and each overload is a
// single call to a function here. These pass their `arguments` to a `store`
// function from Arguments/, which is selected by the setter's parameter type
// and writes the field into the builder's state.

#ifndef MLIR_BUILDERS_DETAIL_CHAIN_SETTERS_H
#define MLIR_BUILDERS_DETAIL_CHAIN_SETTERS_H

#include "mlir-builders/detail/Arguments/Attributes.h"
#include "mlir-builders/detail/Arguments/Lists.h"
#include "mlir-builders/detail/Arguments/Parameters.h"
#include "mlir-builders/detail/Arguments/Properties.h"
#include "mlir-builders/detail/Arguments/Regions.h"
#include "mlir-builders/detail/Chain/Typestate.h"

namespace mlir::builders::detail {

/// A short alias for this namespace, which generated code uses.
namespace mb = ::mlir::builders::detail;

inline void store(State &state, Location loc) { state.loc = loc; }

inline void store(State &state, StringRef name, Attribute attribute) {
  setDiscardable(state, name, attribute);
}

/// A tag that selects the `store` for `allOperands` and `allResultTypes`.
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

/// A light header uses this placeholder for a setter's parameter type that it
/// can't declare. The full header specializes it, so the error below only
/// appears if the setter is called without the full header.
template <typename Setter>
struct InFullHeader {
  static_assert(!std::is_same_v<Setter, Setter>,
                "this setter takes a type that the light header doesn't "
                "declare: include the dialect's full header of builders");
  template <typename... Any>
  InFullHeader(const Any &...) {}
};

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

/// Sets a field of a temporary builder. Releases the builder's state and
/// returns it, for the next builder in the chain to own.
template <typename... Arguments>
State *setAndMove(Handle &builder, const Arguments &...arguments) {
  detail::store(stateOf(builder), arguments...);
  return release(builder);
}

/// Sets a field in a copy of `builder`. `Met` is the mask of the required
/// fields that this setter provides.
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

/// Sets a required field of a builder that is held in a variable. This normally
/// changes the builder's type, so it returns a modified copy. After `from` the
/// type stays the same, so it modifies the variable itself.
template <uint64_t Met, typename Builder, typename... Arguments>
decltype(auto) setInVariable(Builder &builder, const Arguments &...arguments) {
  if constexpr (std::is_same_v<Next<Builder, Met>, Builder>)
    return detail::setInPlace(builder, arguments...);
  else
    return detail::setInCopy<Met>(builder, arguments...);
}

MLIR_BUILDERS_DETAIL_END_INLINED

/// The return type of a deleted fallback overload. It only serves to make g++'s
/// error message show the setter's parameter type.
template <typename Parameter>
struct Takes;

} // namespace mlir::builders::detail

// NOLINTBEGIN(bugprone-macro-parentheses): this makes a declaration.

/// Declares a setter's fallback overload, which is chosen when no other
/// overload accepts the arguments, so that the mistake gives one short error.
/// It is `volatile` so that an overload with a default argument is the better
/// match.
///
/// With clang, the fallback is marked unavailable. g++ treats an unavailable
/// function as a hard error even in SFINAE, so there it is deleted instead, and
/// its return type shows the parameter type that is passed as `...`.
#if defined(__clang__)
#define MLIR_BUILDERS_DETAIL_OTHERWISE(name, message, ...)                     \
  __attribute__((unavailable(message))) Recovery(name)(...) const volatile;
#else
#define MLIR_BUILDERS_DETAIL_OTHERWISE(name, message, ...)                     \
  mb::Takes<__VA_ARGS__>(name)(...) const volatile = delete;
#endif

/// Declares the fallback overload in a builder that several ops share. The
/// error should still name the op. g++ prints the spec, which is enough. clang
/// prints only the message, so each op's spec declares its own fallbacks in a
/// struct `Misuses`, and the builder inherits them.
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
