// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The scrambled layouts of wmma fragments.

#include "Simulator/Instructions/Fragment.h"

#include <bitset>
#include <random>

using namespace llvm;

namespace mlir::builders::simulator {

Fragment::Fragment(char role, TileShape shape, Type element, bool isRowMajor,
                   BumpPtrAllocator &allocator)
    : element(element), numRows(role == 'b' ? shape.k : shape.m),
      numColumns(role == 'a' ? shape.k : shape.n), isRowMajor(isRowMajor) {
  unsigned numElements = numRows * numColumns;
  bool isInput = role != 'c';
  numSlots = isInput && element == types::f16 ? maxTileElements : numElements;

  // The seed determines the layout. It omits an accumulator's row or column
  // order, because an accumulator may be loaded by rows and stored by columns.
  // It omits the sign, because signed bytes may be used as unsigned ones.
  std::seed_seq seeds{unsigned(role), shape.m, unsigned(element.bits),
                      unsigned(element.isFloat()),
                      unsigned(isInput && isRowMajor)};
  std::mt19937 random(seeds);
  uint16_t *table = allocator.Allocate<uint16_t>(numSlots);
  for (unsigned slot = 0; slot < numSlots; ++slot)
    table[slot] = slot % numElements;
  // Unlike std::shuffle, this gives the same order with every library.
  for (unsigned slot = numSlots - 1; slot > 0; --slot)
    std::swap(table[slot], table[random() % slot]);
  elementOfSlot = table;
}

void Fragment::scatter(Warp &warp, const Register *registers,
                       const Tile &tile) const {
  const uint16_t *next = elementOfSlot;
  for (Register reg : ArrayRef(registers, getNumRegisters()))
    for (uint64_t &bits : MutableArrayRef(warp[reg], warpSize)) {
      bits = 0;
      for (unsigned at = 0; at < getRegisterType().bits; at += element.bits)
        bits |= element.truncate(tile[*next++]) << at;
    }
}

bool Fragment::gather(Warp &warp, const Register *registers, Tile &tile) const {
  std::bitset<maxTileElements> isSet;
  const uint16_t *next = elementOfSlot;
  for (Register reg : ArrayRef(registers, getNumRegisters()))
    for (uint64_t bits : ArrayRef(warp[reg], warpSize))
      for (unsigned at = 0; at < getRegisterType().bits; at += element.bits) {
        uint64_t value = element.truncate(bits >> at);
        if (isSet[*next] && tile[*next] != value)
          return false;
        isSet[*next] = true;
        tile[*next++] = value;
      }
  return true;
}

} // namespace mlir::builders::simulator
