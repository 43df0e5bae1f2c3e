// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parameter types of the setters in builders for attributes and types.
// Values.h explains the scheme. ODS only gives the C++ type of an `AttrDef` or
// `TypeDef` parameter, so `ParameterKind` derives from that type what the
// setter accepts.

#ifndef MLIR_BUILDERS_DETAIL_ARGUMENTS_PARAMETERS_H
#define MLIR_BUILDERS_DETAIL_ARGUMENTS_PARAMETERS_H

#include "mlir-builders/detail/Arguments/Attributes.h"

namespace mlir::builders::detail {

/// Owns a parameter's value, and copies of the strings and lists it refers to.
struct ParameterStorage : Owned {
  template <typename T>
  T &keep(T value) {
    struct Kept : Owned {
      explicit Kept(T &given) : value(std::move(given)) {}
      T value;
    };
    auto *kept = new Kept(value);
    all.emplace_back(kept);
    return kept->value;
  }

  SmallVector<llvm::IntrusiveRefCntPtr<Owned>, 2> all;
};

struct ParameterMaker {
  Builder &builder;
  ParameterStorage &storage;
  Problem problem = nullptr;
};

/// Describes the setter of a parameter of type `T`. `Takes` is the type that
/// the setter accepts, and `make` converts that to a `T`.
template <typename T, typename = void>
struct ParameterKind {
  using Takes = T;
  static T make(const T &given, ParameterMaker &) { return given; }
};

template <typename T>
using ParameterFor = typename ParameterKind<T>::Takes;

template <typename T>
struct ParameterKind<T, std::enable_if_t<std::is_arithmetic_v<T>>> {
  struct Takes {
    template <typename U, If<kIsPlain<U, T>> = 0>
    Takes(U given) : value(static_cast<T>(given)), fit(fitOf<T>(given)) {}

    T value;
    Fit fit;
  };
  static T make(Takes given, ParameterMaker &maker) {
    if (given.fit != Fit::Exact)
      maker.problem = kOutOfRange;
    return given.value;
  }
};

template <>
struct ParameterKind<StringRef> {
  using Takes = StringRef;
  static StringRef make(StringRef given, ParameterMaker &maker) {
    return maker.storage.keep(given.str());
  }
};

template <typename T>
struct ParameterKind<ArrayRef<T>> {
  struct Sink {
    void add(const ParameterFor<T> &given) {
      elements.push_back(ParameterKind<T>::make(given, maker));
    }

    ParameterMaker &maker;
    SmallVector<T, 0> elements = {};
  };
  using Takes = ListOf<ParameterFor<T>, Sink>;
  static ArrayRef<T> make(const Takes &given, ParameterMaker &maker) {
    Sink sink{maker};
    given.feed(sink);
    return maker.storage.keep(std::move(sink.elements));
  }
};

template <typename T>
struct ParameterKind<std::optional<T>> {
  using Takes = std::optional<ParameterFor<T>>;
  static std::optional<T> make(const Takes &given, ParameterMaker &maker) {
    if (!given)
      return std::nullopt;
    return ParameterKind<T>::make(*given, maker);
  }
};

//===----------------------------------------------------------------------===//
// Parameters that are attributes
//===----------------------------------------------------------------------===//

template <typename Attr>
using WrappedBy = std::decay_t<decltype(std::declval<Attr>().getValue())>;
template <typename Attr>
using GetWithContext = decltype(Attr::get(std::declval<MLIRContext *>(),
                                          std::declval<WrappedBy<Attr>>()));
template <typename Attr>
using GetWithoutContext = decltype(Attr::get(std::declval<WrappedBy<Attr>>()));

template <typename Attr>
struct WrapperCodec : AttrCodec</*NeedsDialect=*/false> {
  template <typename T>
  static Attribute make(Builder &builder, const T &value) {
    if constexpr (llvm::is_detected<GetWithoutContext, Attr>::value)
      return Attr::get(value);
    else
      return Attr::get(builder.getContext(), value);
  }
};

/// If an attribute just wraps a value, its setter also accepts that value.
template <typename Attr, typename = void>
struct AttributeParameter {
  using Type = AttrObject<Attr>;
};
template <typename Attr>
struct AttributeParameter<
    Attr, std::enable_if_t<llvm::is_detected<GetWithContext, Attr>::value ||
                           llvm::is_detected<GetWithoutContext, Attr>::value>> {
  using Type = AttrOrValue<Attr, WrappedBy<Attr>, WrapperCodec<Attr>>;
};
template <typename T>
struct AttributeParameter<::mlir::detail::DenseArrayAttrImpl<T>> {
  using Attr = ::mlir::detail::DenseArrayAttrImpl<T>;
  using Type = AttrOrNumbers<Attr, T, WrapperCodec<Attr>>;
};
template <>
struct AttributeParameter<SymbolRefAttr> {
  using Type =
      AttrOrValue<SymbolRefAttr, StringRef, WrapperCodec<SymbolRefAttr>>;
};
template <>
struct AttributeParameter<UnitAttr> {
  using Type = Flag;
};

template <typename Attr>
struct ParameterKind<
    Attr, std::enable_if_t<std::is_convertible_v<Attr *, Attribute *>>> {
  using Takes = typename AttributeParameter<Attr>::Type;
  static Attr make(const Takes &given, ParameterMaker &maker) {
    return llvm::cast_if_present<Attr>(given.get(maker.builder, maker.problem));
  }
};

//===----------------------------------------------------------------------===//
// In the state
//===----------------------------------------------------------------------===//

template <typename T>
struct ParameterField {
  unsigned field;
};

bool isFailing(const State &state);

template <typename T>
void store(State &state, ParameterField<T> where,
           const ParameterFor<T> &given) {
  // The failure may be that the dialect isn't loaded, and in that case creating
  // an attribute would crash.
  if (isFailing(state))
    return;
  auto *storage = new ParameterStorage;
  ParameterMaker maker{*state.builder, *storage};
  T &value = storage->keep(ParameterKind<T>::make(given, maker));
  own(state, where.field, storage);
  state.slot(where.field) = toWord(&value);
  if (maker.problem)
    fail(state, where.field, maker.problem);
}

/// Stores a parameter for `from`. The context owns anything that `value` refers
/// to, so no deep copy is needed.
template <typename T>
void inheritParameter(State &state, unsigned field, T value) {
  auto *storage = new ParameterStorage;
  state.slot(field) = toWord(&storage->keep(std::move(value)));
  own(state, field, storage);
}

template <typename T>
T parameter(const State &state, unsigned field) {
  return *fromWord<T *>(state.slot(field));
}

/// Implicitly converts an ODS default value to the parameter's type.
template <typename T>
T defaultParameter(T value) {
  return value;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ARGUMENTS_PARAMETERS_H
