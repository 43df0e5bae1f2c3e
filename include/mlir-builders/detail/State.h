// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What a builder holds: an array of words, with one slot for each field. A
// setter moves the state into a builder of a new type, so it is kept flat. The
// little that needs the heap hangs from one reference-counted chain.

#ifndef MLIR_BUILDERS_DETAIL_STATE_H
#define MLIR_BUILDERS_DETAIL_STATE_H

#include "mlir-builders/detail/OpInfo.h"

#include <array>
#include <atomic>
#include <string>

namespace mlir::builders::detail {

using Word = uintptr_t;

/// The words in front of the slots. Behind the slots is the pool.
enum Header : uint8_t {
  kBuilder,
  kLocation,
  kOwned,
  kDiscardable,
  kError,
  /// How many words of the pool are in use, and above them how many list
  /// elements are on the heap.
  kListUse,
  kFirstSlot
};

/// A slot is zero when unset. Otherwise its low bits hold these tags.
enum Tag : uint8_t {
  /// A list in the pool, with its size and offset in the higher bits.
  kPooled = 1,
  /// Came from the old op in `from`, and is to be worked out again.
  kProvisional = 2,
  /// An operand that was given as an integer attribute.
  kInteger = 4,
};

/// The slot of a list that is set, and has no elements.
inline constexpr Word kEmptyList = kPooled;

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
    while (link && link->users.fetch_sub(1, std::memory_order_acq_rel) == 1)
      delete std::exchange(link, link->next);
  }

  std::atomic<unsigned> users{1};
  Owned *next = nullptr;
};

template <typename T>
struct OwnedValue final : Owned {
  T value{};
};

/// A view of a state that knows its op, but not at compile time.
class Fields {
public:
  Fields(const OpInfo &info, Word *words) : opInfo(&info), words(words) {}

  const OpInfo &info() const { return *opInfo; }
  const FieldInfo &info(unsigned field) const { return opInfo->fields[field]; }
  unsigned size() const { return opInfo->numFields; }

  Word &header(Header word) const { return words[word]; }
  Word &slot(unsigned field) const { return words[kFirstSlot + field]; }
  bool has(unsigned field) const { return slot(field) != 0; }

  OpBuilder &builder() const { return *fromWord<OpBuilder *>(words[kBuilder]); }
  MLIRContext *context() const { return builder().getContext(); }
  Location loc() const { return fromWord<Location>(words[kLocation]); }

  std::optional<RegisteredOperationName> lookUpOp() const {
    return RegisteredOperationName::lookup(opInfo->typeID(), context());
  }

  /// Gives `link` to the builder.
  template <typename T>
  T &own(T *link) const {
    link->next = fromWord<Owned *>(words[kOwned]);
    words[kOwned] = toWord(static_cast<Owned *>(link));
    return *link;
  }

  /// Sets a list field, and returns the place for its `count` elements.
  Word *allocateList(unsigned field, size_t count) const {
    size_t used = words[kListUse] & 0xff;
    if (LLVM_UNLIKELY(count > opInfo->poolSize - used)) {
      // The slot of such a list points to its size, which the elements follow.
      Word *sized = allocate(count + 1);
      *sized = count;
      words[kListUse] += count << 8;
      slot(field) = toWord(sized);
      return sized + 1;
    }
    Word offset = kFirstSlot + size() + used;
    words[kListUse] += count;
    slot(field) = kPooled | count << 8 | offset << 16;
    return words + offset;
  }

  /// Memory that lives as long as the builder.
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE Word *
  allocate(size_t count) const {
    SmallVector<Word> &memory = own(new OwnedValue<SmallVector<Word>>).value;
    memory.resize_for_overwrite(count);
    return memory.data();
  }

  /// No less than the number of values and types in all fields together.
  size_t maxElements() const {
    return size() + opInfo->poolSize + (words[kListUse] >> 8);
  }

  /// The elements of a list field.
  ArrayRef<Word> list(unsigned field) const {
    Word word = slot(field) & ~Word(kProvisional);
    if (word & kPooled)
      return {words + (word >> 16), (word >> 8) & 0xff};
    const Word *sized = fromWord<Word *>(word);
    return sized ? ArrayRef<Word>(sized + 1, *sized) : ArrayRef<Word>();
  }

  /// The elements of a field of any arity.
  ArrayRef<Word> elements(unsigned field) const {
    if (info(field).has(kVariadic))
      return list(field);
    return {&slot(field), has(field) ? size_t(1) : size_t(0)};
  }

  template <typename Range>
  LLVM_ATTRIBUTE_NOINLINE void setList(unsigned field, Range range) const {
    size_t count = range.size();
    Word *out = allocateList(field, count);
    // Indexing one of MLIR's ranges is a call, which a plain array can spare.
    using Element = std::decay_t<decltype(range[0])>;
    const Element *array = nullptr;
    if constexpr (!std::is_pointer_v<Element>)
      array = llvm::dyn_cast_if_present<const Element *>(range.getBase());
    for (size_t i = 0; i != count; ++i) {
      out[i] = toWord(array ? array[i] : range[i]);
      if (LLVM_UNLIKELY(!out[i]))
        fail(field, "has a null element");
    }
  }

  /// Keeps the first error for `build` or `tryBuild` to report.
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
  fail(const Twine &message) const {
    if (!hasFailed())
      words[kError] =
          toWord(&(own(new OwnedValue<std::string>).value = message.str()));
  }
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void
  fail(unsigned field, const char *problem) const {
    fail(describe(info(field).kind) + " '" + info(field).name + "' " + problem);
  }
  MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void failAsUnloaded() const {
    fail("its dialect is not loaded in this MLIRContext");
  }
  bool hasFailed() const { return words[kError] != 0; }
  StringRef error() const { return *fromWord<std::string *>(words[kError]); }

private:
  const OpInfo *opInfo;
  Word *words;
};

template <unsigned Size>
class State;

/// `Repeated` has the required fields that are about to be set a second time.
template <typename Spec, Mask Repeated = 0, bool Editing = false, unsigned N>
Fields fieldsOf(State<N> &state);

/// `Size` counts the slots and the pool. Ops of one size share this class.
template <unsigned Size>
class State {
public:
  State(OpBuilder &builder, Location loc)
      : words{toWord(&builder), toWord(loc.getAsOpaquePointer())} {}

  State(const State &other) : words(other.words) {
    if (Owned *link = owned())
      link->users.fetch_add(1, std::memory_order_relaxed);
  }
  State(State &&other) noexcept : words(other.words) {
    other.words[kOwned] = 0;
  }
  State &operator=(State other) noexcept {
    std::swap(words, other.words);
    return *this;
  }
  ~State() {
    if (Owned *link = owned())
      Owned::release(link);
  }

private:
  // Free functions, since a setter could hide a member of any name.
  template <typename Spec, Mask Repeated, bool Editing, unsigned N>
  friend Fields fieldsOf(State<N> &state);

  Owned *owned() const { return fromWord<Owned *>(words[kOwned]); }

  std::array<Word, kFirstSlot + Size> words;
};

template <typename Spec, Mask Repeated, bool Editing, unsigned N>
Fields fieldsOf(State<N> &state) {
  if constexpr (Repeated != 0 && !Editing)
    Spec::template check<0, Repeated>();
  return {Spec::kInfo, state.words.data()};
}
template <unsigned Size>
State<Size> copyState(const State<Size> &state) {
  return state;
}
template <unsigned Size>
State<Size> &&moveState(State<Size> &state) {
  return static_cast<State<Size> &&>(state);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_STATE_H
