// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters for operands, result types and successors.
//
// All files in this directory follow one scheme. A setter is not overloaded for
// each kind of argument. It has a single parameter type, whose implicit
// constructors define what it accepts, so arguments such as `{}` and `0` are
// never ambiguous. That parameter only refers to the argument, and an overload
// of `store` then copies the value into the builder's `State`.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_VALUES_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_VALUES_H

#include "mlir-builders/detail/Arguments/Integer.h"
#include "mlir-builders/detail/Engine/State.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"

#include <initializer_list>

namespace mlir::builders::detail {

namespace hints = ::mlir::builders::hints;
using hints::Integer;

/// Whether a `T` converts to a `To`. This tests `T &`, because only a non-const
/// op converts to its result.
template <typename T, typename To>
inline constexpr bool kConverts = std::is_convertible_v<T &, To>;

template <typename T>
inline constexpr bool kIsInteger =
    std::is_integral_v<T> && !std::is_same_v<T, bool>;

/// The type of the elements of a range.
template <typename Range>
using ElementOf =
    std::decay_t<decltype(*llvm::adl_begin(std::declval<const Range &>()))>;

/// MLIR's ranges have a conversion operator to any type that is constructible
/// from an `iterator_range` of their iterators. If a parameter type accepted
/// that `iterator_range`, passing such a range would be ambiguous.
template <typename T, typename = void>
inline constexpr bool kIsRangeProbe = false;
template <typename Iterator>
inline constexpr bool
    kIsRangeProbe<llvm::iterator_range<Iterator>,
                  std::void_t<decltype(std::declval<Iterator>().getIndex())>> =
        true;

MLIR_BUILDERS_DETAIL_BEGIN_INLINED

inline void store(State &state, unsigned field, Value value) {
  state.slot(field) = toWord(value);
}
inline void store(State &state, unsigned field, Type type) {
  state.slot(field) = toWord(type);
}
using Successor = Block *;
inline void store(State &state, unsigned field, Successor block) {
  state.slot(field) = toWord(block);
}
inline void store(State &state, unsigned field, const BlockRange &blocks) {
  setList(state, field, blocks);
}

//===----------------------------------------------------------------------===//
// One operand or type
//===----------------------------------------------------------------------===//

/// Accepts a `Value`, but no number. A parameter of type `Value` would treat
/// the literal 0 as a null pointer.
struct OneValue {
  template <typename T>
  static constexpr bool kTakesNumber = false;

  OneValue() = default;
  template <typename U, If<kConverts<U, Value>> = 0>
  OneValue(U given) : value(given) {}

  Value value;
};

inline Word toWord(State &, Type type) { return toWord(type); }
inline Word toWord(State &, const OneValue &given) {
  return toWord(given.value);
}

/// A `Value`, or a number that becomes a constant op when the op is built.
struct Operand {
  enum Kind : uint8_t { IsValue, Signed, Unsigned, Real, Bool };

  Operand() = default;
  explicit Operand(Value value) : bits(toWord(value)) {}
  template <typename T, If<std::is_arithmetic_v<T>> = 0>
  explicit Operand(T number) {
    if constexpr (std::is_floating_point_v<T>) {
      bits = llvm::bit_cast<uint64_t>(static_cast<double>(number));
      kind = Real;
    } else {
      bits = static_cast<uint64_t>(number);
      kind = !kIsInteger<T> ? Bool : std::is_signed_v<T> ? Signed : Unsigned;
    }
  }

  uint64_t bits = 0;
  Kind kind = IsValue;
};

/// Returns the number as an attribute pointer that is tagged with `kNumber`.
Word numberToWord(State &state, Operand::Kind kind, uint64_t bits);

inline Word toWord(State &state, const Operand &given) {
  return given.kind == Operand::IsValue
             ? static_cast<Word>(given.bits)
             : numberToWord(state, given.kind, given.bits);
}

template <bool TakesFloats>
struct ValueOr : Operand {
  /// Numbers are stored in 64 bits, so wider types are not accepted.
  template <typename T>
  static constexpr bool kTakesNumber =
      (std::is_integral_v<T> || (TakesFloats && std::is_floating_point_v<T>)) &&
      sizeof(std::conditional_t<std::is_arithmetic_v<T>, T, char>) <= 8;

