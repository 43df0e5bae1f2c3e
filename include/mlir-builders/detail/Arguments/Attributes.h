// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of attribute setters. Values.h explains the scheme.
//
// A setter accepts either the attribute or a plain C++ value, such as `32` for
// an `I64Attr`. Most of these templates therefore take the attribute's class
// (`Storage`), the type of the plain value (`Plain`), and a generated `Codec`
// whose `make` function creates the attribute from the value. In a light
// header, `Storage` and enums may be only forward-declared.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_ATTRIBUTES_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_ATTRIBUTES_H

#include "mlir-builders/detail/Arguments/Lists.h"
#include "mlir-builders/detail/Arguments/Numbers.h"

namespace mlir::builders::detail {

/// The base of a `Codec`. `NeedsDialect` says whether it makes an attribute of
/// the op's dialect.
template <bool NeedsDialect>
struct AttrCodec {
  static constexpr bool kNeedsDialect = NeedsDialect;
};

/// Whether a `T` is accepted as a plain value of type `Plain`. This is stricter
/// than implicit conversion, which would accept a pointer as a `bool` and a
/// `double` as an integer.
template <typename T, typename Plain>
inline constexpr bool kIsPlain =
    std::is_same_v<Plain, bool> ? std::is_same_v<T, bool>
    : std::is_integral_v<Plain> ? kIsInteger<T>
    : std::is_floating_point_v<Plain>
        ? kIsInteger<T> || std::is_floating_point_v<T>
        : kConverts<T, Plain>;
/// A single number converts to a list only if it has the exact element type.
/// Otherwise the `ArrayRef` would point to a destroyed temporary.
template <typename T, typename Element>
inline constexpr bool kIsPlain<T, ArrayRef<Element>> =
    std::is_arithmetic_v<T> ? std::is_same_v<T, Element>
                            : kConverts<T, ArrayRef<Element>>;

/// The `Braced` type of a parameter that accepts no list. No argument converts
/// to it.
struct NoElement {};

template <typename T, typename Storage, typename = void>
struct ConvertsToAttr : std::false_type {};
template <typename T, typename Storage>
struct ConvertsToAttr<T, Storage, std::void_t<decltype(sizeof(Storage))>>
    : std::is_convertible<T &, Storage> {};

/// Whether a `T` converts to `Storage`, which may be incomplete. The compiler
/// caches the answer. It remains correct if `Storage` is defined later, because
/// a type that converts to a class is only usable after that class's
/// definition.
template <typename T, typename Storage>
inline constexpr bool kIsAttr = ConvertsToAttr<T, Storage>::value;

/// The base of the attribute parameters. It accepts the attribute itself, or
/// `std::nullopt` to unset the field.
///
/// A constructor hides an inherited one with the same parameter list, even if
/// their constraints differ. That is why each derived class takes its `T` in a
/// different way: by value, by const reference or by forwarding reference.
template <typename Storage>
class AttrObject {
public:
  using Class = Storage;
  /// The element type of a braced list that is passed for this parameter.
  using Braced = NoElement;

  AttrObject() = default;
  AttrObject(std::nullopt_t) {}
  template <typename T, If<kIsAttr<T, Storage>> = 0>
  AttrObject(T given) : attr(convert(given)) {}
  template <typename T, If<kIsAttr<T, Storage>> = 0>
  AttrObject(std::optional<T> given)
      : attr(given ? convert(*given) : Attribute()) {}

  static constexpr bool kNeedsDialect = false;
  bool isPlain() const { return false; }
  Attribute getObject() const { return attr; }
  Attribute get(Builder &, Problem &) const { return attr; }

private:
  template <typename T>
  static Attribute convert(T given) {
    // Converting to an interface involves a lookup, which crashes on null.
    if constexpr (std::is_base_of_v<Attribute, T>)
      return given;
    else
      return Storage(given);
  }

