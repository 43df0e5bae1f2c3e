// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines the creator, which is the builder that `builders::create` returns.
// Its setters collect named arguments for a hand-written `build` or `get`
// method of an op, an attribute or a type. Each setter adds its argument to the
// creator's type, so that the terminal method can use Overloads.h to choose the
// method at compile time.

#ifndef MLIR_BUILDERS_DETAIL_CREATE_CREATOR_H
#define MLIR_BUILDERS_DETAIL_CREATE_CREATOR_H

#include "mlir-builders/detail/Chain/OpBuilderBase.h"
#include "mlir-builders/detail/Create/Overloads.h"

namespace mlir::builders::detail {

/// The `OpInfo` for `create`. It only identifies the class, because `create`
/// needs no table of fields.
template <typename Spec>
inline constexpr OpInfo kOnlyTheName = {
    Spec::kName, {}, kNoFlags, {TypeID::get<typename Spec::Class>}};

template <typename Class>
struct NoCreator {
  // If the generated header is missing, report that instead, by instantiating
  // `NoBuilder`.
  static constexpr bool kHasHeader =
      !std::is_same_v<typename BuilderFor<Class>::Spec, NoBuilder<Class>>;
  static_assert(sizeof(std::conditional_t<kHasHeader, int, NoBuilder<Class>>) !=
                0);
  static_assert(!kHasHeader || kIsAttributeOrType<Class>,
                "this op has no hand-written builder in ODS: use "
                "builders::make");
  static_assert(!kHasHeader || !kIsAttributeOrType<Class>,
                "this attribute or type has no hand-written builder: use "
                "builders::make. If it has one, its .td needs a "
                "DeclaredClasses record");
};

/// Maps a class with hand-written builders to its creator. Generated headers
/// specialize it: `Spec` lists the overloads, and `Start` is the type that
/// `create` returns.
template <typename Class>
struct CreatorFor {
  using Spec = NoCreator<Class>;
  using Start = NoCreator<Class>;
};

template <typename Spec, typename Given>
using ChoiceFor = Choice<typename Spec::Overloads, Given>;

/// The base of all creators, which holds the state and the arguments given so
/// far. Its accessors are friend functions because public members would show up
/// among the setters.
template <typename Given>
class Creator {
public:
  Creator(State *state, Given given) : handle(state), given(std::move(given)) {}
  /// A creator can't be copied, because it may refer to temporaries and so must
  /// not outlive its expression.
  Creator(const Creator &) = delete;
  Creator &operator=(const Creator &) = delete;

private:
  friend Handle &handleOf(Creator &creator) { return creator.handle; }
  friend Given &givenTo(Creator &creator) { return creator.given; }

  Handle handle;
  Given given;
};

/// Adds `argument` to `creator`, and returns the next creator in the chain.
template <template <typename, typename> class Chain, typename Spec,
          typename... Before, typename Argument>
Chain<Spec, Arguments<Argument, Before...>>
give(Chain<Spec, Arguments<Before...>> &creator, Argument argument) {
  return {{detail::release(handleOf(creator)),
           {std::move(argument), std::move(givenTo(creator))}}};
}

//===----------------------------------------------------------------------===//
// Names whose type differs between the overloads
//===----------------------------------------------------------------------===//

/// The type that `{}` is deduced as. It is an enumeration so that no other
/// overload of the setter is a better match.
enum class EmptyBraces : uint8_t {};

template <unsigned Name, typename T>
auto keepExpression([[maybe_unused]] T &&value) {
  if constexpr (std::is_same_v<T, EmptyBraces>)
    return BracedList<Name, EmptyBraces>{nullptr};
  else
    return Expression<Name, T &&>{std::forward<T>(value)};
}

template <unsigned Name, typename Element, size_t... Indices>
BracedList<Name, Element, Indices...>
keepList(Element *elements, std::index_sequence<Indices...>) {
  return {elements};
}

/// The element type of a braced list that initializes a `T`. If `T` is not a
/// range, this is `T` itself.
template <typename T, typename = void>
struct BetweenBraces {
  using Type = T;
};
template <typename T>
struct BetweenBraces<T, std::void_t<ElementOf<T>>> {
  using Type = ElementOf<T>;
};

/// Lists the types that one argument name has in the different overloads.
template <typename... Each>
class OneOf {
  template <size_t Index>
  struct Repeated {
    Repeated() = delete;
  };
  /// The type at `Index`, or an unusable placeholder if an earlier entry is the
  /// same type. Otherwise two spellings of one type would declare the same
  /// setter twice.
  template <size_t Index, typename... All>
  using Distinct = std::conditional_t<
      llvm::FirstIndexOfType<llvm::TypeAtIndex<Index, All...>, All...>::value ==
          Index,
      llvm::TypeAtIndex<Index, All...>, Repeated<Index>>;

public:
  template <size_t Index>
  using Whole = Distinct<Index, Each...>;
  template <size_t Index>
  using Element =
      Distinct<Index, typename BetweenBraces<std::decay_t<Each>>::Type...>;
};

//===----------------------------------------------------------------------===//
// Terminal methods
//===----------------------------------------------------------------------===//

// Suppress deprecation warnings inside this header. If the chosen builder is
// deprecated, the terminal method gives the warning at the caller's line.
LLVM_SUPPRESS_DEPRECATED_DECLARATIONS_PUSH

template <typename Op, typename Pointer>
using BuilderOfType = decltype(static_cast<Pointer>(&Op::build));

template <typename Self, typename Spec, typename Given,
          typename Op = typename Spec::Class>
struct OpCreatorBase : Creator<Given> {
  using Creator<Given>::Creator;

