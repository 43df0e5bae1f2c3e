// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What all generated builders have in common, and the macros that declare
// their setters.

#ifndef MLIR_BUILDERS_DETAIL_BUILDER_H
#define MLIR_BUILDERS_DETAIL_BUILDER_H

#include "mlir-builders/detail/AttributeArguments.h"
#include "mlir-builders/detail/From.h"
#include "mlir-builders/detail/Tentative.h"

#define MLIR_BUILDERS_DETAIL_SPREAD(...) __VA_ARGS__
#define MLIR_BUILDERS_DETAIL_ACCESS ::mlir::builders::detail::Access

#define MLIR_BUILDERS_DETAIL_APPLY(state, provides, function, arguments)       \
  if constexpr (!Editing && ((provides) & ~Missing) != 0)                      \
    Spec::template check<0, (provides) & ~Missing>();                          \
  ::mlir::builders::detail::function(                                          \
      MLIR_BUILDERS_DETAIL_ACCESS::fields(Spec::kInfo, state),                 \
      MLIR_BUILDERS_DETAIL_SPREAD arguments)

/// The three overloads of a setter. `provides` has the bits of the required
/// fields that it sets. On a variable it works in place, unless it must return
/// a new type; on a constant it copies; on a temporary it moves.
// NOLINTBEGIN(bugprone-macro-parentheses): these are declarations.
#define MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides, parameters,    \
                                    function, arguments)                       \
  attributes Next<provides> name parameters && {                               \
    MLIR_BUILDERS_DETAIL_APPLY(*this, provides, function, arguments);          \
    return {{MLIR_BUILDERS_DETAIL_ACCESS::move(*this)}};                       \
  }                                                                            \
  attributes Next<provides> name parameters const & {                          \
    auto copy = MLIR_BUILDERS_DETAIL_ACCESS::copy(*this);                      \
    MLIR_BUILDERS_DETAIL_APPLY(copy, provides, function, arguments);           \
    return {{MLIR_BUILDERS_DETAIL_ACCESS::move(copy)}};                        \
  }                                                                            \
  attributes Changed<provides> name parameters & {                             \
    if constexpr (Editing || (provides) == 0) {                                \
      MLIR_BUILDERS_DETAIL_APPLY(*this, provides, function, arguments);        \
      return static_cast<Next<0> &>(*this);                                    \
    } else {                                                                   \
      auto copy = MLIR_BUILDERS_DETAIL_ACCESS::copy(*this);                    \
      MLIR_BUILDERS_DETAIL_APPLY(copy, provides, function, arguments);         \
      return {{MLIR_BUILDERS_DETAIL_ACCESS::move(copy)}};                      \
    }                                                                          \
  }

/// Opens the body of the builder class template `Self`.
#define MLIR_BUILDERS_DETAIL_CLASS(Self)                                       \
private:                                                                       \
  template <::mlir::builders::detail::Mask Provides>                           \
  using Next = Self<Spec, Missing & ~Provides, Editing>;                       \
  template <::mlir::builders::detail::Mask Provides>                           \
  using Changed =                                                              \
      std::conditional_t<Editing || Provides == 0, Next<0> &, Next<Provides>>; \
                                                                               \
public:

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
                              (::mlir::builders::detail::Body body =           \
                                   ::mlir::builders::detail::EntryBlock()),    \
                              store, (slot, std::move(body)))

#define MLIR_BUILDERS_DETAIL_TYPED_REGION(attributes, name, provides, slot)    \
  MLIR_BUILDERS_DETAIL_SETTER(attributes, name, provides,                      \
                              (::mlir::builders::detail::Types argumentTypes,  \
                               ::mlir::builders::detail::BodyCallback body),   \
                              store, (slot, argumentTypes, std::move(body)))
// NOLINTEND(bugprone-macro-parentheses)

