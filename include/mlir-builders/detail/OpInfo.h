// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The table that a generated header holds for each op. One engine reads these
// tables, so an op costs its user little code of its own.

#ifndef MLIR_BUILDERS_DETAIL_OPINFO_H
#define MLIR_BUILDERS_DETAIL_OPINFO_H

#include "mlir-builders/detail/Compat.h"
#include "mlir-builders/detail/Lazy.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OperationSupport.h"

#include <cstdint>
#include <optional>

namespace mlir::builders::detail {

class Draft;
struct PlannedRegion;

/// One bit for each required field of an op.
using Mask = uint64_t;

enum class Kind : uint8_t {
  Operand,
  Attribute,
  Property,
  Result,
  Region,
  Successor
};

enum FieldFlags : uint8_t {
  /// Exactly one must be there by the time that the op is created.
  kSingle = 0,
  /// None or one.
  kOptional = 1,
  /// Any number.
  kVariadic = 2,
  /// Only hints read it: it is no part of the op.
  kExtra = 4,
  /// An attribute that is kept in the op's dictionary, not its properties.
  kInDictionary = 8,
  /// A field that the user may leave unset, since it is then worked out. A
  /// region gets an entry block.
  kWorkedOut = 16,
  /// A region that may hold no block.
  kMayBeEmpty = 32,
  /// A region whose block arguments the caller must give.
  kNeedsArgumentTypes = 64,
};

struct FieldInfo {
  /// The setter's name, for messages.
  const char *name;
  Kind kind;
  uint8_t flags;
  /// The field whose type this result has, or -1.
  int16_t sameTypeAs = -1;
  /// An attribute's or a property's name in the IR.
  const char *storedAs = nullptr;

  constexpr bool has(unsigned flag) const { return (flags & flag) != 0; }
  constexpr bool isSingle() const { return !has(kOptional | kVariadic); }
  /// Whether this is one of the op's own fields of the given kind.
  constexpr bool is(Kind wanted) const {
    return kind == wanted && !has(kExtra);
  }
};

enum OpFlags : uint8_t {
  kOperandSegments = 1,
  kResultSegments = 2,
  kSameOperandSizes = 4,
  kSameResultSizes = 8,
  /// The op has attributes in its dictionary, or segment sizes there.
  kUsesDictionary = 16,
};

/// What hints say about the regions of an op. Each takes the region's field.
struct RegionHooks {
  /// Returns false if no hint gives this region's block arguments.
  bool (*blockArguments)(Draft &, unsigned, SmallVectorImpl<Type> &) = nullptr;
  /// Returns false if no hint fills this region. A null block only asks.
  bool (*fill)(Draft &, unsigned, Block *) = nullptr;
  void (*finish)(Draft &, unsigned, Region &) = nullptr;
  /// Works out the fields that depend on the regions.
  void (*workOut)(Draft &) = nullptr;
  /// Adds the implicit terminator at the insertion point, if it would be valid.
  void (*terminate)(Draft &, Block &) = nullptr;
  /// Makes the regions, and then the op. It is reached from here so that a
  /// program whose ops have no regions doesn't carry its code.
  Operation *(*assemble)(Draft &) = nullptr;
};

using InferFn = LogicalResult (*)(MLIRContext *, std::optional<Location>,
                                  ValueRange, DictionaryAttr, PropertiesRef,
                                  RegionRange, SmallVectorImpl<Type> &);

struct OpInfo {
  const char *name;
  const FieldInfo *fields;
  uint16_t numFields;
  /// The results follow the operands, attributes and properties. The regions
  /// come next, then the successors, and last the fields that hints declare.
  uint16_t firstResult;
  uint16_t numResults;
  uint8_t flags = 0;
  /// Null if `create` will do, with no properties.
  Operation *(*create)(Draft &) = nullptr;
  /// Gives unset fields their defaults, before any region is made.
  void (*workOut)(Draft &) = nullptr;
  InferFn infer = nullptr;
  const RegionHooks *regions = nullptr;
};

/// A generated header has one for each op, with its name, the builder to
/// `Start` from, its `Spec`, and the `check` of its required fields.
template <typename Op>
struct BuilderFor {
  static_assert(!std::is_same_v<Op, Op>,
                "the builder header for this op is missing: include its "
                "dialect's, such as \"mlir-builders/GPU.h\"");
};

inline const char *describe(Kind kind) {
  switch (kind) {
  case Kind::Operand:
    return "operand";
  case Kind::Attribute:
    return "attribute";
  case Kind::Property:
    return "property";
  case Kind::Result:
    return "result type";
  case Kind::Region:
    return "region";
  case Kind::Successor:
    return "successor";
  }
  llvm_unreachable("unknown kind of field");
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_OPINFO_H
