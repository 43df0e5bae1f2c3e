// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines `HintScope`, the interface between a hint's C++ code and the op that
// is being built. The generator expands the placeholders in that code, such as
// `$_block`, to members of this class. Runtime/Hints.cpp has the definitions.

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_HINTSCOPE_H
#define MLIR_BUILDERS_DETAIL_ENGINE_HINTSCOPE_H

#include "mlir-builders/detail/Arguments/Values.h"
#include "mlir/IR/Diagnostics.h"

namespace mlir::builders::detail {

/// Casts to an attribute interface. This is not inlined, because each such cast
/// is about 400 bytes of code.
template <typename Interface>
LLVM_ATTRIBUTE_NOINLINE Interface asInterface(Attribute attribute) {
  return llvm::dyn_cast_if_present<Interface>(attribute);
}

/// Reads an attribute field. The setter has already checked the attribute's
/// class, so this skips the cast, which would be slow to compile.
inline void load(const State &state, unsigned field, Attribute &attribute) {
  attribute = state.get<Attribute>(field);
}
/// Overload for attribute interfaces. An interface also holds a pointer to its
/// implementation, so it does need a cast.
template <typename T, If<sizeof(T) != sizeof(Attribute)> = 0>
void load(const State &state, unsigned field, T &attribute) {
  attribute = asInterface<T>(state.get<Attribute>(field));
}

/// The type that an attribute holds or has, or null.
Type typeOfAttribute(Attribute attribute);

/// Returns a diagnostic that is never reported, for MLIR functions that require
/// an `emitError` callback.
inline InFlightDiagnostic emitNothing(Location loc) {
  InFlightDiagnostic diagnostic = emitError(loc);
  diagnostic.abandon();
  return diagnostic;
}

/// The type of the `$_emitError` placeholder, with which a hint fails the
/// build.
class ErrorEmitter {
public:
  explicit ErrorEmitter(State &state) : state(state) {}

  /// For MLIR's functions that explain a failure through a callback.
  InFlightDiagnostic operator()() const;
  /// Fails the build with `message` as its only diagnostic.
  void refuse(const Twine &message) const { fail(state, message); }

private:
  State &state;
};

class HintScope {
public:
  HintScope(Draft &draft, State &state) : draft(draft), state(state) {}

  template <typename T>
  T get(unsigned field) const {
    if constexpr (std::is_base_of_v<Attribute, T>) {
      T attribute;
      load(state, field, attribute);
      return attribute;
    } else {
      return state.get<T>(field);
    }
  }
  SmallVector<Value> values(unsigned field) const;
  SmallVector<Type> types(unsigned field) const;
  SmallVector<Block *> blocks(unsigned field) const;
  Region &region(unsigned field) const;
  /// Every attribute that is set, under its name in the IR.
  NamedAttrList attributes() const;

  OpBuilder &builder() const { return *state.builder; }
  MLIRContext *context() const { return state.context(); }
  Location loc() const { return state.loc; }
  OpBuilder &inserter() const;
  /// The innermost existing op around the insertion point, or null.
  Operation *parent() const;
  ErrorEmitter errorEmitter() const { return ErrorEmitter(state); }

  void setValue(unsigned field, Value value) { store(state, field, value); }
  void setType(unsigned field, Type type) { store(state, field, type); }
  void setAttribute(unsigned field, Attribute attribute) {
    state.slot(field) = toWord(attribute);
  }
  void setValues(unsigned field, const Values &values);
  void setTypes(unsigned field, const Types &types);
  void setBlockArguments(const Types &types);
  /// Ends the block with the first of `terminators` that can yield `yielded`.
  void yieldWith(std::initializer_list<StringRef> terminators);

  /// Whether anything known so far says that the op has results.
  bool yieldsValues(TypeID terminator) const;

  /// What the placeholders `$_index`, `$_block`, `$_old` and the like refer to.
  /// Each is set only for the kinds of hint that have it.
  unsigned regionIndex = 0;
  SmallVectorImpl<Type> *blockArguments = nullptr;
  Block *block = nullptr;
  Operation *op = nullptr;
  Region *filledRegion = nullptr;
  ArrayRef<Value> yielded;
  /// Where the code of a `Hint::Describes` puts its answer.
  bool isUnsafeToDrop = false;

private:
  Draft &draft;
  State &state;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_HINTSCOPE_H
