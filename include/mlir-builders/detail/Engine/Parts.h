// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines `Parts`, the helper that each op's generated `createOp` function
// uses. That function is the last step of a build. It copies the fields from
// the state into the flat lists that `Operation::create` takes, and keeps the
// op's properties on the stack. For arith.addf it does this:
//
//   Op::Properties properties{};
//   parts.addOperand(lhs);
//   parts.addOperand(rhs);
//   load(state, fastmath, properties.fastmath);
//   parts.defaultToTypeOfOperand(result, lhs);
//   parts.addResult(result);
//   return parts.create(&properties);

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_PARTS_H
#define MLIR_BUILDERS_DETAIL_ENGINE_PARTS_H

#include "mlir-builders/detail/Engine/State.h"

namespace mlir::builders::detail {

// Runtime/Create.cpp defines these.

/// Fails the build with an error about the first required field that is unset.
/// Returns null.
Operation *failAsMissing(State &state);
/// These copy the elements of the variadic `field`, which must be set, to
/// `out`, and return their number.
int32_t copyList(const State &state, unsigned field, Value *out);
int32_t copyList(const State &state, unsigned field, Type *out);
int32_t copyList(const State &state, unsigned field, Block **out);
/// Infers the result types that are unset. Returns the buffer `Draft::room`,
/// which may have been reallocated, or null on failure.
Word *inferUnsetResults(Draft &draft, size_t numOperands, void *properties);
Operation *createFromRoom(Draft &draft, size_t numOperands, size_t numResults,
                          size_t numSuccessors, void *properties);

/// Collects the operands, then the result types and then the successors. Each
/// `add` method returns the size of the field's segment. Inlining is forced,
/// because g++ gives up on it in a file with the tables of many ops.
class Parts {
public:
  /// `room` is the buffer for the lists. It belongs to `draft`, and has a word
  /// for every operand, result type and successor in `state`.
  Parts(Draft &draft, State &state, Word *room)
      : draft(draft), state(state), room(room) {}

  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addOperand(unsigned field) {
    return add<Value>(field, numOperands);
  }
  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addOptionalOperand(unsigned field) {
    return state.has(field) ? addOperand(field) : 0;
  }
  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addOperands(unsigned field) {
    return addList<Value>(field, numOperands);
  }

  /// If `result` is unset, these two give it the type of the operand or the
  /// other result that ODS says has the same type.
  LLVM_ATTRIBUTE_ALWAYS_INLINE void defaultToTypeOfOperand(unsigned result,
                                                           unsigned operand) {
    if (!state.has(result) && state.has(operand))
      state.slot(result) = toWord(state.get<Value>(operand).getType());
  }
  LLVM_ATTRIBUTE_ALWAYS_INLINE void defaultToResult(unsigned result,
                                                    unsigned other) {
    if (!state.has(result))
      state.slot(result) = withoutTags(state.slot(other));
  }
  /// Runs the op's inference, if it has one. Returns false if a result type
  /// that the op needs is still unset.
  LLVM_ATTRIBUTE_ALWAYS_INLINE bool inferResults(void *properties) {
    room = inferUnsetResults(draft, numOperands, properties);
    return room;
  }

  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addResult(unsigned field) {
    return add<Type>(field, numResults);
  }
  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addOptionalResult(unsigned field) {
    return state.has(field) ? addResult(field) : 0;
  }
  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addResults(unsigned field) {
    return addList<Type>(field, numResults);
  }

  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addSuccessor(unsigned field) {
    return add<Block *>(field, numSuccessors);
  }
  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addSuccessors(unsigned field) {
    return addList<Block *>(field, numSuccessors);
  }

  /// Creates the op, without inserting it. Returns null on failure.
  LLVM_ATTRIBUTE_ALWAYS_INLINE Operation *create(void *properties) {
    return createFromRoom(draft, numOperands, numResults, numSuccessors,
                          properties);
  }

private:
  LLVM_ATTRIBUTE_ALWAYS_INLINE Word *end() const {
    return room + numOperands + numResults + numSuccessors;
  }

  template <typename T>
  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t add(unsigned field, size_t &count) {
    new (end()) T(state.get<T>(field));
    ++count;
    return 1;
  }
  template <typename T>
  LLVM_ATTRIBUTE_ALWAYS_INLINE int32_t addList(unsigned field, size_t &count) {
    int32_t size = state.has(field)
                       ? copyList(state, field, reinterpret_cast<T *>(end()))
                       : 0;
    count += size;
    return size;
  }

  Draft &draft;
  State &state;
  Word *room;
  size_t numOperands = 0;
  size_t numResults = 0;
  size_t numSuccessors = 0;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_PARTS_H
