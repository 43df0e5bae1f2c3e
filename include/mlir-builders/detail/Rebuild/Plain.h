// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines `Plain`, a dynamically typed copy of a C++ value such as a number, a
// string, an enum or a list. The generated tables of Syntax.h use it to pass
// values to --emit-builder-code, which prints them as C++ expressions.

#ifndef MLIR_BUILDERS_DETAIL_REBUILD_PLAIN_H
#define MLIR_BUILDERS_DETAIL_REBUILD_PLAIN_H

#include "mlir-builders/detail/Arguments/Attributes.h"
#include "llvm/Support/TypeName.h"

#include <string>
#include <vector>

namespace mlir::builders::detail {

struct Plain {
  /// The kinds up to `Map` can be plain arguments of an attribute's setter.
  enum Kind : uint8_t {
    /// A value that can't be printed as C++.
    Unknown,
    Bool,
    Signed,
    Unsigned,
    Real,
    Enum,
    String,
    Map,
    Type,
    Attribute,
    /// An `APInt` of `width` bits.
    Bits,
    List,
    /// `std::nullopt`.
    Absent,
  };

  Kind kind = Unknown;
  unsigned width = 0;
  uint64_t bits = 0;
  double real = 0;
  const void *pointer = nullptr;
  std::string text = {};
  /// The C++ type of an enum, or the class that an attribute or a type must be
  /// cast to.
  StringRef className = {};
  std::vector<Plain> elements = {};
};

template <typename T>
constexpr Plain::Kind plainKindOf() {
  if (std::is_same_v<T, bool>)
    return Plain::Bool;
  if (std::is_integral_v<T> || std::is_same_v<T, Integer>)
    return std::is_unsigned_v<T> ? Plain::Unsigned : Plain::Signed;
  if (std::is_same_v<T, float> || std::is_same_v<T, double>)
    return Plain::Real;
  if (std::is_enum_v<T>)
    return Plain::Enum;
  if (std::is_same_v<T, StringRef> || std::is_same_v<T, SymbolName>)
    return Plain::String;
  if (std::is_same_v<T, AffineMap>)
    return Plain::Map;
  if (std::is_convertible_v<T *, Type *>)
    return Plain::Type;
  return std::is_convertible_v<T *, Attribute *> ? Plain::Attribute
                                                 : Plain::Unknown;
}

template <typename T>
Plain toPlain(const ArrayRef<T> &list);
template <typename T>
Plain toPlain(const std::optional<T> &value);

inline Plain toPlain(const APInt &value) {
  if (value.getBitWidth() == 0 || value.getActiveBits() > 64)
    return {};
  return {Plain::Bits, value.getBitWidth(), value.getZExtValue()};
}

/// A string literal would be cut off at a NUL when it converts to a
/// `std::string`, so such a string is `Unknown`.
inline Plain toPlain(const std::string &value) {
  Plain plain{StringRef(value).contains('\0') ? Plain::Unknown : Plain::String};
  plain.text = value;
  return plain;
}

template <typename T>
Plain toPlain([[maybe_unused]] const T &value) {
  constexpr Plain::Kind kind = plainKindOf<T>();
  Plain plain{kind};
  if constexpr (kind == Plain::Real)
    plain.real = value;
  else if constexpr (kind == Plain::String)
    plain.text = value.str();
  else if constexpr (kind >= Plain::Map)
    plain.pointer = value.getAsOpaquePointer();
  else if constexpr (kind != Plain::Unknown)
    plain.bits = static_cast<uint64_t>(value);
  if constexpr (kind == Plain::Enum || kind >= Plain::Type)
    plain.className = llvm::getTypeName<T>();
  return plain;
}

template <typename T>
Plain toPlain(const ArrayRef<T> &list) {
  Plain plain{Plain::List};
  for (const T &element : list)
    plain.elements.push_back(detail::toPlain(element));
  return plain;
}

/// A braced list doesn't convert to an optional list, so that is `Unknown`.
template <typename T>
Plain toPlain(const std::optional<T> &value) {
  Plain plain = value ? detail::toPlain(*value) : Plain{Plain::Absent};
  return plain.kind == Plain::List ? Plain() : plain;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_REBUILD_PLAIN_H
