// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a setter does, and the macros that declare one. A dialect's header
// expands those thousands of times, so each function is one call with a deduced
// type: that is the cheapest both to parse and to instantiate.

#ifndef MLIR_BUILDERS_DETAIL_SETTERS_H
#define MLIR_BUILDERS_DETAIL_SETTERS_H

#include "mlir-builders/detail/Discardable.h"
#include "mlir-builders/detail/Handle.h"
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

template <template <typename, Mask, bool> class Self, typename Spec,
          Mask Missing, bool Editing>
struct OpBuilderBase;

/// What a setter does to a temporary. `Provides` has the bits of the required
/// fields that it sets.
template <Mask Provides, template <typename, Mask, bool> class Self,
          typename Spec, Mask Missing, bool Editing, typename... Arguments>
Self<Spec, Missing & ~Provides, Editing>
setAndMove(OpBuilderBase<Self, Spec, Missing, Editing> &builder,
           const Arguments &...arguments) {
  if constexpr ((Provides & ~Missing) != 0 && !Editing)
    Spec::template check<0, Provides & ~Missing>();
  detail::store(detail::fieldsOf(builder), arguments...);
  return {{Handle(detail::release(builder))}};
}

template <Mask Provides, template <typename, Mask, bool> class Self,
          typename Spec, Mask Missing, bool Editing, typename... Arguments>
Self<Spec, Missing & ~Provides, Editing>
setInCopy(const OpBuilderBase<Self, Spec, Missing, Editing> &builder,
          const Arguments &...arguments) {
  auto copy = builder;
  return detail::setAndMove<Provides>(copy, arguments...);
}

/// A variable changes in place, unless the setter must return a new type.
template <Mask Provides, template <typename, Mask, bool> class Self,
          typename Spec, Mask Missing, bool Editing, typename... Arguments>
std::conditional_t<Editing || Provides == 0, Self<Spec, Missing, Editing> &,
                   Self<Spec, Missing & ~Provides, Editing>>
setInVariable(OpBuilderBase<Self, Spec, Missing, Editing> &builder,
              const Arguments &...arguments) {
  if constexpr (Editing || Provides == 0) {
    detail::store(detail::fieldsOf(builder), arguments...);
    return static_cast<Self<Spec, Missing, Editing> &>(builder);
  } else {
    return detail::setInCopy<Provides>(builder, arguments...);
  }
}

} // namespace mlir::builders::detail

// NOLINTBEGIN(bugprone-macro-parentheses): these make declarations.

/// The three overloads of a setter: for a temporary, a constant and a variable.
/// `provides` has the bits of the required fields that it sets. `attributes` is
/// empty or [[deprecated]]. The rest are the arguments for `store`.
#define MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides, parameters,    \
                                    ...)                                       \
  attributes auto name parameters && {                                         \
    return mb::setAndMove<provides>(*this, __VA_ARGS__);                       \
  }                                                                            \
  attributes auto name parameters const & {                                    \
    return mb::setInCopy<provides>(*this, __VA_ARGS__);                        \
  }                                                                            \
  attributes decltype(auto) name parameters & {                                \
    return mb::setInVariable<provides>(*this, __VA_ARGS__);                    \
  }

// The setters of generated builders. What follows `provides` is the field's
// slot and the parameter's type.

#define MLIR_BUILDERS_DETAIL_FIELD(attributes, name, provides, slot, ...)      \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides, (__VA_ARGS__ value), \
                              slot##U, value)

#define MLIR_BUILDERS_DETAIL_FLAG(attributes, name, provides, slot, ...)       \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides,                      \
                              (__VA_ARGS__ value = true), slot##U, value)

#define MLIR_BUILDERS_DETAIL_PAIR(attributes, name, provides, slot, other,     \
                                  ...)                                         \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides, (__VA_ARGS__ list),  \
                              slot##U, other##U, list)

#define MLIR_BUILDERS_DETAIL_SYMBOL(attributes, name, provides, slot, other,   \
                                    attributeName, ...)                        \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides,                      \
                              (__VA_ARGS__ symbol), slot##U, other##U,         \
                              attributeName, symbol)

#define MLIR_BUILDERS_DETAIL_REGION(attributes, name, provides, slot)          \
  MLIR_BUILDERS_DETAIL_SETTER(                                                 \
      attributes, name, provides,                                              \
      (mb::Later<mb::Body, Spec> body = mb::EntryBlock()), slot##U, body)

#define MLIR_BUILDERS_DETAIL_TYPED_REGION(attributes, name, provides, slot)    \
  MLIR_BUILDERS_DETAIL_SETTER(                                                 \
      attributes, name, provides,                                              \
      (mb::Types argumentTypes, mb::BodyCallback body), slot##U,               \
      argumentTypes, body)

// NOLINTEND(bugprone-macro-parentheses)

#endif // MLIR_BUILDERS_DETAIL_SETTERS_H