  Attribute attr;
};

/// The element type of an `ArrayRef`.
template <typename T>
struct BracedElement {
  using Type = NoElement;
};
template <typename T>
struct BracedElement<ArrayRef<T>> {
  using Type = T;
};

/// Accepts an attribute, or the plain value that it wraps.
template <typename Storage, typename Plain, typename Codec>
class AttrOrValue : public AttrObject<Storage> {
  using Object = AttrObject<Storage>;
  template <typename T>
  static constexpr bool kTakes = kIsPlain<T, Plain> && !kIsAttr<T, Storage>;

public:
  using Braced = typename BracedElement<Plain>::Type;

  using Object::Object;
  AttrOrValue() = default;
  AttrOrValue(std::initializer_list<Braced> list) {
    plain.emplace(list.begin(), list.end());
  }
  template <typename T, If<kTakes<T>> = 0>
  AttrOrValue(const T &given) {
    set(given);
  }
  template <typename T, If<kTakes<T>> = 0>
  AttrOrValue(const std::optional<T> &given) {
    if (given)
      set(*given);
  }

  static constexpr bool kNeedsDialect = Codec::kNeedsDialect;
  bool isPlain() const { return static_cast<bool>(plain); }
  Attribute get(Builder &builder, Problem &problem) const {
    if (!plain)
      return Object::get(builder, problem);
    if (fit == Fit::None) {
      problem = kIsInteger<Plain> ? kTooWide : kOutOfRange;
      return {};
    }
    Attribute made = Codec::make(builder, *plain);
    if constexpr (kIsInteger<Plain>) {
      if (fit == Fit::Bits && !isSignless(made, 8 * sizeof(Plain)))
        problem = kOutOfRange;
    } else if constexpr (std::is_floating_point_v<Plain>) {
      if (overflowed(made, *plain))
        problem = kOutOfRange;
    }
    return made;
  }
  const Plain &getPlain() const { return *plain; }

private:
  template <typename T>
  void set(const T &given) {
    // A null Type or StringAttr means "unset", as a null attribute does.
    if constexpr (std::is_base_of_v<Type, T> ||
                  std::is_base_of_v<Attribute, T> ||
                  std::is_base_of_v<OpState, T> || std::is_same_v<T, AffineMap>)
      if (!T(given))
        return;
    plain.emplace(static_cast<Plain>(given));
    fit = fitsOdsType<Codec>(given) ? fitOf<Plain>(given) : Fit::None;
  }

  std::optional<Plain> plain;
  Fit fit = Fit::Exact;
};

/// Accepts an attribute, or a list of `Element`s.
template <typename Storage, typename Element, typename Sink>
class AttrOrListBase : public AttrObject<Storage> {
  using Object = AttrObject<Storage>;
  template <typename T>
  static constexpr bool kTakes =
      kConverts<T, ListOf<Element, Sink>> && !kIsAttr<T, Storage>;

public:
  using Braced = Element;

  using Object::Object;
  AttrOrListBase() : hasList(true) {}
  AttrOrListBase(std::initializer_list<Element> given)
      : list(given), hasList(true) {}
  template <typename T, If<kTakes<T>> = 0>
  AttrOrListBase(const T &given) : list(given), hasList(true) {}
  template <typename T, If<kTakes<T>> = 0>
  AttrOrListBase(const std::optional<T> &given) : hasList(given) {
    if (given)
      list = List(*given);
  }

  bool isPlain() const { return hasList; }

protected:
  using List = ListOf<Element, Sink>;

  List list;
  bool hasList = false;
};

/// An element of a list of numbers. It records whether the argument fits a `T`.
template <typename T>
struct Number {
  template <typename U, If<kIsPlain<U, T>> = 0>
  Number(U given)
      : value(static_cast<T>(given)), fits(fitOf<T>(given) != Fit::None) {}

  T value;
  bool fits;
};

template <typename T>
struct NumberSink {
  void add(Number<T> number) {
    numbers.push_back(number.value);
    if (!number.fits)
      problem = kIsInteger<T> ? kTooWide : kOutOfRange;
  }

