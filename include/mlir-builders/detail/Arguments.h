// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters for operands, result types and
// successors. Each setter has one parameter type, whose constructors say what
// it accepts, so braces and zeros never meet competing overloads. A parameter
// only refers to what it was given: `store` copies that into the builder.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_H

#include "mlir-builders/detail/State.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"

#include <initializer_list>

namespace mlir::builders::detail {

template <bool Condition>
using If = std::enable_if_t<Condition, int>;

/// Not `const T &`, since an op converts to its result only when not const.
template <typename T, typename To>
inline constexpr bool kConverts = std::is_convertible_v<T &, To>;

template <typename T>
inline constexpr bool kIsInteger =
    std::is_integral_v<T> && !std::is_same_v<T, bool>;

/// The type of the elements of a range.
template <typename Range>
using ElementOf =
    std::decay_t<decltype(*llvm::adl_begin(std::declval<const Range &>()))>;

/// MLIR's ranges convert themselves to whatever accepts an `iterator_range` of
/// their iterators. A parameter that did would make each of them ambiguous.
template <typename T, typename = void>
inline constexpr bool kIsRangeProbe = false;
template <typename Iterator>
inline constexpr bool
    kIsRangeProbe<llvm::iterator_range<Iterator>,
                  std::void_t<decltype(std::declval<Iterator>().getIndex())>> =
        true;

inline void store(Fields fields, unsigned field, Value value) {
  fields.slot(field) = toWord(value);
}
inline void store(Fields fields, unsigned field, Type type) {
  fields.slot(field) = toWord(type);
}
inline void store(Fields fields, unsigned field, Block *block) {
  fields.slot(field) = toWord(block);
}
MLIR_BUILDERS_LAZY void store(Fields fields, unsigned field,
                              const Later<BlockRange, Lazy> &blocks) {
  fields.setList(field, blocks);
}

/// A `Value` or a `Type` that may be absent.
template <typename T>
struct Maybe {
  Maybe() = default;
  Maybe(std::nullopt_t) {}
  template <typename U, If<kConverts<U, T>> = 0>
  Maybe(U given) : value(given) {}
  template <typename U, If<kConverts<U, T>> = 0>
  Maybe(std::optional<U> given) : value(given ? T(*given) : T()) {}

  T value;
};

using MaybeValue = Maybe<Value>;
using MaybeType = Maybe<Type>;

template <typename T>
void store(Fields fields, unsigned field, Maybe<T> given) {
  store(fields, field, given.value);
}

/// Any number of `Value`s or `Type`s.
template <typename T, typename Range>
class Many {
  template <int>
  struct Never {};
  template <typename Source, int Distinct>
  using IfValues =
      std::conditional_t<std::is_same_v<T, Value>, Source, Never<Distinct>>;

public:
  Many() = default;
  Many(std::nullopt_t) : shape(Shape::OneOrUnset) {}
  Many(std::initializer_list<T> list) : Many(list.begin(), list.size()) {}
  template <typename U, If<kConverts<U, T>> = 0>
  Many(U given) : one(given), shape(Shape::OneOrUnset) {}
  template <typename U, If<!kConverts<U, T> && kConverts<const U, Range>> = 0>
  Many(const U &given) {
    if constexpr (std::is_base_of_v<SmallVectorImpl<T>, U> ||
                  std::is_same_v<ArrayRef<T>, U>)
      *this = Many(given.data(), given.size());
    else
      *this = Many(Range(given));
  }
  /// Not templates, so that these win over the ranges' own conversions.
  Many(Range given)
      : base(given.getBase().getOpaqueValue()), size(given.size()),
        shape(Shape::Other) {}
  Many(IfValues<OperandRange, 0> given) : Many(Range(given)) {}
  Many(IfValues<ResultRange, 1> given) : Many(Range(given)) {}

  bool isUnset() const { return shape == Shape::OneOrUnset && !one; }
  Range get() const {
    return shape == Shape::Other ? asRange(base, size) : Range(asArray());
  }

