// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a builder points to: one block of memory, with a slot for each field and
// a pool for lists. The little that doesn't fit hangs from one
// reference-counted chain.

#ifndef MLIR_BUILDERS_DETAIL_STATE_H
#define MLIR_BUILDERS_DETAIL_STATE_H

#include "mlir-builders/detail/OpInfo.h"
#include "mlir-builders/detail/OpName.h"

#include <atomic>
#include <initializer_list>

namespace mlir::builders::detail {

using Word = uintptr_t;

/// A slot is zero when unset. Otherwise it is a pointer, with these tags in its
/// low bits. That of a list points to the size, which the elements follow.
enum Tag : uint8_t {
  /// Came from the old op in `from`, and is to be worked out again.
  kProvisional = 2,
  /// An operand that was given as an integer attribute.
  kInteger = 4,
};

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

/// A link in the chain of what a builder owns. Copies of a builder share the
/// links that they have in common, so a setter never changes one.
struct Owned {
  Owned() = default;
  Owned(const Owned &) = delete;
  Owned &operator=(const Owned &) = delete;
  virtual ~Owned() = default;

  LLVM_ATTRIBUTE_NOINLINE static void release(Owned *link) {
    while (link && link->users.fetch_sub(1, std::memory_order_acq_rel) == 1) {
      Owned *unused = link;
      link = link->next;
      delete unused;
    }
  }

  std::atomic<unsigned> users{1};
  Owned *next = nullptr;
};

template <typename T>
struct OwnedValue final : Owned {
  OwnedValue() : value() {}
  explicit OwnedValue(T &&value) : value(std::move(value)) {}

  T value;
};

struct OwnedWords final : Owned {
  explicit OwnedWords(size_t count) : words(new Word[count]) {}
  ~OwnedWords() override { delete[] words; }

  Word *words;
};

/// The slots and the pool together. An op with more fields has no pool.
inline constexpr size_t kBlockWords = 96;

/// The start of the block. The slots follow it, and then the pool.
struct State {
  Word *slots() { return reinterpret_cast<Word *>(this + 1); }

  const OpInfo *info;
  OpBuilder *builder;
  Location loc;
  TypeID id;
  /// The slots, and the part of the pool that lists have taken.
  size_t numWordsUsed;
  /// The op's name in the builder's context, once it has been looked up.
  const void *name = nullptr;
  DictionaryAttr discardable = {};
  const char *error = nullptr;
  Owned *owned = nullptr;
  /// How many words the pool had no room for.
  size_t numOverflowed = 0;
};

/// A view of a state that knows its op, but not at compile time.
class Fields {
public:
  explicit Fields(State &state) : viewed(&state) {}

  State &state() const { return *viewed; }
  const OpInfo &info() const { return *viewed->info; }
  const FieldInfo &info(unsigned field) const { return info().fields[field]; }
  unsigned size() const { return info().numFields; }

  Word &slot(unsigned field) const { return viewed->slots()[field]; }
  bool has(unsigned field) const { return slot(field) != 0; }

  OpBuilder &builder() const { return *viewed->builder; }
  MLIRContext *context() const { return builder().getContext(); }
  Location loc() const { return viewed->loc; }

  /// Fails if the op's dialect is not loaded.
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE bool lookUpName() const {
    return lookUpNameInline();
  }
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_ALWAYS_INLINE bool
  lookUpNameInline() const {
    if (!viewed->name)
      viewed->name = OpNames<Lazy>::find(viewed->id, context());
    if (LLVM_LIKELY(viewed->name))
      return true;
    fail("its dialect is not loaded in this MLIRContext");
    return false;
  }
  OperationName name() const {
    return OperationName::getFromOpaquePointer(viewed->name);
  }

  /// Gives `link` to the builder.
  template <typename T>
  T &own(T *link) const {
    link->next = viewed->owned;
    viewed->owned = link;
    return *link;
  }

  /// Memory that lives as long as the builder.
  MLIR_BUILDERS_LAZY Word *allocate(size_t count) const {
    if (LLVM_UNLIKELY(viewed->numWordsUsed + count > kBlockWords))
      return allocateOnHeap<Lazy>(count);
    Word *words = viewed->slots() + viewed->numWordsUsed;
    viewed->numWordsUsed += count;
    return words;
  }
  MLIR_BUILDERS_LAZY MLIR_BUILDERS_COLD Word *
  allocateOnHeap(size_t count) const {
    viewed->numOverflowed += count;
    return own(new OwnedWords(count)).words;
  }

