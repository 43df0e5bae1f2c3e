// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A C++ value of any of the types that --emit-builder-code can write down.

#ifndef MLIR_BUILDERS_DETAIL_REBUILD_PLAIN_H
#define MLIR_BUILDERS_DETAIL_REBUILD_PLAIN_H

#include "mlir-builders/detail/Arguments/Attributes.h"
#include "llvm/Support/TypeName.h"

#include <string>
#include <vector>

namespace mlir::builders::detail {

struct Plain {
  /// Those up to `Map` are what an attribute's setter may take alone.
  enum Kind : uint8_t {
    /// It can't be written down.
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
  /// The C++ type of an enum, and the one that an attribute or type must have.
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

/// Only a `StringRef` can be written with a NUL in it.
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

/// Braces don't make an optional list.
template <typename T>
Plain toPlain(const std::optional<T> &value) {
  Plain plain = value ? detail::toPlain(*value) : Plain{Plain::Absent};
  return plain.kind == Plain::List ? Plain() : plain;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_REBUILD_PLAIN_H