  /// Inserts the op at the builder's insertion point, and returns it. `Result`
  /// may also be `Value`, for the op's only result, or `Operation *`.
  template <typename Result = Op>
  auto build() && {
    return resultAs<typename Returned<Result, Op>::Type, Results::MaybeOne>(
        detail::call(takeState(), Callee{this}), UncheckedCall());
  }

  /// Builds the op and verifies it in place. On failure, emits a diagnostic and
  /// erases the op. The hand-written builder runs unchecked, so it can still
  /// assert or crash on invalid arguments.
  template <typename Result = Op>
  auto tryBuild(std::optional<Quiet> quiet = std::nullopt) && {
    return resultOrFailure<typename Returned<Result, Op>::Type>(
        detail::tryCall(takeState(), Callee{this},
                        {quiet.has_value(), std::is_same_v<Result, Value>}));
  }

  /// Builds the op and tries to fold it, as `createOrFold` does. Returns a
  /// `Value`, or a vector of them unless the op has exactly one result.
  auto buildOrFold() && {
    if constexpr (Op::template hasTrait<OpTrait::OneResult>())
      return Value(detail::callOrFold(takeState(), Callee{this}).front());
    else
      return detail::callOrFold(takeState(), Callee{this});
  }

  /// Builds the op at the rewriter's insertion point, and replaces `old` by it.
  Op buildAndReplace(RewriterBase &rewriter, Operation *old) && {
    return Op(
        detail::call(replacing(takeState(), rewriter, old), Callee{this}));
  }

  /// Exists only to give a clear error if `build()` is forgotten.
  template <typename Wanted, If<kCanReturn<Wanted, Op>> = 0>
  operator Wanted() const {
    return reportForgottenBuild<Wanted>();
  }

  /// Changes the op's location.
  Self &&loc(Location location) && { return set(location); }

  /// Adds an attribute that is not one of the op's own. Null removes it.
  Self &&discardableAttr(StringRef name, Attribute attribute) && {
    return set(name, attribute);
  }

  /// Adds attributes that are not the op's own.
  Self &&discardableAttrs(const NamedAttributes &attributes) && {
    return set(attributes);
  }

private:
  struct Callee {
    void operator()([[maybe_unused]] OpBuilder &builder,
                    [[maybe_unused]] OperationState &state) const {
      using Choice = ChoiceFor<Spec, Given>;
      if constexpr (Choice::kIsCallable) {
        using Chosen = typename Choice::Chosen;
        detail::callWith<Chosen>(givenTo(*creator), [&](auto &&...each) {
          using Pointer =
              typename Chosen::template Pointer<OpBuilder &, OperationState &>;
          // The exact overload may not exist: mlir-tblgen omits a builder if
          // another one's default arguments make it redundant.
          if constexpr (llvm::is_detected<BuilderOfType, Op, Pointer>::value)
            static_cast<Pointer>(&Op::build)(
                builder, state, std::forward<decltype(each)>(each)...);
          else
            Op::build(builder, state, std::forward<decltype(each)>(each)...);
        });
      } else {
        Spec::template check<Choice>();
      }
    }

    OpCreatorBase *creator;
  };

  State *takeState() { return detail::release(handleOf(*this)); }

  template <typename... Each>
  Self &&set(const Each &...each) {
    detail::store(detail::stateOf(handleOf(*this)), each...);
    return static_cast<Self &&>(*this);
  }
};

/// For an op with deprecated builders, whose terminal methods warn if the
/// chosen overload is one of them.
template <typename Self, typename Spec, typename Given>
using WarningCreatorBase = typename ChoiceFor<
    Spec, Given>::Chosen::template Ends<OpCreatorBase<Self, Spec, Given>>;

/// The terminal methods of a creator for an attribute or a type.
template <typename Self, typename Spec, typename Given,
          typename Class = typename Spec::Class>
struct ValueCreatorBase : Creator<Given> {
  using Creator<Given>::Creator;

  /// Calls `get`.
  auto build() && {
    requireNoFailure(state());
    return callChosen</*IsChecked=*/false>();
  }

  /// Calls `getChecked`, which emits a diagnostic at `location` on failure.
  auto tryBuild(Location location) && {
    using Result = FailureOr<decltype(callChosen<false>())>;
    if (failed(emitFailure(state(), location)))
      return Result(failure());
    if constexpr (Spec::kHasVerifier) {
      auto made = callChosen<true, function_ref<InFlightDiagnostic()>>(
          [&] { return emitError(location); });
      return made ? Result(made) : Result(failure());
    } else {
      return Result(callChosen<false>());
    }
  }

private:
  const State &state() { return detail::stateOf(handleOf(*this)); }

