// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The tables that describe an op to the engine: its fields, its hints, and the
// functions of its C++ class. A dialect's generated source file has an `OpInfo`
// for each op. One engine works from these tables, so an op adds little code to
// a program, and code that only builds it doesn't need its class.

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_OPINFO_H
#define MLIR_BUILDERS_DETAIL_ENGINE_OPINFO_H

#include "mlir-builders/detail/Compat.h"
#include "mlir-builders/detail/Config.h"
#include "mlir/IR/OperationSupport.h"

#include <cstdint>
#include <optional>

namespace mlir::builders::detail {

template <bool Condition>
using If = std::enable_if_t<Condition, int>;

struct Draft;
class HintScope;
struct State;

enum class Kind : uint8_t {
  Operand,
  Attribute,
  Property,
  Result,
  Region,
  Successor,
  /// Of an attribute or a type.
  Parameter
};

enum FieldFlags : uint16_t {
  /// Exactly one must be there by the time that the op is created.
  kSingle = 0,
  /// None or one.
  kOptional = 1 << 0,
  /// Any number.
  kVariadic = 1 << 1,
  /// Optional or variadic in ODS, but a hint requires it.
  kRequired = 1 << 2,
  /// Only hints read it; it is not part of the op.
  kExtra = 1 << 3,
  /// An attribute that is kept in the op's dictionary, not its properties.
  kInDictionary = 1 << 4,
  /// The caller may leave the field unset, and it is then inferred. For a
  /// region, this means that it gets an entry block.
  kInferred = 1 << 5,
  /// A region that may hold no block.
  kMayBeEmpty = 1 << 6,
  /// A region whose block arguments the caller must give.
  kNeedsArgumentTypes = 1 << 7,
  /// An optional or variadic operand that the op's inference treats as one
  /// value.
  kInferredAsSingle = 1 << 8,
};

struct FieldInfo {
  constexpr FieldInfo(const char *name, Kind kind, unsigned flags,
                      const char *storedAs = nullptr, int sameTypeAs = kNoField)
      : name(name), storedAs(storedAs), flags(flags), sameTypeAs(sameTypeAs),
        kind(kind), mustBeSet(!has(kVariadic | kExtra | kMayBeEmpty) &&
                              (!has(kOptional) || has(kRequired))) {}

  /// The setter's name, for messages.
  const char *name;
  /// An attribute's or a property's name in the IR.
  const char *storedAs;
  uint16_t flags;
  /// The field whose type this result has.
  int16_t sameTypeAs;
  Kind kind;
  /// Whether the field must have a value by the time that the op is created.
  bool mustBeSet;

  static constexpr int16_t kNoField = -1;

  constexpr bool has(unsigned flag) const { return (flags & flag) != 0; }
  constexpr bool isSingle() const { return !has(kOptional | kVariadic); }
  /// Whether this is one of the op's own fields of the given kind.
  constexpr bool is(Kind wanted) const {
    return kind == wanted && !has(kExtra);
  }
};

/// A generated function, usually the code of a hint, together with flags that
/// say when the engine runs it.
struct Hint {
  enum When : uint16_t {
    /// The attribute states a fact about the fields in `needs`, so `from` drops
    /// it if one of them changes. The hint's code, if any, can declare that
    /// dropping it is unsafe.
    Describes = 1 << 0,
    /// Computes the value of a field that is unset.
    Default = 1 << 1,
    /// Replaces the value of a field that is set.
    Conversion = 1 << 2,
    /// Added to `Default` or `Conversion` if the code reads a region, so that
    /// it runs after the regions are filled.
    AfterRegions = 1 << 3,
    /// Added to `Default` or `Conversion` if the code creates ops.
    Inserts = 1 << 4,
    /// These three are `BlockArgumentsHint`, `BodyHint` and `FinishRegionHint`.
    BlockArguments = 1 << 5,
    Body = 1 << 6,
    Finish = 1 << 7,
    /// Ends a block of any region that has no terminator.
    Terminator = 1 << 8,
    /// Reads an extra field from an existing op.
    ReadOld = 1 << 9,
    /// Runs the code of a `ReadOld` hint on the new op, to check that an extra
    /// field agrees with a result type that the caller also set.
    Agreement = 1 << 10,
    /// Rejects an op on which MLIR's verifier would crash.
    Precondition = 1 << 11,
    /// Adds the terminator that yields what a region's callback returned.
    Yield = 1 << 12,
  };

  uint16_t when;
  uint16_t field;
  void (*run)(HintScope &);
  /// The fields that the code reads. The hint is skipped if any is unset.
  ArrayRef<unsigned> needs = {};

