// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters that process a list element by element:
// variadic-of-variadic operands, mixed lists of static and dynamic sizes, and
// discardable attributes. Values.h explains the scheme.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_LISTS_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_LISTS_H

#include "mlir-builders/detail/Arguments/Values.h"

namespace mlir::builders::detail {

/// A non-owning, type-erased view of a braced list of `Element`s, or of any
/// range whose elements convert to `Element`. `feed` calls `Sink::add` on each.
template <typename Element, typename Sink>
class ListOf {
public:
  ListOf() = default;
  ListOf(std::initializer_list<Element> list)
      : source(list.begin()), numBraced(list.size()) {}
  template <typename Range, If<kConverts<ElementOf<Range>, Element> &&
                               !kIsRangeProbe<Range>> = 0>
  ListOf(const Range &range) : source(&range), feedRange(&feedAll<Range>) {}

  /// A list of just `element`.
  template <typename T>
  static ListOf of(const T &element) {
    ListOf list;
    list.source = &element;
    list.feedRange = [](const void *only, Sink &sink) {
      sink.add(*static_cast<const T *>(only));
    };
    return list;
  }

  void feed(Sink &sink) const {
    if (feedRange)
      return feedRange(source, sink);
    for (size_t i = 0; i != numBraced; ++i)
      sink.add(static_cast<const Element *>(source)[i]);
  }

private:
  template <typename Range>
  static void feedAll(const void *range, Sink &sink) {
    for (const ElementOf<Range> &element : *static_cast<const Range *>(range))
      sink.add(element);
  }

  const void *source = nullptr;
  size_t numBraced = 0;
  void (*feedRange)(const void *, Sink &) = nullptr;
};

struct GroupSink {
  void add(const Values &group);

  SmallVector<Value> values;
  SmallVector<int32_t> sizes;
};

/// The groups of a variadic-of-variadic operand.
using Groups = ListOf<Values, GroupSink>;

void store(State &state, unsigned field, unsigned sizesField,
           const Groups &groups);

/// An element of a mixed list: a constant or a `Value`. An invalid argument
/// becomes a dynamic element with a null value, which fails the build.
struct StaticOrDynamic {
  template <typename U, If<kIsInteger<U>> = 0>
  StaticOrDynamic(U given) : constant(static_cast<int64_t>(given)) {}
  template <typename U, If<kConverts<U, Value>> = 0>
  StaticOrDynamic(U given) : value(given) {}
  template <typename U, If<std::is_base_of_v<Attribute, U>> = 0>
  StaticOrDynamic(U given) : constant(constantIn(given)) {}
  /// A dialect's own union, such as `LLVM::GEPArg`.
  template <typename Small, If<std::is_convertible_v<Small, int64_t>> = 0>
  StaticOrDynamic(const llvm::PointerUnion<Value, Small> &given)
      : value(llvm::dyn_cast_if_present<Value>(given)) {
    if (llvm::isa<Small>(given))
      constant = llvm::cast<Small>(given);
  }
  StaticOrDynamic(OpFoldResult given)
      : value(llvm::dyn_cast_if_present<Value>(given)) {
    if (!value)
      constant = constantIn(llvm::dyn_cast_if_present<Attribute>(given));
  }

  int64_t constant = ShapedType::kDynamic;
  Value value;

private:
  static int64_t constantIn(Attribute attribute);
};

struct MixedSink {
  void add(StaticOrDynamic element) {
    constants.push_back(element.constant);
    if (ShapedType::isDynamic(element.constant))
      values.push_back(element.value);
  }

  SmallVector<int64_t> constants;
  SmallVector<Value> values;
};

/// A mixed list, which is split into a static attribute and a variadic operand.
using Mixed = ListOf<StaticOrDynamic, MixedSink>;

void store(State &state, unsigned staticField, unsigned dynamicField,
           const Mixed &mixed);

struct DiscardableSink {
  void add(const NamedAttribute &attribute) const {
    setDiscardable(state, attribute.getName(), attribute.getValue());
  }

  State &state;
};

/// Any range of named attributes, or a dictionary that may be null.
struct NamedAttributes : ListOf<NamedAttribute, DiscardableSink> {
  using ListOf::ListOf;
  NamedAttributes() = default;
  NamedAttributes(const DictionaryAttr &all)
      : ListOf(all ? ListOf(all) : ListOf()) {}
};

inline void store(State &state, const NamedAttributes &attributes) {
  DiscardableSink sink{state};
  attributes.feed(sink);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_LISTS_H
