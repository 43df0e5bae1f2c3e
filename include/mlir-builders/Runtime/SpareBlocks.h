// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A per-thread free list for the memory of builder states. `newState` and
// `deleteState` in State.cpp use it, so that most builders need no heap
// allocation.

#ifndef MLIR_BUILDERS_RUNTIME_SPAREBLOCKS_H
#define MLIR_BUILDERS_RUNTIME_SPAREBLOCKS_H

#include "mlir-builders/detail/Engine/State.h"

namespace mlir::builders::detail {

/// A block here is raw memory, not an `mlir::Block`, and belongs to no context.
class SpareBlocks {
public:
  /// Returns memory for a `State` and its slots. Every block has at least
  /// `kUsualSlots` slots, so any block can be reused for an op of usual size.
  static void *take(const OpInfo &info) {
    Link *block = spares.first;
    if (LLVM_UNLIKELY(!block || info.numFields > kUsualSlots))
      return ::operator new(sizeof(State) +
                            sizeof(Word) * (std::max)(size_t(info.numFields),
                                                      size_t(kUsualSlots)));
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
  static constexpr unsigned kUsualSlots = 64;

  struct Link {
    Link *next;
  };
  /// This struct has no destructor, so that the destructor of another
  /// thread-local object can still use a builder. `Closer` frees the blocks.
  struct List {
    Link *first;
    unsigned room;
    bool wasOpened;
  };
  struct Closer {
    ~Closer() {
      while (spares.first)
        ::operator delete(std::exchange(spares.first, spares.first->next));
      spares.room = 0;
    }
  };

  /// Enables the list when a thread first frees a block, and arranges for it to
  /// be emptied when the thread ends.
  MLIR_BUILDERS_DETAIL_COLD static bool open() {
    if (spares.wasOpened)
      return false;
    thread_local Closer closer;
    spares = {nullptr, /*room=*/16, /*wasOpened=*/true};
    return true;
  }

  static inline thread_local List spares{};
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_SPAREBLOCKS_H
