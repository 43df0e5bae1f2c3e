// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Looks up an op's `RegisteredOperationName`, which every build needs. MLIR's
// own map from `TypeID` to name can take dozens of probes, because the ids of a
// dialect's ops are adjacent in memory, so this file puts a cache in front.

#ifndef MLIR_BUILDERS_RUNTIME_OPNAMES_H
#define MLIR_BUILDERS_RUNTIME_OPNAMES_H

#include "mlir-builders/Runtime/Extras.h"

#include <atomic>

namespace mlir::builders::detail {

/// Caches the index at which each op was last found in a context's list of
/// registered ops. The index is only a guess, and is checked on every use. A
/// stale entry from another context, op or thread can therefore cost time, but
/// never gives a wrong name.
class OpNames {
public:
  /// Returns the name as an opaque pointer, or null.
  static const void *find(TypeID id, MLIRContext *context) {
    ArrayRef<RegisteredOperationName> all = context->getRegisteredOperations();
    size_t guess = guessFor(id).load(std::memory_order_relaxed);
    if (LLVM_LIKELY(guess < all.size() && all[guess].getTypeID() == id))
      return all[guess].getAsOpaquePointer();
    return findInMap(id, context);
  }

private:
  static constexpr size_t kNumGuesses = 2048;

  static std::atomic<uint16_t> &guessFor(TypeID id) {
    auto address = reinterpret_cast<uintptr_t>(id.getAsOpaquePointer());
    return guesses[address / sizeof(void *) % kNumGuesses];
  }

  LLVM_ATTRIBUTE_NOINLINE static const void *findInMap(TypeID id,
                                                       MLIRContext *context) {
    auto name = RegisteredOperationName::lookup(id, context);
    // Update the guess on only one miss in 32. The linear search is slow, and
    // contexts with different lists would keep overwriting each other's guess.
    thread_local unsigned numMisses = 0;
    if (name && numMisses++ % 32 == 0) {
      auto all = context->getRegisteredOperations();
      guessFor(id).store(llvm::find(all, *name) - all.begin(),
                         std::memory_order_relaxed);
    }
    return name ? name->getAsOpaquePointer() : nullptr;
  }

  static inline std::atomic<uint16_t> guesses[kNumGuesses]{};
};

/// Sets `name`, or fails the build if the op's dialect is not loaded. `name` is
/// an output parameter because g++ copies a returned optional through memory,
/// which takes longer than the lookup.
LLVM_ATTRIBUTE_ALWAYS_INLINE void
findOpName(State &state, std::optional<RegisteredOperationName> &name) {
  const void *found =
      OpNames::find(state.info->functions.id(), state.context());
  if (LLVM_LIKELY(found))
    name.emplace(RegisteredOperationName::getFromOpaquePointer(found));
  else
    fail(state, kNotLoaded);
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_RUNTIME_OPNAMES_H
