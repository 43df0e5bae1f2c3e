// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parts of a state that only the engine sees, and its helpers for fields.

#ifndef MLIR_BUILDERS_RUNTIME_EXTRAS_H
#define MLIR_BUILDERS_RUNTIME_EXTRAS_H

#include "mlir-builders/detail/Engine/State.h"

#include <map>
#include <memory>
#include <string>

namespace mlir::builders::detail {

struct Extras {
  struct OwnedByField {
    unsigned field;
    llvm::IntrusiveRefCntPtr<Owned> owned;
  };

  /// After `from`: what a field held that an attribute describes.
  struct Description {
    unsigned attribute;
    unsigned described;
    SmallVector<Word, 2> contents;
    bool isUnsafeToDrop;
  };

  std::string error;
  /// A variadic region has one for each of its regions, in order.
  SmallVector<OwnedByField, 2> owned;
  /// In the order of a dictionary. The context owns the keys' text.
  std::map<StringRef, NamedAttribute> discardable;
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

/// Whether a field must be set by the time that the op is created, and isn't.
inline bool isMissing(const State &state, unsigned field) {
  return !state.has(field) && state.about(field).mustBeSet;
}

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

/// For `allOperands`, whose values are equivalent to the old ones.
void keepDescriptionsOfOperands(State &state);
void dropStaleDescriptions(State &state);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_EXTRAS_H