namespace mlir::builders::detail {

inline void setLocation(Fields fields, Location loc) {
  fields.header(kLocation) = toWord(loc.getAsOpaquePointer());
}

/// A null attribute removes the name.
inline void setDiscardable(Fields fields, StringRef name, Attribute attribute) {
  if (name.empty())
    return fields.fail("a discardable attribute needs a name");
  if (isOwnName(fields.info(), name))
    return fields.fail("'" + name +
                       "' is one of its own attributes, not a discardable one");
  NamedAttrList all(llvm::cast_if_present<DictionaryAttr>(
      fromWord<Attribute>(fields.header(kDiscardable))));
  if (attribute)
    all.set(StringAttr::get(fields.context(), name), attribute);
  else
    all.erase(name);
  fields.header(kDiscardable) = toWord(all.getDictionary(fields.context()));
}

/// Any range of named attributes, or a dictionary that may be null.
struct NamedAttributes : ListOf<NamedAttribute> {
  using ListOf::ListOf;
  NamedAttributes() = default;
  NamedAttributes(const DictionaryAttr &all)
      : ListOf(all ? ListOf(all) : ListOf()) {}
};

inline void setDiscardable(Fields fields, const NamedAttributes &attributes) {
  attributes.forEach([&](const NamedAttribute &attribute) {
    setDiscardable(fields, attribute.getName(), attribute.getValue());
  });
}

template <bool Editing, typename Range>
void setAll(Fields fields, Kind kind, Range all) {
  static_assert(Editing, "allOperands and allResultTypes keep the segments of "
                         "an existing op, so they need builders::from");
  replaceAll(fields, kind, all);
}

/// `Spec` is the generated description of the op. `Missing` has a bit for each
/// required field that is still to be set. `Editing` is true after `from`.
template <template <typename, Mask, bool> class Self, typename Spec,
          Mask Missing, bool Editing>
struct OpBuilderBase : State<Spec::kSize> {
  MLIR_BUILDERS_DETAIL_CLASS(Self)

  /// Inserts the op at the builder's insertion point, and returns it.
  typename Spec::Op build() && {
    return typename Spec::Op(detail::build(complete(*this)));
  }
  /// Inserts the op at the builder's insertion point, and returns it.
  typename Spec::Op build() const & { return OpBuilderBase(*this).build(); }

  /// Builds the op and verifies it in place. On failure, emits a diagnostic
  /// and leaves the IR as it was.
  auto tryBuild() const {
    auto state = Access::copy(*this);
    Operation *op = detail::tryBuild(complete(state));
    using Result = FailureOr<typename Spec::Op>;
    return op ? Result(typename Spec::Op(op)) : Result(failure());
  }

  /// Builds the op and tries to fold it, as `createOrFold` does. Returns a
  /// `Value`, or a vector of them unless the op has exactly one result.
  auto buildOrFold() const {
    auto state = Access::copy(*this);
    SmallVector<Value> results = detail::buildOrFold(complete(state));
    if constexpr (Spec::Op::template hasTrait<OpTrait::OneResult>())
      return results.front();
    else
      return results;
  }

  /// Builds the op at the rewriter's insertion point, and replaces `old` by it.
  typename Spec::Op buildAndReplace(RewriterBase &rewriter,
                                    Operation *old) const {
    auto state = Access::copy(*this);
    Fields fields = complete(state);
    fields.header(kBuilder) = toWord(static_cast<OpBuilder *>(&rewriter));
    Operation *op = detail::build(fields);
    if (op->getNumResults() != old->getNumResults()) {
      fields.fail("it has " + Twine(op->getNumResults()) +
                  " results, but the op to replace has " +
                  Twine(old->getNumResults()));
      reportFatal(fields);
    }
    rewriter.replaceOp(old, op);
    return typename Spec::Op(op);
  }

  /// Changes the op's location.
  MLIR_BUILDERS_DETAIL_SETTER(, loc, 0, (Location location), setLocation,
                              (location))

  /// Adds an attribute that is not one of the op's own. Null removes it.
  MLIR_BUILDERS_DETAIL_SETTER(, discardableAttr, 0,
                              (StringRef name, Attribute attribute),
                              setDiscardable, (name, attribute))

  /// Adds attributes that are not the op's own.
  MLIR_BUILDERS_DETAIL_SETTER(, discardableAttrs, 0,
                              (NamedAttributes attributes), setDiscardable,
                              (attributes))

  /// After `from`, replaces all operands, keeping the segments.
  MLIR_BUILDERS_DETAIL_SETTER(, allOperands, 0, (Values operands),
                              setAll<Editing>, (Kind::Operand, operands.get()))

  /// After `from`, replaces all result types, keeping the segments.
  MLIR_BUILDERS_DETAIL_SETTER(, allResultTypes, 0, (Types types),
                              setAll<Editing>, (Kind::Result, types.get()))

private:
  static Fields complete(State<Spec::kSize> &state) {
    if constexpr (Missing != 0)
      Spec::template check<Missing, 0>();
    Fields fields = Access::fields(Spec::kInfo, state);
    if constexpr (Editing)
      dropProvisional(fields);
    return fields;
  }
};

/// A generated header gives each of its ops a `Spec` here.
template <typename Op>
struct BuilderFor {
  using Spec = void;
};

template <typename Spec>
using HasOldOpReader = decltype(&Spec::readOld);

/// Reads `op` into `fields`, with nothing marked as provisional yet.
template <typename Spec>
void readOp(Fields fields, typename Spec::Op op) {
  readFields(fields, op);
  if constexpr (llvm::is_detected<HasOldOpReader, Spec>::value) {
    Draft draft(fields);
    if (!draft.hasFailed())
      Spec::readOld(draft, op);
  }
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_BUILDER_H