  Problem &problem;
  SmallVector<T> numbers = {};
};

/// Accepts an attribute that holds a list of numbers, or the numbers
/// themselves.
template <typename Storage, typename Plain, typename Codec,
          bool EmptyIsUnset = false>
class AttrOrNumbers
    : public AttrOrListBase<Storage, Number<Plain>, NumberSink<Plain>> {
  using Base = AttrOrListBase<Storage, Number<Plain>, NumberSink<Plain>>;

public:
  using Base::Base;
  AttrOrNumbers() = default;
  template <typename T, If<kIsPlain<std::decay_t<T>, Plain>> = 0>
  AttrOrNumbers(T &&given) {
    this->list = Base::List::of(given);
  }

  static constexpr bool kNeedsDialect = Codec::kNeedsDialect;
  Attribute get(Builder &builder, Problem &problem) const {
    if (!this->hasList)
      return Base::get(builder, problem);
    NumberSink<Plain> sink{problem};
    this->list.feed(sink);
    if (EmptyIsUnset && sink.numbers.empty())
      return {};
    return Codec::make(builder, ArrayRef<Plain>(sink.numbers));
  }
};

/// Whether two elements of a list are known to give the same attribute.
template <typename Element>
bool isRepetition(const Element &, const Element &) {
  return false;
}
template <typename Storage, typename Plain, typename Codec,
          If<std::is_enum_v<Plain> || std::is_same_v<Plain, AffineMap>> = 0>
bool isRepetition(const AttrOrValue<Storage, Plain, Codec> &first,
                  const AttrOrValue<Storage, Plain, Codec> &second) {
  return first.isPlain() && second.isPlain() &&
         first.getPlain() == second.getPlain();
}

template <typename Element>
struct AttributeSink {
  void add(const Element &element) {
    // Uniquing an attribute is slow, and lists of indexing maps or iterator
    // types mostly repeat one element.
    attributes.push_back(isRepetition(previous, element)
                             ? attributes.back()
                             : element.get(builder, problem));
    previous = element;
    if (!attributes.back() && !problem)
      problem = "has a null element";
  }

  Builder &builder;
  Problem &problem;
  SmallVector<Attribute> attributes = {};
  Element previous = {};
};

/// Accepts an `ArrayAttr`, or a list of anything that `Element` accepts.
template <typename Element, bool EmptyIsUnset = false>
class AttrOrList
    : public AttrOrListBase<ArrayAttr, Element, AttributeSink<Element>> {
  using Base = AttrOrListBase<ArrayAttr, Element, AttributeSink<Element>>;

public:
  using Base::Base;

  static constexpr bool kNeedsDialect = Element::kNeedsDialect;
  Attribute get(Builder &builder, Problem &problem) const {
    if (!this->hasList)
      return Base::get(builder, problem);
    AttributeSink<Element> sink{builder, problem};
    this->list.feed(sink);
    if (problem || (EmptyIsUnset && sink.attributes.empty()))
      return {};
    return ArrayAttr::get(builder.getContext(), sink.attributes);
  }
};

/// Accepts a `UnitAttr`, or a `bool` that says whether the op has it.
struct Flag : AttrObject<UnitAttr> {
  using AttrObject::AttrObject;
  template <typename T, If<std::is_same_v<T, bool>> = 0>
  Flag(const T &wanted) : wanted(wanted) {}

  bool isPlain() const { return wanted; }
  Attribute get(Builder &builder, Problem &problem) const {
    return wanted ? builder.getUnitAttr() : AttrObject::get(builder, problem);
  }

  bool wanted = false;
};

/// Whether converting a `T` to a `Plain` is a weak match: an integer to a
/// float, or a number to a list of one element.
template <typename T, typename Plain>
inline constexpr bool kIsLastResort =
    kIsInteger<T> && std::is_floating_point_v<Plain>;
template <typename T, typename Element>
inline constexpr bool kIsLastResort<T, ArrayRef<Element>> =
    std::is_arithmetic_v<T>;

template <typename T>
struct LessOptional {
  using Type = T;
};
template <typename T>
struct LessOptional<std::optional<T>> : LessOptional<T> {};

/// Implements `AlsoTakesHint`: accepts everything that the parameter type
/// `Earlier` accepts, and also a `Plain`. If an argument matches both, `Plain`
/// is preferred unless it is a weak match. A braced list goes to `Earlier` if
/// that accepts lists.
template <typename Earlier, typename Plain, typename Codec>
class OrAlso {
  using Later = AttrOrValue<typename Earlier::Class, Plain, Codec>;
  template <typename T>
  static constexpr bool kIsEarlier = std::is_convertible_v<const T &, Earlier>;
  template <typename T>
  static constexpr bool kIsLater =
      std::is_convertible_v<const T &, Later> &&
      !(kIsEarlier<T> && kIsLastResort<typename LessOptional<T>::Type, Plain>);
  static constexpr bool kEarlierIsList =
      !std::is_same_v<typename Earlier::Braced, NoElement>;

public:
  using Class = typename Earlier::Class;
  using Braced =
      typename std::conditional_t<kEarlierIsList, Earlier, Later>::Braced;

