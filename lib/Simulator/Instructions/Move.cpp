// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Moves between registers, selection, and the conversion of addresses.

#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// Takes a vector that `whole` is split into, and returns its elements' type.
static Type takeParts(Decoder &d, Type whole, bool areResults) {
  ArrayRef<Operand> parts = d.takeOperand().elements;
  if (whole.kind != Type::Bits || (parts.size() != 2 && parts.size() != 4) ||
      whole.bits / parts.size() < 8) {
    d.fail("it can pack only 2 or 4 registers into a .b type");
    return whole;
  }
  Type part{Type::Bits, uint8_t(whole.bits / parts.size())};
  for (const Operand &operand : parts)
    if (areResults)
      d.addResult(operand, part);
    else
      d.addSource(operand, part);
  return part;
}

static void decodeMove(Decoder &d) {
  Type type = d.takeType("pred b16 b32 b64 u16 u32 u64 s16 s32 s64 f32 f64");
  d.instruction.propagation = Propagation::Compute;
  if (d.peekOperand().kind == Operand::Vector) {
    Type part = takeParts(d, type, /*areResults=*/true);
    d.takeSource(type);
    return d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
      forEachLane(lanes, [&](unsigned lane) {
        uint64_t whole = warp[self.sources[0]][lane];
        for (auto [index, result] : enumerate(self.results))
          warp[result][lane] = whole >> (index * part.bits);
      });
    });
  }
  d.takeResult(type);
  if (d.peekOperand().kind == Operand::Vector) {
    Type part = takeParts(d, type, /*areResults=*/false);
    return d.execute([=](Warp &warp, const Instruction &self, LaneMask lanes) {
      forEachLane(lanes, [&](unsigned lane) {
        uint64_t whole = 0;
        for (auto [index, source] : enumerate(self.sources))
          whole |= part.truncate(warp[source][lane]) << (index * part.bits);
        warp[self.results[0]][lane] = whole;
      });
    });
  }
  d.takeSource(type);
  d.compute([](uint64_t a) { return a; });
}

static void decodeSelect(Decoder &d) {
  Type type = d.takeType("b16 b32 b64 u16 u32 u64 s16 s32 s64 f32 f64");
  d.takeOperands(type, {type, type, types::pred});
  d.compute([](uint64_t a, uint64_t b, uint64_t c) { return c & 1 ? a : b; });
  d.instruction.propagation = Propagation::Select;
}

static Space takeAddressableSpace(Decoder &d) {
  return *parseSpace(d.takeOne("global shared shared::cta local const"));
}

static void decodeConvertAddress(Decoder &d) {
  bool isFromGeneric = d.take("to");
  uint64_t offset = getGenericOffset(takeAddressableSpace(d));
  if (isFromGeneric)
    offset = -offset;
  Type type = d.takeType("u64");
  d.takeOperands(type, {type});
  d.compute([=](uint64_t address) { return address + offset; });
}

static void decodeTestSpace(Decoder &d) {
  Space space = takeAddressableSpace(d);
  d.takeOperands(types::pred, {types::b64});
  d.compute([=](uint64_t address) { return getSpaceOf(address) == space; });
}

void addMoveOpcodes(Opcodes &opcodes) {
  opcodes["mov"] = decodeMove;
  opcodes["selp"] = decodeSelect;
  opcodes["cvt"] = decodeConvert;
  opcodes["cvta"] = decodeConvertAddress;
  opcodes["isspacep"] = decodeTestSpace;
}

} // namespace mlir::builders::simulator
