// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The hand-written part of the builders for Vulkan's structs. The generated
// CooperativeMatrix.h includes it. It needs neither LLVM nor MLIR.

#ifndef MLIR_BUILDERS_VULKAN_STRUCTBUILDER_H
#define MLIR_BUILDERS_VULKAN_STRUCTBUILDER_H

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace mlir::builders {
namespace detail::vulkan {

/// One bit for each required member that has been set.
using MemberSet = uint64_t;
/// One bit for each struct that can head a `pNext` chain.
using RootSet = uint64_t;

/// An enumerant of the registry. `mlirName` is empty if MLIR has no match.
struct Enumerant {
  int32_t value;
  const char *vulkanName;
  const char *mlirName;
};

/// Holds a builder's only state.
template <typename Struct, typename Derived>
class Storage {
public:
  constexpr explicit Storage(const Struct &start) : builtStruct(start) {}

protected:
  constexpr Derived &derived() { return static_cast<Derived &>(*this); }
  constexpr Derived copied() const { return Derived(builtStruct); }

  Struct builtStruct;
};

// The generated header specializes the next four templates. Their primary
// definitions make sure that a type without a builder gets only one error.

/// Each specialization has `tagged(s)`, which sets `sType`. For a struct with a
/// `pNext` member, `chainRoots` says which chains it can be part of, and
/// `mayRepeat` whether a chain may contain it twice.
template <typename Struct>
struct Traits {
  static constexpr Struct tagged(Struct value) {
    static_assert(sizeof(Struct) == 0,
                  "there is no Vulkan builder for this type; an op's builder "
                  "takes an OpBuilder");
    return value;
  }
};

/// The chains that a struct may be added to, from its `structextends` attribute
/// in the registry.
template <typename Struct>
inline constexpr RootSet extendedRoots = 0;

/// Has a setter for every member. These setters don't track which members are
/// set, so each may be omitted or repeated.
template <typename Struct, typename Derived>
class Setters : public Storage<Struct, Derived> {
public:
  using Storage<Struct, Derived>::Storage;
};

/// The builder that `make` returns. It replaces the setters of required members
/// with ones that also set the member's bit in `Set`.
template <typename Struct, MemberSet Set>
class Builder : public Setters<Struct, Builder<Struct, Set>> {
public:
  using Setters<Struct, Builder>::Setters;
};

/// The C struct behind a Vulkan-Hpp one, or else the type itself.
template <typename T, typename = void>
struct Native {
  using Type = T;
};
template <typename T>
struct Native<T, std::void_t<typename T::NativeType>> {
  using Type = typename T::NativeType;
};

/// The builder that `from` returns. Every member already has a value, so none
/// is required.
template <typename Struct>
class Editor : public Setters<Struct, Editor<Struct>> {
public:
  using Setters<Struct, Editor>::Setters;
  [[nodiscard]] constexpr Struct build() const { return this->builtStruct; }
};

template <typename T>
constexpr void assignArray(T &target, const T &source) {
  if constexpr (std::is_array_v<T>) {
    for (size_t i = 0; i < std::extent_v<T>; ++i)
      assignArray(target[i], source[i]);
  } else {
    target = source;
  }
}

/// Checks the argument of `Struct`'s `pNext` setter, `Arg &&`. At most one of
/// the three conditions is true, so that a mistake gets only one error.
template <typename Struct, typename Arg>
struct Link {
  using Plain = std::decay_t<Arg>;
  static constexpr bool isNull = std::is_null_pointer_v<Plain>;
  static constexpr bool isPointer = std::is_pointer_v<Plain>;
  using Target = std::conditional_t<isPointer, std::remove_pointer_t<Plain>,
                                    std::remove_reference_t<Arg>>;
  using Next = typename Native<std::remove_cv_t<Target>>::Type;
  using Pointer = decltype(Struct::pNext);

  static constexpr bool isForeign =
      !isNull && (!(extendedRoots<Next> & Traits<Struct>::chainRoots) ||
                  (std::is_same_v<Next, Struct> && !Traits<Struct>::mayRepeat));
  static constexpr bool isTemporary =
      !isNull && !isForeign && !isPointer && !std::is_lvalue_reference_v<Arg>;
  static constexpr bool losesConst = !isNull && !isForeign && !isTemporary &&
                                     !std::is_convertible_v<Target *, Pointer>;

  static constexpr Pointer address([[maybe_unused]] Arg &next) {
    if constexpr (isNull || isForeign || isTemporary || losesConst)
      return nullptr;
    else if constexpr (isPointer)
      return next;
    else
      return &next;
  }
};

/// Detects MLIR's attributes and types, which use another overload of `from`.
template <typename T, typename = void>
inline constexpr bool isOfMLIR = false;
template <typename T>
inline constexpr bool isOfMLIR<T, std::void_t<typename T::ImplType>> = true;

} // namespace detail::vulkan

/// Returns a zeroed struct with only its `sType` set, for Vulkan to fill in.
template <typename Struct>
[[nodiscard]] constexpr Struct blank() {
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization)
  return detail::vulkan::Traits<Struct>::tagged({});
}

/// Starts a Vulkan struct. `build()` compiles once every required member is
/// set.
template <typename Struct>
[[nodiscard]] constexpr detail::vulkan::Builder<Struct, 0> make() {
  return detail::vulkan::Builder<Struct, 0>(blank<Struct>());
}

/// Returns a builder that starts from a copy of a C or Vulkan-Hpp struct. Any
/// setter may be omitted or repeated.
template <typename T, std::enable_if_t<!detail::vulkan::isOfMLIR<T>, int> = 0>
[[nodiscard]] constexpr auto from(const T &start) {
  using Struct = typename detail::vulkan::Native<T>::Type;
  return detail::vulkan::Editor<Struct>(detail::vulkan::Traits<Struct>::tagged(
      static_cast<const Struct &>(start)));
}

} // namespace mlir::builders

#endif // MLIR_BUILDERS_VULKAN_STRUCTBUILDER_H
