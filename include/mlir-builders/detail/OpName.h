// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds an op's name in a context. MLIR's map by TypeID can take dozens of
// probes, since the ids of a dialect's ops are neighbours in memory.

#ifndef MLIR_BUILDERS_DETAIL_OPNAME_H
#define MLIR_BUILDERS_DETAIL_OPNAME_H

#include "mlir-builders/detail/Lazy.h"
#include "mlir/IR/OperationSupport.h"

#include <atomic>
#include <cstdint>

namespace mlir::builders::detail {

/// Remembers where in a context's list of ops each was last seen. That is only
/// a guess, checked against the context at hand: one that another context, op
/// or thread left behind can cost time, but never gives a wrong name.
template <typename Lazy>
class OpNames {
public:
  /// Returns the name's opaque pointer, or null if the op isn't registered.
  static const void *find(TypeID id, Later<MLIRContext, Lazy> *context) {
    auto all = context->getRegisteredOperations();
    size_t guess = guessFor(id).load(std::memory_order_relaxed);
    if (LLVM_LIKELY(guess < all.size() && all[guess].getTypeID() == id))
      return all[guess].getAsOpaquePointer();
    return findInMap(id, context);
  }

private:
  static constexpr size_t kNumGuesses = 2048;

  static auto &guessFor(TypeID id) {
    auto address = reinterpret_cast<uintptr_t>(id.getAsOpaquePointer());
    return guesses[address / sizeof(void *) % kNumGuesses];
  }

  LLVM_ATTRIBUTE_NOINLINE static const void *
  findInMap(TypeID id, Later<MLIRContext, Lazy> *context) {
    auto name = RegisteredOperationName::lookup(id, context);
    if (!name)
      return nullptr;
    // A search is slow, and contexts that disagree would undo each other's.
    thread_local unsigned numMisses = 0;
    if (numMisses++ % 32 == 0) {
      auto all = context->getRegisteredOperations();
      size_t position = 0;
      while (position != all.size() && all[position] != *name)
        ++position;
      guessFor(id).store(static_cast<uint16_t>(position),
                         std::memory_order_relaxed);
    }
    return name->getAsOpaquePointer();
  }

  static inline std::atomic<Later<uint16_t, Lazy>> guesses[kNumGuesses]{};
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_OPNAME_H
