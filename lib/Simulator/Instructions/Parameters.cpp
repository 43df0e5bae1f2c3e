// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ld.param and st.param. A parameter is kept in registers, 8 bytes in each.

#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// Takes an address in a parameter, appends the register of each element, and
/// returns the offset of the first.
static unsigned takeParameter(Decoder &d, SmallVectorImpl<Register> &registers,
                              bool isWritten) {
  MemoryAccess access = std::exchange(d.instruction.access, {});
  const Operand &operand = d.takeOperand();
  std::optional<Symbol> symbol;
  if (operand.kind == Operand::Address && operand.elements.size() == 1)
    symbol = d.symbols.lookup(operand.elements[0].name);
  if (!symbol || symbol->space != Space::Param) {
    d.fail("the simulator can access a parameter only by its name");
    return 0;
  }
  uint64_t offset = operand.elements[0].literal.bits;
  if (offset % access.elementBytes != 0 || offset > symbol->numBytes ||
      access.numBytes > symbol->numBytes - offset)
    d.fail("the access is misaligned, or is outside the parameter");
  if (isWritten && symbol->isReadOnly)
    d.fail("the parameter is read-only");
  for (unsigned at = 0; at < access.numBytes; at += access.elementBytes)
    registers.push_back(symbol->reg + (offset + at) / 8);
  return offset;
}

void decodeLoadParameter(Decoder &d, Type type) {
  unsigned offset = takeParameter(d, d.instruction.sources, false);
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    for (unsigned i = 0; i < self.results.size(); ++i) {
      unsigned shift = (offset * 8 + i * type.bits) % 64;
      uint64_t *from = warp[self.sources[i]], *to = warp[self.results[i]];
      forEachLane(lanes, [&](unsigned lane) {
        to[lane] = type.extend(from[lane] >> shift);
      });
    }
  });
}

void decodeStoreParameter(Decoder &d, Type type, unsigned numElements) {
  unsigned offset = takeParameter(d, d.instruction.results, true);
  for (const Operand &value : d.takeVector(numElements))
    d.addSource(value, type, Decoder::OrWider);
  d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
    for (unsigned i = 0; i < self.results.size(); ++i) {
      unsigned shift = (offset * 8 + i * type.bits) % 64;
      uint64_t mask = type.truncate(~uint64_t(0)) << shift;
      uint64_t *from = warp[self.sources[i]], *to = warp[self.results[i]];
      forEachLane(lanes, [&](unsigned lane) {
        to[lane] = (to[lane] & ~mask) | (from[lane] << shift & mask);
      });
    }
  });
}

} // namespace mlir::builders::simulator
