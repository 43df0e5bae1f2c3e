// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines `Extras`, the rarely used part of a builder's `State`, and the
// helpers with which the engine reads and writes fields. `Extras` is allocated
// on first use, so a plain build doesn't pay for it. Setters only see a forward
// declaration.

#ifndef MLIR_BUILDERS_RUNTIME_EXTRAS_H
#define MLIR_BUILDERS_RUNTIME_EXTRAS_H

#include "mlir-builders/detail/Engine/State.h"
#include "llvm/ADT/StringMap.h"

#include <memory>
#include <string>

namespace mlir::builders::detail {

struct Extras {
  struct OwnedByField {
    unsigned field;
    llvm::IntrusiveRefCntPtr<Owned> owned;
  };

  /// Records, for `from`, the original contents of a field that an attribute
  /// describes. See Descriptions.cpp.
  struct Description {
    unsigned attribute;
    unsigned described;
    SmallVector<Word, 2> contents;
    bool isUnsafeToDrop;
  };

  /// The first error. It is empty unless the build has failed.
  std::string error;
  /// The fields' heap storage. A variadic region has an entry for each region.
  SmallVector<OwnedByField, 2> owned;
  llvm::StringMap<NamedAttribute> discardable;
  /// After `from`, the op's first result type.
  Type oldResultType;
  SmallVector<Description, 0> descriptions;
  /// The `Hint::Agreement`s to check once the op exists.
  SmallVector<const Hint *, 0> agreements;
  /// The op that the build replaces. Copies of a builder share it, and it is
  /// null once one of them has replaced it.
  std::shared_ptr<Operation *> replaced;
};

inline Extras &extrasOf(State &state) {
  if (!state.extras)
    state.extras = new Extras;
  return *state.extras;
}

inline bool hasFailed(const State &state) {
  return state.extras && !state.extras->error.empty();
}

inline constexpr StringLiteral kNotLoaded =
    "its dialect is not loaded in this MLIRContext";

inline constexpr StringLiteral kOperandSegmentsName = "operandSegmentSizes";
inline constexpr StringLiteral kResultSegmentsName = "resultSegmentSizes";

/// The elements of a field of any arity.
inline ArrayRef<Word> elementsOf(const State &state, unsigned field) {
  if (state.about(field).has(kVariadic))
    return state.list(field);
  return {state.slots() + field, state.has(field) ? size_t(1) : size_t(0)};
}

inline MutableArrayRef<Word> elementsOf(State &state, unsigned field) {
  ArrayRef<Word> elements = elementsOf(std::as_const(state), field);
  return {const_cast<Word *>(elements.data()), elements.size()};
}

/// Unsets a field that holds values, types, attributes or blocks.
inline void unset(State &state, unsigned field) {
  if (state.about(field).has(kVariadic))
    unsetList(state, field);
  else
    state.slot(field) = 0;
}

/// Sets a field of any arity.
template <typename Range>
void assign(State &state, unsigned field, Range range) {
  if (state.about(field).has(kVariadic))
    setList(state, field, range);
  else
    state.slot(field) = range.empty() ? 0 : toWord(range[0]);
}

/// Returns true if a field that the op needs is unset.
inline bool isMissing(const State &state, unsigned field) {
  return !state.has(field) && state.about(field).mustBeSet;
}

/// Returns true if `fromGeneric` gave the field an attribute of the wrong kind.
inline bool holdsMisfit(const State &state, unsigned field) {
  return state.slot(field) & kMisfit &&
         state.about(field).kind != Kind::Operand;
}

/// The type of the operand or result `field`, or null.
inline Type typeOf(const State &state, unsigned field) {
  if (!state.has(field) || state.about(field).kind == Kind::Result)
    return state.get<Type>(field);
  return state.get<Value>(field).getType();
}

// State.cpp

void fail(State &state, unsigned field, const Twine &problem);
void failAsNull(State &state, unsigned field);
void failAsOwnName(State &state, StringRef name);
std::string describeFailure(const State &state);
bool isOwnName(const OpInfo &info, StringRef name);
NamedAttrList discardableAttrs(const State &state);

// Descriptions.cpp

/// Treats the current operands as unchanged. `allOperands` calls this, because
/// its values are meant to be equivalent to the old ones.
void keepDescriptionsOfOperands(State &state);
void dropStaleDescriptions(State &state);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_EXTRAS_H