  ValueOr() = default;
  template <typename U, If<kConverts<U, Value>> = 0>
  ValueOr(U given) : Operand(Value(given)) {}
  template <typename U, If<kTakesNumber<U>> = 0, typename = void>
  ValueOr(U given) : Operand(given) {}
};

using ValueOrInteger = ValueOr</*TakesFloats=*/false>;
using ValueOrNumber = ValueOr</*TakesFloats=*/true>;

inline void store(State &state, unsigned field, const OneValue &given) {
  store(state, field, given.value);
}
inline void store(State &state, unsigned field, const Operand &given) {
  Word word = toWord(state, given);
  state.slot(field) = word;
}

/// Accepts everything that `One` accepts, or `std::nullopt` to unset the field.
template <typename One>
struct Maybe {
  Maybe() = default;
  Maybe(std::nullopt_t) {}
  template <typename U, If<kConverts<U, One>> = 0>
  Maybe(U given) : value(given) {}
  template <typename U, If<kConverts<U, One>> = 0>
  Maybe(std::optional<U> given) : value(given ? One(*given) : One()) {}

  One value;
};

template <typename One>
void store(State &state, unsigned field, const Maybe<One> &given) {
  store(state, field, given.value);
}

/// The parameter for an optional result with a buildable type. It accepts a
/// type, or a `bool` that says whether the op has the result.
template <typename Codec>
struct TypeOrFlag : Maybe<Type> {
  using Maybe::Maybe;
  TypeOrFlag() = default;
  template <typename U, If<std::is_same_v<U, bool>> = 0>
  TypeOrFlag(const U &wanted) : wanted(wanted) {}

  bool wanted = false;
};

template <typename Codec>
void store(State &state, unsigned field, const TypeOrFlag<Codec> &given) {
  if (!given.wanted)
    store(state, field, given.value);
  else if (checkDialectIsLoaded(state))
    store(state, field, Codec::make(*state.builder));
}

MLIR_BUILDERS_DETAIL_END_INLINED

//===----------------------------------------------------------------------===//
// Lists
//===----------------------------------------------------------------------===//

/// Sets a variadic field from an array of `size` `Given`s, converting each one
/// to an `Element` first.
template <typename Element, typename Given>
LLVM_ATTRIBUTE_NOINLINE void storeEach(State &state, unsigned field,
                                       const void *first, size_t size) {
  Word *out = allocateList(state, field, size);
  for (size_t i = 0; i != size; ++i) {
    out[i] = toWord(state, Element(static_cast<const Given *>(first)[i]));
    if (LLVM_UNLIKELY(!out[i]))
      return fail(state, field, "has a null element");
  }
}

/// `storeEach` for a braced list. These are part of the engine, so that they
/// are not compiled again in every file.
void setList(State &state, unsigned field, ArrayRef<OneValue> operands);
void setList(State &state, unsigned field, ArrayRef<ValueOrInteger> operands);
void setList(State &state, unsigned field, ArrayRef<ValueOrNumber> operands);

/// Accepts a range, a braced list of `Element`s, or a single element. `T` is
/// `Value` or `Type`.
template <typename T, typename Range, typename Element>
class Many {
  template <int>
  struct Never {};
  template <typename Source, int Distinct>
  using IfValues =
      std::conditional_t<std::is_same_v<T, Value>, Source, Never<Distinct>>;
  template <typename U>
  static constexpr bool kIsOne = kConverts<U, Element>;

public:
  Many() = default;
  Many(std::nullopt_t) : shape(Shape::Unset) {}
  Many(std::initializer_list<Element> list)
      : base(list.begin()), size(list.size()), shape(Shape::Braced) {}
  template <typename U, If<kIsOne<U>> = 0>
  Many(U given) : one(given), shape(Shape::One) {}
  template <typename U, If<!kIsOne<U> && kConverts<const U, Range>> = 0>
  Many(const U &given) {
    if constexpr (std::is_base_of_v<SmallVectorImpl<T>, U> ||
                  std::is_same_v<ArrayRef<T>, U>)
      *this = Many(given.data(), given.size());
    else
      *this = Many(Range(given));
  }
  /// An array of numbers.
  template <
      typename U,
      typename Number =
          std::decay_t<decltype(*std::declval<const U &>().data())>,
      typename E = Element,
      If<E::template kTakesNumber<Number> && !std::is_same_v<Number, char>> = 0>
  Many(const U &given)
      : base(given.data()), size(given.size()),
        storeNumbers(storeEach<Element, Number>), shape(Shape::Numbers) {}
  /// These constructors are not templates, so that overload resolution prefers
  /// them to the conversion operators of MLIR's ranges.
  Many(Range given)
      : base(given.getBase().getOpaqueValue()), size(given.size()),
        shape(Shape::Other) {}
  Many(IfValues<OperandRange, 0> given) : Many(Range(given)) {}
  Many(IfValues<ResultRange, 1> given) : Many(Range(given)) {}

