// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A wmma fragment: a matrix that is spread over the registers of a warp.
//
// PTX does not say which lane holds which element. The simulator scrambles
// them, differently for each kind of fragment, so a kernel that assumes some
// layout, or that passes one kind of fragment as another, computes wrong values
// instead of passing by luck.

#ifndef MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_FRAGMENT_H
#define MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_FRAGMENT_H

#include "Simulator/Execute/Machine.h"

namespace mlir::builders::simulator {

/// The largest tile has 32 x 16 elements.
constexpr unsigned maxTileElements = 512;
/// The bits of each element, in row-major order.
using Tile = std::array<uint64_t, maxTileElements>;

struct TileShape {
  unsigned m = 0, n = 0, k = 0;
};

class Fragment {
public:
  /// `role` is 'a', 'b', or 'c' for an accumulator.
  Fragment(char role, TileShape shape, Type element, bool isRowMajor,
           llvm::BumpPtrAllocator &allocator);

  Type getRegisterType() const {
    return element.bits == 64 ? types::b64 : types::b32;
  }
  unsigned getNumBytesPerLane() const {
    return numSlots / warpSize * element.getNumBytes();
  }
  unsigned getNumRegisters() const {
    return getNumBytesPerLane() / getRegisterType().getNumBytes();
  }

  void scatter(Warp &warp, const Register *registers, const Tile &tile) const;
  /// Returns false if the two copies of an element differ.
  bool gather(Warp &warp, const Register *registers, Tile &tile) const;

  Type element;
  unsigned numRows, numColumns;
  bool isRowMajor;

private:
  /// A slot is a place for one element in one lane's registers. The f16 inputs
  /// have more slots than elements, and hold each element several times.
  unsigned numSlots;
  const uint16_t *elementOfSlot;
};

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_INSTRUCTIONS_FRAGMENT_H
