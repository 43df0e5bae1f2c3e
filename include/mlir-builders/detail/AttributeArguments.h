// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters for attributes and properties. Each takes
// a generated codec, which names the attribute class (`Storage`) and the plain
// C++ value (`Plain`), and can `make` the one from the other.

#ifndef MLIR_BUILDERS_DETAIL_ATTRIBUTEARGUMENTS_H
#define MLIR_BUILDERS_DETAIL_ATTRIBUTEARGUMENTS_H

#include "mlir-builders/detail/Arguments.h"

#include <cstring>

namespace mlir::builders::detail {

/// Whether a `T` may stand for a `Plain`. It is stricter than C++, which would
/// take a pointer for a `bool` and a `double` for an integer.
template <typename T, typename Plain>
inline constexpr bool kIsPlain =
    std::is_same_v<Plain, bool> ? std::is_same_v<T, bool>
    : std::is_integral_v<Plain> ? kIsInteger<T>
    : std::is_floating_point_v<Plain>
        ? kIsInteger<T> || std::is_floating_point_v<T>
        : kConverts<T, Plain>;

/// What every attribute parameter accepts: the attribute itself, or nothing.
/// A constructor hides an inherited one with the same parameter, whatever its
/// constraints, so each level below takes its `T` in another way.
template <typename Storage>
class AttrObject {
public:
  AttrObject() = default;
  AttrObject(std::nullopt_t) {}
  template <typename T, If<kConverts<T, Storage>> = 0>
  AttrObject(T given) : attr(convert(given)) {}
  template <typename T, If<kConverts<T, Storage>> = 0>
  AttrObject(std::optional<T> given)
      : attr(given ? convert(*given) : Attribute()) {}

  static constexpr bool kNeedsDialect = false;
  bool isPlain() const { return false; }
  Attribute get(Builder &) const { return attr; }

private:
  template <typename T>
  static Attribute convert(T given) {
    // Converting to an interface would look it up, and not survive a null.
    if constexpr (std::is_base_of_v<Attribute, T>)
      return given;
    else
      return Storage(given);
  }

  Attribute attr;
};

/// The element type of an `ArrayRef`, and a type that nobody has otherwise.
template <typename T>
struct BracedElement {
  struct Type {};
};
template <typename T>
struct BracedElement<ArrayRef<T>> {
  using Type = T;
};

/// An attribute, or the one plain value that it wraps.
template <typename Codec>
class AttrOrValue : public AttrObject<typename Codec::Storage> {
  using Object = AttrObject<typename Codec::Storage>;
  using Plain = typename Codec::Plain;
  template <typename T>
  static constexpr bool kTakes =
      kIsPlain<T, Plain> && !kConverts<T, typename Codec::Storage>;

public:
  using Object::Object;
  AttrOrValue() = default;
  AttrOrValue(std::initializer_list<typename BracedElement<Plain>::Type> list)
      : plain(std::in_place, list.begin(), list.end()) {}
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
  bool isPlain() const { return plain.has_value(); }
  Attribute get(Builder &builder) const {
    return plain ? Attribute(Codec::make(builder, *plain))
                 : Object::get(builder);
  }
  const std::optional<Plain> &getPlain() const { return plain; }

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
  }

  std::optional<Plain> plain;
};

/// An attribute, or a plain list of `Element`s.
template <typename Storage, typename Element, typename Sink>
class AttrOrListBase : public AttrObject<Storage> {
  using Object = AttrObject<Storage>;
  template <typename T>
  static constexpr bool kTakes =
      kConverts<T, ListOf<Element, Sink>> && !kConverts<T, Storage>;

public:
  using Object::Object;
  AttrOrListBase() : list(std::in_place) {}
  AttrOrListBase(std::initializer_list<Element> given) : list(given) {}
  template <typename T, If<kTakes<T>> = 0>
  AttrOrListBase(const T &given) : list(std::in_place, given) {}
  template <typename T, If<kTakes<T>> = 0>
  AttrOrListBase(const std::optional<T> &given) {
    if (given)
      list.emplace(*given);
  }

  bool isPlain() const { return list.has_value(); }

protected:
  std::optional<ListOf<Element, Sink>> list;
};

/// A number in a plain list, given as any type that may stand for a `T`.
template <typename T>
struct Number {
  template <typename U, If<kIsPlain<U, T>> = 0>
  Number(U given) : value(static_cast<T>(given)) {}

  T value;
};

template <typename T>
struct NumberSink {
  void add(Number<T> number) { numbers.push_back(number.value); }

  SmallVector<T> numbers;
};

/// An attribute that holds numbers, or those numbers.
template <typename Codec, bool EmptyIsUnset = false,
          typename Plain = typename Codec::Plain>
class AttrOrNumbers : public AttrOrListBase<typename Codec::Storage,
                                            Number<Plain>, NumberSink<Plain>> {
  using Base =
      AttrOrListBase<typename Codec::Storage, Number<Plain>, NumberSink<Plain>>;

public:
  using Base::Base;
  AttrOrNumbers() = default;
  template <typename T, If<kIsPlain<std::decay_t<T>, Plain>> = 0>
  AttrOrNumbers(T &&given) : only(static_cast<Plain>(given)), hasOnly(true) {}

  static constexpr bool kNeedsDialect = Codec::kNeedsDialect;
  LLVM_ATTRIBUTE_NOINLINE Attribute get(Builder &builder) const {
    if (!this->list)
      return Base::get(builder);
    NumberSink<Plain> sink;
    if (hasOnly)
      sink.add(only);
    this->list->feed(sink);
    if (EmptyIsUnset && sink.numbers.empty())
      return {};
    return Codec::make(builder, ArrayRef<Plain>(sink.numbers));
  }

private:
  Plain only{};
  bool hasOnly = false;
};

