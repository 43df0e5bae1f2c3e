// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Overload resolution for `builders::create`. The caller passes arguments by
// name and in any order, so C++ can't choose among the hand-written builders
// directly. `Choice` selects one at compile time, and `callWith` calls it with
// the arguments in order and the defaults filled in. The terminal methods in
// Creator.h use both.

#ifndef MLIR_BUILDERS_DETAIL_CREATE_OVERLOADS_H
#define MLIR_BUILDERS_DETAIL_CREATE_OVERLOADS_H

#include "llvm/ADT/STLExtras.h"

namespace mlir::builders::detail {

/// Describes one hand-written builder of `Class`. `Names` are the ids of its
/// parameter names. A generated header derives a struct from this for each
/// builder. If the builder has default arguments, that struct lowers
/// `kNumRequired` and defines a `withDefault` for each.
template <typename Class, typename Function, auto... Names>
struct Overload;

template <typename Class, typename Result, typename... Parameters,
          auto... Names>
struct Overload<Class, Result(Parameters...), Names...> {
  static constexpr unsigned kSize = sizeof...(Names);
  static constexpr unsigned kNumRequired = kSize;
  static constexpr unsigned kNames[] = {Names..., 0};
  static constexpr bool kInfersContext = false;

  template <unsigned Position>
  using Parameter = llvm::TypeAtIndex<Position, Parameters...>;
  /// The pointer type of the real function, whose parameter list starts with
  /// `Leading`, such as `OpBuilder &` and `OperationState &`.
  template <typename... Leading>
  using Pointer = Result (*)(Leading..., Parameters...);

  /// A deprecated overload replaces this with a class whose terminal methods
  /// warn.
  template <typename Base>
  using Ends = Base;

  /// Returns the position of the parameter `name`, or `kSize` if there is none.
  static constexpr unsigned positionOf(unsigned name) {
    unsigned position = 0;
    while (position != kSize && kNames[position] != name)
      ++position;
    return position;
  }
};

template <typename... Each>
struct Overloads {};

template <unsigned Position>
struct At {};

//===----------------------------------------------------------------------===//
// What the caller gave
//===----------------------------------------------------------------------===//

/// An argument of type `T`, which may be a reference.
template <unsigned Name, typename T>
struct Expression {
  static constexpr unsigned kName = Name;

  template <typename Callee>
  auto passTo(Callee callee) -> decltype(callee(std::declval<T>())) {
    return callee(static_cast<T &&>(value));
  }

  T value;
};

/// An argument that was a braced list. `passTo` puts the elements in braces
/// again, once the parameter's type is known.
template <unsigned Name, typename Element, size_t... Indices>
struct BracedList {
  static constexpr unsigned kName = Name;

  template <typename Callee>
  auto passTo(Callee callee) -> decltype(callee(
      {static_cast<Element &&>(std::declval<Element *>()[Indices])...})) {
    return callee({static_cast<Element &&>(elements[Indices])...});
  }

  Element *elements;
};

/// The arguments given so far, the most recent one first.
template <typename... Given>
struct Arguments {
  static constexpr unsigned count(unsigned) { return 0; }
};

template <typename Last, typename... Before>
struct Arguments<Last, Before...> {
  static constexpr unsigned count(unsigned name) {
    return (Last::kName == name) + Arguments<Before...>::count(name);
  }

  template <unsigned Name>
  auto &find() {
    if constexpr (Last::kName == Name)
      return last;
    else
      return before.template find<Name>();
  }

  Last last;
  Arguments<Before...> before;
};

//===----------------------------------------------------------------------===//
// The choice
//===----------------------------------------------------------------------===//

template <typename Argument, typename Callee>
using Passed =
    decltype(std::declval<Argument &>().passTo(std::declval<Callee>()));

/// A callable that tests whether an argument converts to `Parameter`. A
/// function pointer can't be used for this: in a call through one, g++ decays a
/// C array to a pointer, which no longer converts to a list.
template <typename Parameter>
struct Only {
  void operator()(Parameter) const;
};

/// Lets C++'s overload resolution say which of two parameter types matches an
/// argument better.
template <typename First, typename Second>
struct Either {
  std::true_type operator()(First) const;
  std::false_type operator()(Second) const;
};

template <typename Overload, typename Argument>
using ParameterIn = typename Overload::template Parameter<Overload::positionOf(
    Argument::kName)>;

template <typename Overload, typename Argument>
constexpr bool isUnknown() {
  return Overload::positionOf(Argument::kName) == Overload::kSize;
}

template <typename Overload, typename Argument>
constexpr bool isMistyped() {
  if constexpr (isUnknown<Overload, Argument>())
    return false;
  else
    return !llvm::is_detected<Passed, Argument,
                              Only<ParameterIn<Overload, Argument>>>::value;
}

template <typename Ours, typename Theirs, typename Argument>
constexpr bool suitsBetter() {
  using First = ParameterIn<Ours, Argument>;
  using Second = ParameterIn<Theirs, Argument>;
  if constexpr (!std::is_same_v<First, Second>)
    if constexpr (llvm::is_detected<Passed, Argument,
                                    Either<First, Second>>::value)
      return Passed<Argument, Either<First, Second>>::value;
  return false;
}

/// How well an overload fits the arguments.
template <typename Overload, typename... Given>
struct Fitting {
  static constexpr bool lacks(unsigned name) {
    return Overload::positionOf(name) < Overload::kNumRequired &&
           Arguments<Given...>::count(name) == 0;
  }
  static constexpr bool refusesTypeOf([[maybe_unused]] unsigned name) {
    return ((Given::kName == name && isMistyped<Overload, Given>()) || ...);
  }
  static constexpr bool knowsAll() {
    return !(isUnknown<Overload, Given>() || ...);
  }
  /// Scores how far the overload is from being callable, where zero means that
  /// it is. A missing argument costs least, because it is the likeliest
  /// mistake.
  static constexpr unsigned distance() {
    unsigned sum = knowsAll() ? 0 : 1U << 16;
    for (unsigned position = 0; position != Overload::kSize; ++position) {
      unsigned name = Overload::kNames[position];
      sum += lacks(name) ? 2 : refusesTypeOf(name) ? 3 : 0;
    }
    return sum;
  }
};

template <typename Candidates, typename Given>
struct Choice;

template <typename... Candidates, typename... Given>
struct Choice<Overloads<Candidates...>, Arguments<Given...>> {
private:
  template <typename Overload>
  static constexpr unsigned kDistance = Fitting<Overload, Given...>::distance();