  template <bool IsChecked, typename... Leading>
  auto callChosen([[maybe_unused]] Leading... leading) {
    using Choice = ChoiceFor<Spec, Given>;
    using Chosen = typename Choice::Chosen;
    if constexpr (!Choice::kIsCallable) {
      Spec::template check<Choice>();
      return Class();
    } else if constexpr (Chosen::kInfersContext) {
      return callAs<Chosen, IsChecked>(leading...);
    } else {
      return callAs<Chosen, IsChecked>(leading..., state().context());
    }
  }

  template <typename Chosen, bool IsChecked, typename... Leading>
  auto callAs(Leading... leading) {
    typename Chosen::template Pointer<Leading...> handWritten;
    if constexpr (IsChecked)
      handWritten = &Class::getChecked;
    else
      handWritten = &Class::get;
    return detail::callWith<Chosen>(givenTo(*this), [&](auto &&...each) {
      return handWritten(leading..., std::forward<decltype(each)>(each)...);
    });
  }
};

LLVM_SUPPRESS_DEPRECATED_DECLARATIONS_POP

} // namespace mlir::builders::detail

// NOLINTBEGIN(bugprone-macro-parentheses): these make declarations.

/// Defines the default value of the parameter at `position`. The value is
/// passed to a continuation exactly as ODS spells it, so it may be a braced
/// list.
#define MLIR_BUILDERS_DETAIL_DEFAULT(position, ...)                            \
  template <typename OdsNext>                                                  \
  static auto withDefault(mb::At<position>, OdsNext odsNext) {                 \
    return odsNext(__VA_ARGS__);                                               \
  }

/// Defines the setter for an argument that has the same type, `...`, in every
/// overload.
#define MLIR_BUILDERS_DETAIL_ARGUMENT(name, ...)                               \
  auto(name)(__VA_ARGS__ value) && {                                           \
    return mb::give(*this, mb::Expression<Argument::name, __VA_ARGS__>{        \
                               static_cast<__VA_ARGS__ &&>(value)});           \
  }

/// Defines the setter for an argument whose type differs between overloads. It
/// accepts any expression, and `{}`.
#define MLIR_BUILDERS_DETAIL_ANY_ARGUMENT(name)                                \
  template <typename T = mb::EmptyBraces>                                      \
  auto(name)(T && value) && {                                                  \
    return mb::give(                                                           \
        *this, mb::keepExpression<Argument::name>(static_cast<T &&>(value)));  \
  }

/// Defines two more setters for such an argument, which accept non-empty
/// braces. `...` is the `OneOf` of the argument's types, and `index` selects
/// one of them. The first setter takes a list of elements, and the second takes
/// any other braced initializer. The second is `const` only so that the first
/// wins when both match.
#define MLIR_BUILDERS_DETAIL_BRACES(name, index, ...)                          \
  template <size_t Size>                                                       \
  auto(name)(__VA_ARGS__::template Element<index>(&&list)[Size]) && {          \
    return mb::give(*this, mb::keepList<Argument::name>(                       \
                               list, std::make_index_sequence<Size>()));       \
  }                                                                            \
  auto(name)(__VA_ARGS__::template Whole<index> value) const && {              \
    return mb::give(const_cast<Self &>(*this),                                 \
                    mb::Expression<Argument::name, decltype(value)>{           \
                        static_cast<decltype(value) &&>(value)});              \
  }

/// Used inside the struct of a deprecated overload. Defines terminal methods
/// that give the deprecation warning.
#define MLIR_BUILDERS_DETAIL_DEPRECATED(message)                               \
  template <typename Base>                                                     \
  struct Ends : Base {                                                         \
    using Base::Base;                                                          \
    [[deprecated(message)]] auto build() && {                                  \
      return static_cast<Base &&>(*this).build();                              \
    }                                                                          \
    template <typename Result>                                                 \
    [[deprecated(message)]] auto build() && {                                  \
      return static_cast<Base &&>(*this).template build<Result>();             \
    }                                                                          \
    [[deprecated(message)]] auto                                               \
    tryBuild(::std::optional<mb::Quiet> quiet = ::std::nullopt) && {           \
      return static_cast<Base &&>(*this).tryBuild(quiet);                      \
    }                                                                          \
    template <typename Result>                                                 \
    [[deprecated(message)]] auto                                               \
    tryBuild(::std::optional<mb::Quiet> quiet = ::std::nullopt) && {           \
      return static_cast<Base &&>(*this).template tryBuild<Result>(quiet);     \
    }                                                                          \
    [[deprecated(message)]] auto buildOrFold() && {                            \
      return static_cast<Base &&>(*this).buildOrFold();                        \
    }                                                                          \
    [[deprecated(message)]] auto                                               \
    buildAndReplace(::mlir::RewriterBase &rewriter,                            \
                    ::mlir::Operation *old) && {                               \
      return static_cast<Base &&>(*this).buildAndReplace(rewriter, old);       \
    }                                                                          \
  };

// NOLINTEND(bugprone-macro-parentheses)

#endif // MLIR_BUILDERS_DETAIL_CREATE_CREATOR_H