template <typename Element>
struct AttributeSink {
  void add(const Element &element) {
    attributes.push_back(element.get(builder));
    isValid &= static_cast<bool>(attributes.back());
  }

  Builder &builder;
  SmallVector<Attribute> attributes = {};
  bool isValid = true;
};

/// An `ArrayAttr`, or a list of whatever the parameter type `Element` accepts.
template <typename Element, bool EmptyIsUnset = false>
class AttrOrList
    : public AttrOrListBase<ArrayAttr, Element, AttributeSink<Element>> {
  using Base = AttrOrListBase<ArrayAttr, Element, AttributeSink<Element>>;

public:
  using Base::Base;

  static constexpr bool kNeedsDialect = Element::kNeedsDialect;
  /// Returns null, with `isValid` cleared, if an element is null.
  Attribute get(Builder &builder, bool *isValid = nullptr) const {
    return this->list ? makeArray(builder, isValid) : Base::get(builder);
  }

private:
  LLVM_ATTRIBUTE_NOINLINE Attribute makeArray(Builder &builder,
                                              bool *isValid) const {
    AttributeSink<Element> sink{builder};
    this->list->feed(sink);
    if (isValid)
      *isValid = sink.isValid;
    if (!sink.isValid || (EmptyIsUnset && sink.attributes.empty()))
      return {};
    return ArrayAttr::get(builder.getContext(), sink.attributes);
  }
};

/// A unit attribute, or whether to have it.
struct Flag : AttrObject<UnitAttr> {
  using AttrObject::AttrObject;
  template <typename T, If<std::is_same_v<T, bool>> = 0>
  Flag(const T &wanted) : wanted(wanted) {}

  Attribute get(Builder &builder) const {
    return wanted ? builder.getUnitAttr() : AttrObject::get(builder);
  }

  bool wanted = false;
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

/// Making an attribute of an unloaded dialect would crash, so this fails first.
template <typename Argument>
bool canMake(Fields fields, const Argument &given) {
  if (!Argument::kNeedsDialect || !given.isPlain() || fields.lookUpOp())
    return true;
  fields.failAsUnloaded();
  return false;
}

template <typename Argument, typename = decltype(Argument::kNeedsDialect)>
void store(Fields fields, unsigned field, const Argument &given) {
  if (canMake(fields, given))
    fields.slot(field) = toWord(given.get(fields.builder()));
}

template <typename Element, bool EmptyIsUnset>
void store(Fields fields, unsigned field,
           const AttrOrList<Element, EmptyIsUnset> &given) {
  bool isValid = true;
  if (canMake(fields, given))
    fields.slot(field) = toWord(given.get(fields.builder(), &isValid));
  if (!isValid)
    fields.fail(field, "has a null element");
}

/// Also copies an attribute of the op that defines the symbol, if it was given.
template <typename Codec>
void storeSymbol(Fields fields, unsigned field, unsigned other,
                 StringRef attributeName, const AttrOrValue<Codec> &given) {
  store(fields, field, given);
  if (given.isPlain() && given.getPlain()->definition)
    fields.slot(other) =
        toWord(given.getPlain()->definition->getAttr(attributeName));
}

/// The value of a native property. Its codec can `assign` it to its `Storage`.
template <typename Codec>
struct Property {
  using Plain = typename Codec::Plain;

  Property() {
    if constexpr (std::is_default_constructible_v<Plain>)
      plain.emplace();
  }
  Property(std::nullopt_t none) {
    if constexpr (kConverts<std::nullopt_t, Plain>)
      plain.emplace(none);
  }
  Property(std::initializer_list<typename BracedElement<Plain>::Type> list)
      : plain(std::in_place, list.begin(), list.end()) {}
  template <typename T, If<kIsPlain<T, Plain>> = 0>
  Property(const T &given) : plain(static_cast<Plain>(given)) {}

  std::optional<Plain> plain;
};

template <typename Storage>
inline constexpr bool kFitsInWord =
    sizeof(Storage) <= sizeof(Word) && std::is_trivially_copyable_v<Storage>;

/// A property may be stored in a C array, which has no assignment.
template <typename Storage>
void copyProperty(Storage &to, const Storage &from) {
  if constexpr (std::is_array_v<Storage>)
    llvm::copy(from, to);
  else
    to = from;
}

template <typename Storage>
void storeProperty(Fields fields, unsigned field, const Storage &value) {
  if constexpr (kFitsInWord<Storage>) {
    std::memcpy(fields.allocateList(field, 1), &value, sizeof(Storage));
  } else {
    Storage &owned = fields.own(new OwnedValue<Storage>).value;
    copyProperty(owned, value);
    fields.slot(field) = toWord(&owned);
  }
}

/// Leaves `value` at its default if the property is unset.
template <typename Storage>
void loadProperty(Fields fields, unsigned field, Storage &value) {
  if (!fields.has(field))
    return;
  if constexpr (kFitsInWord<Storage>)
    std::memcpy(static_cast<void *>(&value), fields.list(field).data(),
                sizeof(Storage));
  else
    copyProperty(value, *fromWord<Storage *>(fields.slot(field)));
}

template <typename Codec>
void store(Fields fields, unsigned field, const Property<Codec> &given) {
  fields.slot(field) = 0;
  if (!given.plain)
    return;
  typename Codec::Storage storage{};
  Codec::assign(storage, *given.plain);
  storeProperty(fields, field, storage);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ATTRIBUTEARGUMENTS_H