  /// `isUnset` and `appendTo` only support lists that don't accept numbers.
  bool isUnset() const {
    return shape == Shape::Unset || (shape == Shape::One && !plain(one));
  }

  LLVM_ATTRIBUTE_NOINLINE void appendTo(SmallVectorImpl<T> &out) const {
    if (shape == Shape::One && plain(one))
      out.push_back(plain(one));
    for (size_t i = 0; i != size; ++i)
      out.push_back(shape == Shape::Other ? asRange()[i]
                    : shape == Shape::Braced
                        ? plain(static_cast<const Element *>(base)[i])
                        : static_cast<const T *>(base)[i]);
  }

  /// Copies the list into `field`. This is always inlined so that the compiler
  /// can resolve the branches at each call site.
  LLVM_ATTRIBUTE_ALWAYS_INLINE void storeIn(State &state,
                                            unsigned field) const {
    if (shape == Shape::Array)
      setList(state, field, ArrayRef<T>(static_cast<const T *>(base), size));
    else if (shape == Shape::Braced)
      setList(state, field, ArrayRef(static_cast<const Element *>(base), size));
    else if (shape == Shape::Other)
      setList(state, field, asRange());
    else if (shape == Shape::One)
      setListOfOne(state, field, toWord(state, one));
    else if (shape == Shape::Numbers)
      storeNumbers(state, field, base, size);
    else
      unsetList(state, field);
  }

private:
  enum class Shape : uint8_t { Unset, One, Array, Braced, Numbers, Other };

  Many(const T *array, size_t size) : base(array), size(size) {}

  static Type plain(Type type) { return type; }
  static Value plain(const OneValue &given) { return given.value; }

  Range asRange() const {
    using Base = std::decay_t<decltype(std::declval<Range>().getBase())>;
    return Range(Base::getFromOpaqueValue(const_cast<void *>(base)), size);
  }

  /// Points to an array, or is the opaque base of a `Range`. Storing the
  /// `Range` itself would give the optimizer more code to fold at each call
  /// site.
  const void *base = nullptr;
  size_t size = 0;
  void (*storeNumbers)(State &, unsigned, const void *, size_t) = nullptr;
  Element one;
  Shape shape = Shape::Array;
};

using Types = Many<Type, TypeRange, Type>;
using Values = Many<Value, ValueRange, OneValue>;
using ValuesOrIntegers = Many<Value, ValueRange, ValueOrInteger>;
using ValuesOrNumbers = Many<Value, ValueRange, ValueOrNumber>;

template <typename T, typename Range, typename Element>
LLVM_ATTRIBUTE_ALWAYS_INLINE void store(State &state, unsigned field,
                                        const Many<T, Range, Element> &given) {
  given.storeIn(state, field);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_VALUES_H
