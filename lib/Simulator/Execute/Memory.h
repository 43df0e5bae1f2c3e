// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The simulated address space. Each buffer and variable is an Allocation in the
// middle of a wide window of addresses that is otherwise empty, so an address
// that is out of bounds still tells which allocation it was meant for.

#ifndef MLIR_BUILDERS_SIMULATOR_EXECUTE_MEMORY_H
#define MLIR_BUILDERS_SIMULATOR_EXECUTE_MEMORY_H

#include "Simulator/Checks/Races.h"

namespace mlir::builders::simulator {

/// Global memory has 64-bit addresses, which are also its generic addresses.
constexpr unsigned globalWindowBits = 40;
/// The other state spaces have 32-bit ("short") addresses, and share one series
/// of windows.
constexpr unsigned shortWindowBits = 21;
constexpr unsigned maxShortWindows = 1024;
/// CUDA's limit on one thread's local memory.
constexpr uint64_t maxLocalBytes = uint64_t(512) * 1024;

/// The contents of registers and memory before they are written. It is nonzero,
/// so that a kernel that relies on finding zeros does not pass by luck.
constexpr uint64_t garbage = 0x7B5D7B5D7B5D7B5D;

inline bool hasShortAddresses(Space space) {
  return space != Space::Generic && space != Space::Global;
}

/// Returns the offset that cvta adds to make an address generic. If a kernel
/// omits a cvta or has one too many, the address lies in no window.
inline uint64_t getGenericOffset(Space space) {
  return hasShortAddresses(space) ? (uint64_t(space) << 33) + (1U << 31) : 0;
}

/// The space that a generic address points into.
inline Space getSpaceOf(uint64_t address) {
  for (Space space : {Space::Shared, Space::Local, Space::Const})
    if (address - getGenericOffset(space) <= UINT32_MAX)
      return space;
  return Space::Global;
}

struct Allocation {
  Space space = Space::Global;
  /// A local variable has `size` bytes for each thread, at the same `address`.
  uint64_t address = 0, size = 0, alignment = 1;
  char *bytes = nullptr;
  /// Nonzero for each byte that has been written. It is empty if the allocation
  /// is initialized and has never been writable.
  std::vector<uint8_t> written;
  bool isInitialized = false;
  /// Whether the current kernel has an instruction that may write to it.
  bool isWritable = true;
  /// Whether it comes from malloc, and has not been freed.
  bool isLiveOnHeap = false;
  Shadow shadow;

  /// For reports.
  std::string name;
  const Argument *argument = nullptr;
  /// Owns `bytes`, unless this is an argument.
  std::vector<char> storage;

  /// Assigns an address in `window` that has exactly the declared alignment, so
  /// that an access that assumes a larger one is caught.
  void place(uint64_t window) {
    unsigned bits =
        hasShortAddresses(space) ? shortWindowBits : globalWindowBits;
    address = (window << bits) + (uint64_t(1) << (bits - 1)) + alignment;
  }
};

/// The bytes that one thread accesses.
struct Place {
  Allocation *allocation = nullptr;
  uint64_t offset = 0;
  /// The index into the allocation's `bytes` and `written`.
  uint64_t index = 0;

  explicit operator bool() const { return allocation != nullptr; }
  char *getBytes() const { return allocation->bytes + index; }
  Place operator+(uint64_t distance) const {
    return {allocation, offset + distance, index + distance};
  }

  bool isInitialized(unsigned numBytes) const {
    if (allocation->isInitialized)
      return true;
    const uint8_t *written = &allocation->written[index];
    return std::find(written, written + numBytes, 0) == written + numBytes;
  }
  void markWritten(unsigned numBytes) const {
    std::fill_n(&allocation->written[index], numBytes, 1);
  }
};

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_EXECUTE_MEMORY_H
