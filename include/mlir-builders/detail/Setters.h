// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The macros that declare setters. A dialect's header expands them thousands
// of times, so they are written to be cheap to parse: each type that they name
// stays dependent until a builder is used.

#ifndef MLIR_BUILDERS_DETAIL_SETTERS_H
#define MLIR_BUILDERS_DETAIL_SETTERS_H

// NOLINTBEGIN(bugprone-macro-parentheses): these make declarations.

/// Opens the body of the builder class template `Self`.
#define MLIR_BUILDERS_DETAIL_CLASS(Self)                                       \
private:                                                                       \
  using Base = mb::OpBuilderBase<Self, Spec, Missing, Editing>;                \
                                                                               \
public:

/// The parameter type `...`, which is then not instantiated before it is used.
#define MLIR_BUILDERS_DETAIL_TAKES(...)                                        \
  typename Base::template Takes<__VA_ARGS__>

#define MLIR_BUILDERS_DETAIL_SPREAD(...) __VA_ARGS__

#define MLIR_BUILDERS_DETAIL_APPLY(state, provides, function, arguments)       \
  mb::function(mb::fieldsOf<Spec, provides & ~Missing, Editing>(state),        \
               MLIR_BUILDERS_DETAIL_SPREAD arguments)

/// The three overloads of a setter. `provides` has the bits of the required
/// fields that it sets. On a temporary it moves the state; on a constant it
/// copies; on a variable it works in place, unless it must return a new type.
#define MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides, parameters,    \
                                    function, arguments)                       \
  attributes typename Base::template Next<provides> name parameters && {       \
    MLIR_BUILDERS_DETAIL_APPLY(*this, provides, function, arguments);          \
    return {{mb::moveState(*this)}};                                           \
  }                                                                            \
  attributes typename Base::template Next<provides> name parameters const & {  \
    auto next = mb::successor<provides>(*this);                                \
    MLIR_BUILDERS_DETAIL_APPLY(next, provides, function, arguments);           \
    return next;                                                               \
  }                                                                            \
  attributes typename Base::template Changed<provides> name parameters & {     \
    decltype(auto) next = mb::successor<provides>(*this);                      \
    MLIR_BUILDERS_DETAIL_APPLY(next, provides, function, arguments);           \
    return next;                                                               \
  }

// The setters of generated builders. What follows `provides` is the field's
// slot and the parameter's type. `attributes` is empty or [[deprecated]].

#define MLIR_BUILDERS_DETAIL_FIELD(attributes, name, provides, slot, ...)      \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides, (__VA_ARGS__ value), \
                              store, (slot, value))

#define MLIR_BUILDERS_DETAIL_FLAG(attributes, name, provides, slot, ...)       \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides,                      \
                              (__VA_ARGS__ value = true), store,               \
                              (slot, value))

#define MLIR_BUILDERS_DETAIL_PAIR(attributes, name, provides, slot, other,     \
                                  ...)                                         \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides, (__VA_ARGS__ list),  \
                              store, (slot, other, list))

#define MLIR_BUILDERS_DETAIL_SYMBOL(attributes, name, provides, slot, other,   \
                                    attributeName, ...)                        \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides,                      \
                              (__VA_ARGS__ symbol), storeSymbol,               \
                              (slot, other, attributeName, symbol))

#define MLIR_BUILDERS_DETAIL_REGION(attributes, name, provides, slot)          \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides,                      \
                              (mb::Body body = mb::EntryBlock()), store,       \
                              (slot, body))

#define MLIR_BUILDERS_DETAIL_TYPED_REGION(attributes, name, provides, slot)    \
  MLIR_BUILDERS_DETAIL_SETTER(                                                 \
      attributes, name, provides,                                              \
      (mb::Types argumentTypes, mb::BodyCallback body), store,                 \
      (slot, argumentTypes, body))

// NOLINTEND(bugprone-macro-parentheses)

#endif // MLIR_BUILDERS_DETAIL_SETTERS_H