  /// Room for `count` objects that need no destructor. Each type of vector that
  /// the engine does without is some twenty functions less to compile.
  template <typename T>
  T *allocateArray(size_t count) const {
    static_assert(alignof(T) <= alignof(Word));
    return reinterpret_cast<T *>(
        allocate((count * sizeof(T) + sizeof(Word) - 1) / sizeof(Word)));
  }

  /// Sets a list field, and returns the place for its `count` elements.
  MLIR_BUILDERS_LAZY Word *allocateList(unsigned field, size_t count) const {
    Word *sized = allocate<Lazy>(count + 1);
    *sized = count;
    slot(field) = toWord(sized);
    return sized + 1;
  }

  /// Keeps only the first `count` of the `elements` from `allocateList`.
  static void shortenList(Word *elements, size_t count) {
    elements[-1] = count;
  }

  /// No less than the number of values and types in all fields together.
  size_t maxElements() const {
    return viewed->numWordsUsed + viewed->numOverflowed;
  }

  /// The elements of a list field.
  ArrayRef<Word> list(unsigned field) const {
    const Word *sized = fromWord<Word *>(slot(field) & ~Word(kProvisional));
    return sized ? ArrayRef<Word>(sized + 1, *sized) : ArrayRef<Word>();
  }

  /// The elements of a field of any arity.
  ArrayRef<Word> elements(unsigned field) const {
    if (info(field).has(kVariadic))
      return list(field);
    return {&slot(field), has(field) ? size_t(1) : size_t(0)};
  }

  /// Sets a list of one element, or unsets it if that is null.
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
  setListOfOne(unsigned field, Word element) const {
    if (element)
      *allocateList(field, 1) = element;
    else
      slot(field) = 0;
  }

  template <typename Range>
  LLVM_ATTRIBUTE_NOINLINE void setList(unsigned field, Range range) const {
    size_t count = range.size();
    // Indexing one of MLIR's ranges is a call, which a plain array can spare.
    using Element = std::decay_t<decltype(range[0])>;
    if constexpr (std::is_same_v<Range, ValueRange> ||
                  std::is_same_v<Range, TypeRange>)
      if (auto *array =
              llvm::dyn_cast_if_present<const Element *>(range.getBase()))
        return setList(field, ArrayRef<Element>(array, count));
    Word *out = allocateList(field, count);
    for (size_t i = 0; i != count; ++i) {
      out[i] = toWord(range[i]);
      if (LLVM_UNLIKELY(!out[i]))
        fail(field, "has a null element");
    }
  }

  /// Unlike a `Twine`, the parts take next to no code to put together.
  MLIR_BUILDERS_LAZY MLIR_BUILDERS_COLD const char *
  join(std::initializer_list<StringRef> parts) const {
    size_t size = 0;
    for (StringRef part : parts)
      size += part.size();
    // Not in the pool, since a copy of the state points to the same text.
    auto *text =
        reinterpret_cast<char *>(allocateOnHeap(size / sizeof(Word) + 1));
    char *end = text;
    for (StringRef part : parts)
      for (char character : part)
        *end++ = character;
    *end = 0;
    return text;
  }

  /// Keeps the first error for `build` or `tryBuild` to report. `message` must
  /// be a literal, or come from `join`.
  void fail(const char *message) const {
    if (!hasFailed())
      viewed->error = message;
  }
  MLIR_BUILDERS_LAZY MLIR_BUILDERS_COLD void fail(unsigned field,
                                                  const char *problem) const {
    if (!hasFailed())
      fail(join(
          {describe(info(field).kind), " '", info(field).name, "' ", problem}));
  }
  MLIR_BUILDERS_LAZY MLIR_BUILDERS_COLD void failAsNull(unsigned field) const {
    fail(field, info(field).has(kWorkedOut) ? "could not be worked out"
                                            : "is required, but is null");
  }
  bool hasFailed() const { return viewed->error; }
  MLIR_BUILDERS_LAZY const char *describeFailure() const {
    return join({"cannot build ", info().name, ": ", viewed->error});
  }

private:
  State *viewed;
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_STATE_H