  OrAlso() = default;
  OrAlso(std::initializer_list<Braced> list) : isLater(!kEarlierIsList) {
    if constexpr (kEarlierIsList)
      earlier = Earlier(list);
    else
      later = Later(list);
  }
  template <typename T, If<kIsEarlier<T> || kIsLater<T>> = 0>
  OrAlso(const T &given) : isLater(kIsLater<T>) {
    if constexpr (kIsLater<T>)
      later = Later(given);
    else
      earlier = Earlier(given);
  }

  static constexpr bool kNeedsDialect =
      Earlier::kNeedsDialect || Later::kNeedsDialect;
  bool isPlain() const { return isLater ? later.isPlain() : earlier.isPlain(); }
  Attribute getObject() const {
    return isLater ? later.getObject() : earlier.getObject();
  }
  Attribute get(Builder &builder, Problem &problem) const {
    return isLater ? later.get(builder, problem)
                   : earlier.get(builder, problem);
  }

private:
  Earlier earlier = {};
  Later later;
  bool isLater = false;
};

/// A one-dimensional tensor of `numbers`.
template <typename T>
DenseElementsAttr denseList(Type elementType, ArrayRef<T> numbers) {
  auto size = static_cast<int64_t>(numbers.size());
  return DenseElementsAttr::get(RankedTensorType::get({size}, elementType),
                                numbers);
}

/// The name of a symbol: a string, or the op that defines it.
struct SymbolName {
  template <typename T, If<kConverts<T, StringRef>> = 0>
  SymbolName(const T &given) : name(given) {}
  template <typename T, If<std::is_base_of_v<OpState, T>> = 0, typename = void>
  SymbolName(T op) : definition(op.getOperation()) {
    if (auto attr = definition->getAttrOfType<StringAttr>("sym_name"))
      name = attr.getValue();
  }

  StringRef name;
  Operation *definition = nullptr;
};

/// Accepts an op of class `Op`, which may be incomplete in a light header.
template <typename Op>
struct OpOf {
  template <typename T, If<std::is_same_v<T, Op>> = 0>
  OpOf(T given) : op(given) {}

  Operation *op;
};

template <typename Argument>
LLVM_ATTRIBUTE_NOINLINE void storePlain(State &state, unsigned field,
                                        const Argument &given) {
  // Creating an attribute of a dialect that isn't loaded would crash.
  if constexpr (Argument::kNeedsDialect)
    if (!checkDialectIsLoaded(state))
      return;
  Problem problem = nullptr;
  state.slot(field) = toWord(given.get(*state.builder, problem));
  if (problem)
    fail(state, field, problem);
}

/// Stores an attribute argument. This is inlined so that the compiler can
/// resolve the branch at each call site.
template <typename Argument, typename = decltype(Argument::kNeedsDialect)>
inline void store(State &state, unsigned field, const Argument &given) {
  if (given.isPlain())
    storePlain(state, field, given);
  else
    state.slot(field) = toWord(given.getObject());
}

/// Implements `SymbolAttrHint`: if the symbol was given as the op that defines
/// it, also copies that op's attribute `attributeName` to the field `other`.
template <typename Storage, typename Codec>
void store(State &state, unsigned field, unsigned other,
           StringRef attributeName,
           const AttrOrValue<Storage, SymbolName, Codec> &given) {
  store(state, field, given);
  if (given.isPlain() && given.getPlain().definition)
    state.slot(other) =
        toWord(given.getPlain().definition->getAttr(attributeName));
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_ATTRIBUTES_H