  constexpr bool is(unsigned flag) const { return (when & flag) != 0; }
};

/// Describes how to create the constant for an operand that was given as a
/// number. The constant's type comes from `sameTypeAs`, `elementOf` or
/// `makeType`, which are tried in that order.
struct NumberRule {
  uint16_t field;
  /// The dialect that materializes the constant. Null for the op's own.
  const char *dialect;
  Type (*makeType)(Builder &);
  /// The operands and results that ODS gives the same type.
  ArrayRef<unsigned> sameTypeAs = {};
  /// An operand or result whose element type is the constant's type.
  int16_t elementOf = FieldInfo::kNoField;
};

template <unsigned... Fields>
inline constexpr unsigned kFieldList[] = {Fields...};

enum OpFlags : uint8_t {
  kNoFlags = 0,
  kOperandSegments = 1 << 0,
  kResultSegments = 1 << 1,
  kSameOperandSizes = 1 << 2,
  kSameResultSizes = 1 << 3,
  /// The op has attributes in its dictionary, or segment sizes there.
  kUsesDictionary = 1 << 4,
  /// The op's `inferReturnTypes` indexes the operands as if each ODS operand
  /// held exactly one value.
  kInfersByPosition = 1 << 5,
  /// The op's `inferReturnTypes` is hand-written, so it may read the regions.
  kInfersByHand = 1 << 6,
  kSegmentsInDictionary = 1 << 7,
};

/// Pointers to the functions that need the op's C++ class. `functionsOf` in
/// Tables.h fills them in.
struct OpFunctions {
  TypeID (*id)() = nullptr;
  /// The part of the op's verifier that mlir-tblgen wrote.
  LogicalResult (*verifyOds)(Operation *) = nullptr;
  /// Null unless the class is a hand-written subclass of an op.
  bool (*isInstance)(Operation *) = nullptr;
  /// The last step of a build, which Parts.h explains.
  Operation *(*create)(Draft &, State &, uintptr_t *room) = nullptr;
  LogicalResult (*infer)(MLIRContext *, std::optional<Location>, ValueRange,
                         DictionaryAttr, PropertiesRef, RegionRange,
                         SmallVectorImpl<Type> &) = nullptr;
  /// Reads an existing op's native properties, and drops the attributes that a
  /// `CacheHint` names. Null if the op has neither.
  void (*readOld)(State &, Operation *) = nullptr;
  /// Tests whether an attribute has the class that `field` requires. Null
  /// unless the op keeps inherent attributes in its dictionary.
  bool (*hasClassOf)(unsigned field, Attribute) = nullptr;
};

/// A view of a possibly empty array, which is usable in constant expressions.
template <typename Row>
struct Table {
  constexpr Table() = default;
  template <size_t Size>
  constexpr Table(const Row (&array)[Size]) : rows(array), size(Size) {}

  const Row *rows = nullptr;
  uint16_t size = 0;
};

/// Describes one op. Its fields are numbered in this order: the arguments
/// (operands, attributes and properties), the results, the regions, the
/// successors, and finally the extra fields that hints declare.
struct OpInfo {
  constexpr OpInfo(const char *name, Table<FieldInfo> fields = {},
                   unsigned flags = kNoFlags, OpFunctions functions = {},
                   Table<Hint> hints = {}, Table<NumberRule> numbers = {})
      : name(name), fields(fields.rows), hints(hints.rows),
        numbers(numbers.rows), functions(functions), numFields(fields.size),
        numHints(hints.size), numNumbers(numbers.size), flags(flags) {
    for (unsigned field = 0; field != numFields; ++field) {
      const FieldInfo &about = fields.rows[field];
      numArguments += about.kind < Kind::Result && numArguments == field;
      numResults += about.kind == Kind::Result;
      numRegions += about.kind == Kind::Region;
      numSuccessors += about.kind == Kind::Successor;
    }
    for (unsigned index = 0; index != numHints; ++index)
      kindsOfHints |= hints.rows[index].when;
  }

  unsigned firstResult() const { return numArguments; }
  unsigned firstRegion() const { return firstResult() + numResults; }
  unsigned firstSuccessor() const { return firstRegion() + numRegions; }
  ArrayRef<Hint> allHints() const { return {hints, numHints}; }
  /// Whether any hint has one of the flags in `when`.
  bool hasHint(unsigned when) const { return (kindsOfHints & when) != 0; }
  ArrayRef<NumberRule> numberRules() const { return {numbers, numNumbers}; }

  const char *name;
  const FieldInfo *fields;
  const Hint *hints;
  const NumberRule *numbers;
  OpFunctions functions;
  uint16_t numFields;
  uint16_t numHints;
  uint16_t numNumbers;
  /// The number of fields of each kind. If the op has no results, regions or
  /// successors, `numArguments` also counts the extra fields of hints.
  uint16_t numArguments = 0;
  uint16_t numResults = 0;
  uint16_t numRegions = 0;
  uint16_t numSuccessors = 0;
  uint16_t kindsOfHints = 0;
  uint8_t flags;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_OPINFO_H
