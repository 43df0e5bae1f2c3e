// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A builder is a pointer to a `State`, which holds everything that its setters
// were given. Runtime/State.cpp defines the functions that change one.

#ifndef MLIR_BUILDERS_DETAIL_ENGINE_STATE_H
#define MLIR_BUILDERS_DETAIL_ENGINE_STATE_H

#include "mlir-builders/detail/Engine/OpInfo.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"

namespace mlir {
class RewriterBase;
} // namespace mlir

namespace mlir::builders::detail {

using Word = uintptr_t;

/// The tags in the low bits of a field's slot. A slot is zero if the field is
/// unset. Otherwise its remaining bits hold a pointer, or an index into
/// `State::lists`.
enum Tag : uint8_t {
  /// The value was copied from the old op by `from`.
  kInherited = 1,
  /// The value was copied from the old op, and the build will infer it again.
  kProvisional = 2,
  /// An operand, or an element of a list of them, that was given as a number.
  /// It is an attribute until the build creates the constant.
  kNumber = 4,
  /// An attribute or a property to which `fromGeneric` gave a value of the
  /// wrong class.
  kMisfit = kNumber,
};
inline constexpr unsigned kNumTagBits = 3;

inline Word withoutTags(Word word) {
  return word >> kNumTagBits << kNumTagBits;
}

template <typename T>
Word toWord(T *pointer) {
  return reinterpret_cast<Word>(pointer);
}
inline Word toWord(Value value) { return toWord(value.getAsOpaquePointer()); }
inline Word toWord(Type type) { return toWord(type.getAsOpaquePointer()); }
inline Word toWord(Attribute attr) { return toWord(attr.getAsOpaquePointer()); }

template <typename T>
T fromWord(Word word) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): slots are tagged pointers.
  void *pointer = reinterpret_cast<void *>(word);
  if constexpr (std::is_pointer_v<T>)
    return static_cast<T>(pointer);
  else
    return T::getFromOpaquePointer(pointer);
}

/// The base class of objects that a field keeps on the heap, such as a region's
/// callback. Copies of a builder share these objects.
struct Owned : llvm::ThreadSafeRefCountedBase<Owned> {
  virtual ~Owned() = default;
};

/// The parts of a state that most builders never need.
struct Extras;

/// Records which kind of rewrite driver the caller's `OpBuilder` belongs to, as
/// far as its static type shows. `Journal` needs this to undo a failed build.
struct Driver {
  enum Kind : uint8_t {
    /// A plain `OpBuilder` or `RewriterBase`, which may or may not belong to a
    /// dialect conversion.
    Unknown,
    /// A dialect conversion, which records much of what its rewriter does
    /// without notifying a listener.
    Conversion,
    Other
  };

  /// The same object as the builder, if that is known to be a rewriter.
  RewriterBase *rewriter = nullptr;
  Kind kind = Unknown;
};

/// Holds everything that a builder was given. One slot for each field follows
/// the struct in memory, so that a setter is a store at a fixed offset.
struct State {
  State(const OpInfo &info, OpBuilder &builder, Location loc)
      : info(&info), builder(&builder), loc(loc) {}

  const FieldInfo &about(unsigned field) const { return info->fields[field]; }
  unsigned numFields() const { return info->numFields; }
  MLIRContext *context() const { return builder->getContext(); }

  Word *slots() { return reinterpret_cast<Word *>(this + 1); }
  const Word *slots() const { return reinterpret_cast<const Word *>(this + 1); }
  Word &slot(unsigned field) { return slots()[field]; }
  Word slot(unsigned field) const { return slots()[field]; }
  bool has(unsigned field) const { return slot(field) != 0; }

  template <typename T>
  T get(unsigned field) const {
    return fromWord<T>(withoutTags(slot(field)));
  }
  ArrayRef<Word> list(unsigned field) const {
    if (!has(field))
      return {};
    const Word *first = lists.data() + (slot(field) >> kNumTagBits);
    return {first, first[-1]};
  }

  const OpInfo *info;
  OpBuilder *builder;
  Location loc;
  Extras *extras = nullptr;
  Driver driver;
  /// Whether any operand was given as a number.
  bool hasNumbers = false;
  /// The storage for all lists. Each list is its size followed by its elements,
  /// and the field's slot holds the index of the first element.
  SmallVector<Word, 64> lists;
};

/// A state in which no field is set.
LLVM_ATTRIBUTE_RETURNS_NONNULL State *
newState(const OpInfo &info, OpBuilder &builder, Location loc);
State *copyState(const State *state);
void deleteState(State *state);
[[noreturn]] void reportMovedFrom();

/// These record the first error only, for `build` or `tryBuild` to report.
void fail(State &state, const Twine &message);
void fail(State &state, unsigned field, const char *problem);

/// Fails if the op's dialect is not loaded.
bool checkDialectIsLoaded(State &state);

/// Sets a variadic field, and returns the place for its `count` elements.
Word *allocateList(State &state, unsigned field, size_t count);
/// These set a variadic field, and free its previous list.
void setList(State &state, unsigned field, ArrayRef<Value> values);
void setList(State &state, unsigned field, ArrayRef<Type> types);
void setList(State &state, unsigned field, ValueRange values);
void setList(State &state, unsigned field, TypeRange types);
void setList(State &state, unsigned field, BlockRange blocks);
/// Sets a variadic field to a single element. A null `element` unsets the
/// field, or fails the build if the field is required.
void setListOfOne(State &state, unsigned field, Word element);
void unsetList(State &state, unsigned field);

/// Sets a property to one word: its bytes, or a pointer to them.
void setBytes(State &state, unsigned field, Word bytes);
/// Replaces the heap object that a field owns. `owned` may be null.
void own(State &state, unsigned field, Owned *owned);

/// Sets a discardable attribute, or removes it if `attribute` is null.
void setDiscardable(State &state, StringRef name, Attribute attribute);
void removeDiscardable(State &state, StringRef name);

/// These replace all operands or all result types, and keep the segment sizes.
void replaceAll(State &state, ValueRange operands);
void replaceAll(State &state, TypeRange resultTypes);

/// For `builders::replace`: makes the build replace `old`.
void setReplaced(State &state, Operation *old);

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_ENGINE_STATE_H
