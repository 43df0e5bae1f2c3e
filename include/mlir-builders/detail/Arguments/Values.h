// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters for operands, result types and
// successors. Each setter has one parameter type, whose constructors say what
// it accepts, so braces and zeros never meet competing overloads. A parameter
// only refers to what it was given: `store` copies that into the builder.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_VALUES_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_VALUES_H

#include "mlir-builders/Hints/Numbers.h"
#include "mlir-builders/detail/Engine/State.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"

#include <initializer_list>

namespace mlir::builders::detail {

namespace hints = ::mlir::builders::hints;
using hints::Integer;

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

inline void store(State &state, unsigned field, Value value) {
  state.slot(field) = toWord(value);
}
inline void store(State &state, unsigned field, Type type) {
  state.slot(field) = toWord(type);
}
inline void store(State &state, unsigned field, Block *block) {
  state.slot(field) = toWord(block);
}
inline void store(State &state, unsigned field, const BlockRange &blocks) {
  setList(state, field, blocks);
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
void store(State &state, unsigned field, Maybe<T> given) {
  store(state, field, given.value);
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
  Many(std::nullopt_t) : shape(Shape::Unset) {}
  Many(std::initializer_list<T> list) : Many(list.begin(), list.size()) {}
  template <typename U, If<kConverts<U, T>> = 0>
  Many(U given) : one(given), shape(Shape::One) {}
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

  bool isUnset() const {
    return shape == Shape::Unset || (shape == Shape::One && !one);
  }
  Range get() const {
    return shape == Shape::Other ? asRange(base, size) : Range(asArray());
  }

  /// Inlined, all but one of the branches fall away.
  void storeIn(State &state, unsigned field) const {
    if (shape == Shape::Array)
      setList(state, field, ArrayRef<T>(static_cast<const T *>(base), size));
    else if (shape == Shape::Other)
      setList(state, field, asRange(base, size));
    else if (shape == Shape::One)
      setListOfOne(state, field, toWord(one));
    else
      unsetList(state, field);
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
  enum class Shape : uint8_t { Unset, One, Array, Other };

  Many(const T *array, size_t size) : base(array), size(size) {}

  static Range asRange(const void *base, size_t size) {
    using Base = std::decay_t<decltype(std::declval<Range>().getBase())>;
    return Range(Base::getFromOpaqueValue(const_cast<void *>(base)), size);
  }
  ArrayRef<T> asArray() const {
    return one ? ArrayRef<T>(one)
               : ArrayRef<T>(static_cast<const T *>(base), size);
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
inline void store(State &state, unsigned field, const Many<T, Range> &given) {
  given.storeIn(state, field);
}

/// An operand that may be given as an integer, to be made a constant.
struct ValueOrInteger {
  template <typename U, If<kConverts<U, Value>> = 0>
  ValueOrInteger(U given) : value(given) {}
  template <typename U, If<kIsInteger<U>> = 0>
  ValueOrInteger(U given) : integer(given), isInteger(true) {}

  Value value;
  Integer integer;
  bool isInteger = false;
};

void storeInteger(State &state, unsigned field, Integer integer);

inline void store(State &state, unsigned field, ValueOrInteger given) {
  if (given.isInteger)
    storeInteger(state, field, given.integer);
  else
    store(state, field, given.value);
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
void store(State &state, unsigned field, TypeOrFlag<Codec> given) {
  if (!given.wanted)
    store(state, field, given.value);
  else if (checkDialectIsLoaded(state))
    store(state, field, Codec::make(*state.builder));
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_VALUES_H
