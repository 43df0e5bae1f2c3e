// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Who owns a builder's state. Each setter of a chain returns a new builder, so
// a builder is only a pointer: a state inside it would be copied at each step.

#ifndef MLIR_BUILDERS_DETAIL_HANDLE_H
#define MLIR_BUILDERS_DETAIL_HANDLE_H

#include "mlir-builders/detail/State.h"

#include <cstring>

namespace mlir::builders::detail {

inline void *allocateBlock(size_t numFields) {
  return ::operator new(sizeof(State) +
                        std::max(numFields, kBlockWords) * sizeof(Word));
}

/// Each thread keeps the last few blocks that it was done with, so that a
/// builder needn't allocate. They are only memory, and belong to no context.
template <typename Lazy>
class SpareBlocks {
public:
  static bool isEmpty() { return !spares.first; }

  static void *take() {
    Link *block = spares.first;
    spares.first = block->next;
    ++spares.room;
    return block;
  }

  static void give(void *block) {
    if (LLVM_UNLIKELY(!spares.room) && !open())
      return ::operator delete(block);
    --spares.room;
    spares.first = new (block) Link{spares.first};
  }

private:
  struct Link {
    Link *next;
  };
  /// It has no destructor, so that another thread-local's may use a builder.
  struct List {
    Link *first;
    unsigned room;
    bool wasOpened;
  };
  struct Closer {
    ~Closer() {
      while (spares.first)
        ::operator delete(take());
      spares.room = 0;
    }
  };

  /// Makes room, once, for as long as the thread lives.
  MLIR_BUILDERS_COLD static bool open() {
    if (spares.wasOpened)
      return false;
    thread_local Closer closer;
    spares = {nullptr, /*room=*/16, /*wasOpened=*/true};
    return true;
  }

  static inline thread_local List spares{};
};

/// Clearing a constant size takes a few stores, and this one serves most ops.
inline constexpr size_t kFewFields = 16;

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE State *
newStateSlowly(const OpInfo &info, TypeID id, OpBuilder &builder,
               Location loc) {
  void *block = SpareBlocks<Lazy>::isEmpty() || info.numFields > kBlockWords
                    ? allocateBlock(info.numFields)
                    : SpareBlocks<Lazy>::take();
  auto *state = new (block) State{&info, &builder, loc, id, info.numFields};
  std::memset(state->slots(), 0, info.numFields * sizeof(Word));
  return state;
}

/// A state in which no field is set.
MLIR_BUILDERS_LAZY
LLVM_ATTRIBUTE_NOINLINE LLVM_ATTRIBUTE_RETURNS_NONNULL State *
newState(const OpInfo &info, TypeID id, OpBuilder &builder, Location loc) {
  if (LLVM_UNLIKELY(SpareBlocks<Lazy>::isEmpty() ||
                    info.numFields > kFewFields))
    return newStateSlowly<Lazy>(info, id, builder, loc);
  auto *state = new (SpareBlocks<Lazy>::take())
      State{&info, &builder, loc, id, info.numFields};
  // g++ would make a slow `rep stos` of one larger call.
  for (size_t half : {size_t(0), kFewFields / 2})
    std::memset(state->slots() + half, 0, kFewFields / 2 * sizeof(Word));
  return state;
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE void deleteState(State *state) {
  if (LLVM_UNLIKELY(state->owned))
    Owned::release(state->owned);
  SpareBlocks<Lazy>::give(state);
}

[[noreturn]] inline void reportMovedFrom() {
  llvm::report_fatal_error("a builder is used after it was moved from");
}

MLIR_BUILDERS_LAZY LLVM_ATTRIBUTE_NOINLINE State *copyState(State *from) {
  if (!from)
    reportMovedFrom();
  State *to = newState<Lazy>(*from->info, from->id, *from->builder, from->loc);
  size_t used = from->numWordsUsed;
  *to = *from;
  std::memcpy(to->slots(), from->slots(), used * sizeof(Word));
  // The slots of pooled lists must point into the new pool.
  for (Word *slot = to->slots(), *end = slot + to->info->numFields; slot != end;
       ++slot)
    if (*slot - toWord(from->slots()) < used * sizeof(Word))
      *slot += toWord(to) - toWord(from);
  if (to->owned)
    to->owned->users.fetch_add(1, std::memory_order_relaxed);
  return to;
}

/// Owns a state, unless it was moved from. It has no public named members,
/// which would show among a builder's setters.
template <typename Lazy>
class BasicHandle {
public:
  BasicHandle(State *state) : state(state) {}
  BasicHandle(const BasicHandle &other) : state(copyState(other.state)) {}
  BasicHandle(BasicHandle &&other) noexcept : state(other.state) {
    other.state = nullptr;
  }
  BasicHandle &operator=(BasicHandle other) noexcept {
    State *old = state;
    state = other.state;
    other.state = old;
    return *this;
  }
  ~BasicHandle() {
    if (state)
      deleteState(state);
  }

private:
  template <typename Any>
  friend Fields fieldsOf(const BasicHandle<Any> &);
  template <typename Any>
  friend State *copyOf(const BasicHandle<Any> &);
  template <typename Any>
  friend State *release(BasicHandle<Any> &);

  State *state;
};

using Handle = BasicHandle<void>;

template <typename Lazy>
Fields fieldsOf(const BasicHandle<Lazy> &handle) {
  if (!handle.state)
    reportMovedFrom();
  return Fields(*handle.state);
}

template <typename Lazy>
State *copyOf(const BasicHandle<Lazy> &handle) {
  return copyState(handle.state);
}

template <typename Lazy>
State *release(BasicHandle<Lazy> &handle) {
  State *state = handle.state;
  handle.state = nullptr;
  return state;
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_HANDLE_H