  /// Inlined, all but one of the branches fall away.
  inline void storeIn(Fields fields, unsigned field) const {
    if (shape == Shape::Array)
      fields.setList(field, ArrayRef<T>(static_cast<const T *>(base), size));
    else if (shape == Shape::Other)
      storeRange(fields, field, base, size);
    else
      fields.setListOfOne(field, toWord(one));
  }

  LLVM_ATTRIBUTE_NOINLINE void appendTo(SmallVectorImpl<T> &out) const {
    if (shape == Shape::Other)
      for (size_t i = 0; i != size; ++i)
        out.push_back(asRange(base, size)[i]);
    else
      for (T element : asArray())
        out.push_back(element);
  }

private:
  enum class Shape : uint8_t { OneOrUnset, Array, Other };

  Many(const T *array, size_t size) : base(array), size(size) {}

  static Range asRange(const void *base, size_t size) {
    using Base = std::decay_t<decltype(std::declval<Range>().getBase())>;
    return Range(Base::getFromOpaqueValue(const_cast<void *>(base)), size);
  }
  ArrayRef<T> asArray() const {
    return one ? ArrayRef<T>(one)
               : ArrayRef<T>(static_cast<const T *>(base), size);
  }

  LLVM_ATTRIBUTE_NOINLINE static void
  storeRange(Fields fields, unsigned field, const void *base, size_t size) {
    fields.setList(field, asRange(base, size));
  }

  /// An array, or the base of a `Range`. Making the `Range` itself would add to
  /// what the compiler has to fold at each call.
  const void *base = nullptr;
  size_t size = 0;
  T one;
  Shape shape = Shape::Array;
};

using Values = Many<Value, ValueRange>;
using Types = Many<Type, TypeRange>;

template <typename T, typename Range>
inline void store(Fields fields, unsigned field, const Many<T, Range> &given) {
  given.storeIn(fields, field);
}

/// An operand that may be given as an integer, to be made a constant.
struct ValueOrInteger {
  template <typename U, If<kConverts<U, Value>> = 0>
  ValueOrInteger(U given) : value(given) {}
  template <typename U, If<kIsInteger<U>> = 0>
  ValueOrInteger(U given)
      : integer(static_cast<int64_t>(given)), isInteger(true) {}

  Value value;
  int64_t integer = 0;
  bool isInteger = false;
};

inline void store(Fields fields, unsigned field, ValueOrInteger given) {
  fields.slot(field) =
      given.isInteger
          ? toWord(fields.builder().getIndexAttr(given.integer)) | kInteger
          : toWord(given.value);
}

/// An optional result whose type `Codec` can make: a type, or whether to have
/// the result.
template <typename Codec>
struct TypeOrFlag : Maybe<Type> {
  using Maybe::Maybe;
  TypeOrFlag() = default;
  template <typename U, If<std::is_same_v<U, bool>> = 0>
  TypeOrFlag(const U &wanted) : wanted(wanted) {}

  bool wanted = false;
};

template <typename Codec>
void store(Fields fields, unsigned field, TypeOrFlag<Codec> given) {
  if (!given.wanted)
    store(fields, field, given.value);
  else if (fields.lookUpName())
    store(fields, field, Codec::make(fields.builder()));
}

/// A braced list of `Element`s, or any range of what converts to them. A `Sink`
/// can `add` an element.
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

template <typename Lazy>
struct GroupSink {
  void add(const Later<Values, Lazy> &group) {
    size_t before = values.size();
    group.appendTo(values);
    sizes.push_back(static_cast<int32_t>(values.size() - before));
  }

  SmallVector<Later<Value, Lazy>> values;
  SmallVector<Later<int32_t, Lazy>> sizes;
};

/// The groups of a variadic-of-variadic operand.
using Groups = ListOf<Values, GroupSink<void>>;

template <typename Lazy>
LLVM_ATTRIBUTE_NOINLINE void
store(Fields fields, unsigned field, unsigned sizesField,
      const ListOf<Values, GroupSink<Lazy>> &groups) {
  GroupSink<Lazy> sink;
  groups.feed(sink);
  fields.setList(field, ArrayRef<Value>(sink.values));
  fields.slot(sizesField) =
      toWord(DenseI32ArrayAttr::get(fields.context(), sink.sizes));
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_H
