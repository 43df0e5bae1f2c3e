// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What all generated builders have in common.

#ifndef MLIR_BUILDERS_DETAIL_BUILDER_H
#define MLIR_BUILDERS_DETAIL_BUILDER_H

#include "mlir-builders/detail/AttributeArguments.h"
#include "mlir-builders/detail/From.h"
#include "mlir-builders/detail/Setters.h"
#include "mlir-builders/detail/Tentative.h"

namespace mlir::builders::detail {

/// The name by which generated code, and so the macros, know this namespace.
namespace mb = ::mlir::builders::detail;

inline void setLocation(Fields fields, Location loc) {
  fields.header(kLocation) = toWord(loc.getAsOpaquePointer());
}

/// A null attribute removes the name.
MLIR_BUILDERS_LAZY void setDiscardable(Fields fields, StringRef name,
                                       Attribute attribute) {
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

struct DiscardableSink {
  MLIR_BUILDERS_LAZY void add(const NamedAttribute &attribute) const {
    setDiscardable(fields, attribute.getName(), attribute.getValue());
  }

  Fields fields;
};

/// Any range of named attributes, or a dictionary that may be null.
struct NamedAttributes : ListOf<NamedAttribute, DiscardableSink> {
  using ListOf::ListOf;
  NamedAttributes() = default;
  NamedAttributes(const DictionaryAttr &all)
      : ListOf(all ? ListOf(all) : ListOf()) {}
};

MLIR_BUILDERS_LAZY void setDiscardable(Fields fields,
                                       const NamedAttributes &attributes) {
  DiscardableSink sink{fields};
  attributes.feed(sink);
}

template <bool Editing, typename Range>
void setAll(Fields fields, Kind kind, Range all) {
  static_assert(Editing, "allOperands and allResultTypes keep the segments of "
                         "an existing op, so they need builders::from");
  replaceAll(fields, kind, all);
}

template <template <typename, Mask, bool> class Self, typename Spec,
          Mask Missing, bool Editing>
struct OpBuilderBase;

/// The builder on which a setter works: for a constant, a copy.
template <Mask Provides, template <typename, Mask, bool> class Self,
          typename Spec, Mask Missing, bool Editing>
Self<Spec, Missing & ~Provides, Editing>
successor(const OpBuilderBase<Self, Spec, Missing, Editing> &builder) {
  return {{copyState(builder)}};
}

/// For a variable it is the variable itself, if the type needn't change.
template <Mask Provides, template <typename, Mask, bool> class Self,
          typename Spec, Mask Missing, bool Editing,
          If<Editing || Provides == 0> = 0>
Self<Spec, Missing, Editing> &
successor(OpBuilderBase<Self, Spec, Missing, Editing> &builder) {
  return static_cast<Self<Spec, Missing, Editing> &>(builder);
}

/// `Spec` is the generated description of the op. `Missing` has a bit for each
/// required field that is still to be set. `Editing` is true after `from`.
template <template <typename, Mask, bool> class Self, typename Spec,
          Mask Missing, bool Editing>
struct OpBuilderBase : State<Spec::kSize> {
protected:
  using Base = OpBuilderBase;
  template <Mask Provides>
  using Next = Self<Spec, Missing & ~Provides, Editing>;
  template <Mask Provides>
  using Changed =
      std::conditional_t<Editing || Provides == 0, Next<0> &, Next<Provides>>;
  template <typename Parameter>
  using Takes = Parameter;

public:
  /// Inserts the op at the builder's insertion point, and returns it.
  typename Spec::Op build() && {
    return typename Spec::Op(detail::build(complete(*this)));
  }
  /// Inserts the op at the builder's insertion point, and returns it.
  typename Spec::Op build() const & { return OpBuilderBase(*this).build(); }

  /// Builds the op and verifies it in place. On failure, emits a diagnostic
  /// and leaves the IR as it was.
  auto tryBuild() const {
    auto state = copyState(*this);
    Operation *op = detail::tryBuild(complete(state));
    using Result = FailureOr<typename Spec::Op>;
    return op ? Result(typename Spec::Op(op)) : Result(failure());
  }

  /// Builds the op and tries to fold it, as `createOrFold` does. Returns a
  /// `Value`, or a vector of them unless the op has exactly one result.
  auto buildOrFold() const {
    auto state = copyState(*this);
    SmallVector<Value> results = detail::buildOrFold(complete(state));
    if constexpr (Spec::Op::template hasTrait<OpTrait::OneResult>())
      return results.front();
    else
      return results;
  }

  /// Builds the op at the rewriter's insertion point, and replaces `old` by it.
  typename Spec::Op buildAndReplace(RewriterBase &rewriter,
                                    Operation *old) const {
    auto state = copyState(*this);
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
    Fields fields = fieldsOf<Spec>(state);
    if constexpr (Editing)
      dropProvisional(fields);
    return fields;
  }
};

/// A generated header gives each of its ops a `Spec` here.
template <typename Op>
struct BuilderFor {
  static_assert(!std::is_same_v<Op, Op>,
                "the builder header for this op is missing: include its "
                "dialect's, such as \"mlir-builders/GPU.h\"");
  struct Spec;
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