  template <typename Ours, typename Theirs>
  static constexpr bool beats() {
    if constexpr (kDistance<Ours> != 0 || kDistance<Theirs> != 0)
      return false;
    else
      return (suitsBetter<Ours, Theirs, Given>() || ...) &&
             !(suitsBetter<Theirs, Ours, Given>() || ...);
  }

  template <typename Overload>
  static constexpr std::tuple<unsigned, bool, unsigned> rankOf() {
    return {kDistance<Overload>, (beats<Candidates, Overload>() || ...),
            Overload::kSize};
  }

  static constexpr unsigned choose() {
    std::tuple<unsigned, bool, unsigned> ranks[] = {rankOf<Candidates>()...};
    unsigned best = 0;
    for (unsigned index = 1; index != sizeof...(Candidates); ++index)
      if (ranks[index] < ranks[best])
        best = index;
    return best;
  }

public:
  /// The index of the overload to call. If none is callable, this is the
  /// closest one, which the error messages then refer to.
  static constexpr unsigned kIndex = choose();
  using Chosen = llvm::TypeAtIndex<kIndex, Candidates...>;
  using Fit = Fitting<Chosen, Given...>;

  static constexpr bool kIsCallable =
      kDistance<Chosen> == 0 &&
      ((Arguments<Given...>::count(Given::kName) == 1) && ...);

  // The generated `check` has a static_assert for each of the following
  // predicates. A mistake makes only one of them true, so it gives one error.

  static constexpr bool lacks(unsigned name) {
    return Fit::knowsAll() && Fit::lacks(name);
  }
  static constexpr bool refusesTypeOf(unsigned name) {
    return Fit::knowsAll() && Fit::refusesTypeOf(name);
  }
  static constexpr bool repeats(unsigned name) {
    return Arguments<Given...>::count(name) > 1;
  }
  /// Whether `name` is the first argument found that conflicts with another
  /// given argument, meaning that no overload has both.
  static constexpr bool clashes(unsigned name) { return firstClash() == name; }
  /// Whether no overload has all the given names, although each pair of them
  /// appears together in some overload.
  static constexpr bool clashesOnlyAsAWhole() {
    return !Fit::knowsAll() && firstClash() == kNoName;
  }

private:
  static constexpr unsigned kNoName = ~0U;

  static constexpr bool goTogether(unsigned first, unsigned second) {
    return ((Candidates::positionOf(first) != Candidates::kSize &&
             Candidates::positionOf(second) != Candidates::kSize) ||
            ...);
  }
  static constexpr unsigned firstClash() {
    unsigned names[] = {Given::kName..., kNoName};
    for (unsigned later = 0; names[later] != kNoName; ++later)
      for (unsigned earlier = later; names[earlier] != kNoName; ++earlier)
        if (!goTogether(names[later], names[earlier]))
          return names[later];
    return kNoName;
  }
};

/// Calls `callee` with the argument or the default for each parameter. Each
/// recursive step passes one more value on to the next instead of returning it,
/// which keeps alive any temporaries that the value refers to.
template <typename Overload, typename Given, typename Callee, typename... Ready>
LLVM_ATTRIBUTE_ALWAYS_INLINE auto callWith(Given &given, Callee callee,
                                           Ready &&...ready) {
  constexpr unsigned position = sizeof...(Ready);
  if constexpr (position == Overload::kSize) {
    return callee(std::forward<Ready>(ready)...);
  } else {
    using Parameter = typename Overload::template Parameter<position>;
    constexpr unsigned name = Overload::kNames[position];
    auto next = [&](Parameter argument) {
      return detail::callWith<Overload>(given, callee,
                                        std::forward<Ready>(ready)...,
                                        std::forward<Parameter>(argument));
    };
    if constexpr (Given::count(name) != 0)
      return given.template find<name>().passTo(next);
    else
      return Overload::withDefault(At<position>(), next);
  }
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_CREATE_OVERLOADS_H
