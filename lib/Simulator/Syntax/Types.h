// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// PTX's fundamental types and state spaces, which every stage of the simulator
// uses.

#ifndef MLIR_BUILDERS_SIMULATOR_SYNTAX_TYPES_H
#define MLIR_BUILDERS_SIMULATOR_SYNTAX_TYPES_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>

namespace mlir::builders::simulator {

enum class Space : uint8_t {
  Generic,
  Global,
  Shared,
  Local,
  Const,
  Param,
  Reg
};

/// `name` has no dot, as in "shared".
std::optional<Space> parseSpace(llvm::StringRef name);
llvm::StringRef getName(Space space);

struct Type {
  enum Kind : uint8_t { Bits, Unsigned, Signed, Float, BFloat, Predicate };

  Kind kind = Bits;
  /// The width of one element.
  uint8_t bits = 32;
  /// 2 for packed types such as f16x2.
  uint8_t count = 1;

  /// `name` has no dot, as in "f16x2".
  static std::optional<Type> parse(llvm::StringRef name);

  unsigned getWidth() const { return bits * count; }
  unsigned getNumBytes() const { return getWidth() / 8; }
  bool isFloat() const { return kind == Float || kind == BFloat; }
  bool isSigned() const { return kind == Signed; }
  Type getElement() const { return {kind, bits}; }
  Type getDoubled() const { return {kind, uint8_t(bits * 2)}; }

  /// A register holds 64 bits, and the bits above its type's width are
  /// arbitrary. These two return the lowest element: `truncate` zero-extends
  /// it, and `extend` sign-extends it if the type is signed.
  uint64_t truncate(uint64_t value) const {
    return value & (~uint64_t(0) >> (64 - bits));
  }
  uint64_t extend(uint64_t value) const {
    uint64_t sign = uint64_t(isSigned()) << (bits - 1);
    return (truncate(value) ^ sign) - sign;
  }

  /// Compares two integers of this type.
  bool isLess(uint64_t a, uint64_t b) const {
    uint64_t sign = uint64_t(isSigned()) << (bits - 1);
    return (truncate(a) ^ sign) < (truncate(b) ^ sign);
  }

  bool operator==(Type other) const {
    return kind == other.kind && bits == other.bits && count == other.count;
  }
};

namespace types {
constexpr Type pred{Type::Predicate, 1}, b32{Type::Bits, 32},
    b64{Type::Bits, 64}, u32{Type::Unsigned, 32}, s32{Type::Signed, 32},
    f16{Type::Float, 16}, f32{Type::Float, 32}, f64{Type::Float, 64};
} // namespace types

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_SYNTAX_TYPES_H
