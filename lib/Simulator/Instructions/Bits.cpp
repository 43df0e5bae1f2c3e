// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements the logic, shift and bit-field instructions.

#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

using types::b32;
using types::u32;

constexpr StringLiteral logicTypes = "pred b16 b32 b64";

static void decodeLogic(Decoder &d) {
  Type type = d.takeType(logicTypes);
  d.takeOperands(type, {type, type});
  if (d.statement.name == "xor")
    return d.compute([](uint64_t a, uint64_t b) { return a ^ b; });
  bool isAnd = d.statement.name == "and";
  if (isAnd)
    d.compute([](uint64_t a, uint64_t b) { return a & b; });
  else
    d.compute([](uint64_t a, uint64_t b) { return a | b; });
  if (type == types::pred)
    d.instruction.propagation = isAnd ? Propagation::And : Propagation::Or;
}

static void decodeNot(Decoder &d) {
  Type type = d.takeType(logicTypes);
  d.takeOperands(type, {type});
  d.compute([](uint64_t a) { return ~a; });
}

/// PTX clamps the shift amount to the width of the type.
static void decodeShiftLeft(Decoder &d) {
  Type type = d.takeType(bitTypes);
  d.takeOperands(type, {type, u32});
  d.compute([](uint64_t a, uint32_t by) { return by < 64 ? a << by : 0; });
}

static void decodeShiftRight(Decoder &d) {
  Type type = d.takeType("b16 b32 b64 u16 u32 u64 s16 s32 s64");
  d.takeOperands(type, {type, u32});
  if (type.isSigned())
    return d.compute([=](uint64_t a, uint32_t by) {
      return int64_t(type.extend(a)) >> std::min(by, 63U);
    });
  d.compute([=](uint64_t a, uint32_t by) {
    return by < 64 ? type.truncate(a) >> by : 0;
  });
}

static void decodeFunnelShift(Decoder &d) {
  bool isLeft = d.takeOne("l r") == "l";
  bool clamps = d.takeOne("clamp wrap") == "clamp";
  d.takeOperands(d.takeType("b32"), {b32, b32, u32});
  d.compute([=](uint32_t low, uint32_t high, uint32_t by) {
    by = clamps ? std::min(by, 32U) : by % 32;
    return isLeft ? Make_64(high, low) << by >> 32 : Make_64(high, low) >> by;
  });
}

static void decodeCount(Decoder &d) {
  Type type = d.takeType("b32 b64");
  d.takeOperands(u32, {type});
  if (d.statement.name == "popc")
    return d.compute([=](uint64_t a) { return popcount(type.truncate(a)); });
  d.compute(
      [=](uint64_t a) { return type.bits - bit_width(type.truncate(a)); });
}

static void decodeFindBit(Decoder &d) {
  bool givesShift = d.take("shiftamt");
  Type type = d.takeType("u32 u64 s32 s64");
  d.takeOperands(u32, {type});
  d.compute([=](uint64_t a) {
    int position = bit_width(type.truncate(type.isLess(a, 0) ? ~a : a)) - 1;
    return givesShift && position >= 0 ? type.bits - 1 - position : position;
  });
}

static void decodeReverse(Decoder &d) {
  Type type = d.takeType("b32 b64");
  d.takeOperands(type, {type});
  d.compute([=](uint64_t a) { return reverseBits(a) >> (64 - type.bits); });
}

static void decodeExtractField(Decoder &d) {
  Type type = d.takeType("u32 u64 s32 s64");
  d.takeOperands(type, {type, u32, u32});
  d.compute([=](uint64_t a, uint8_t position, uint8_t length) -> uint64_t {
    if (length == 0)
      return 0;
    // Bits beyond the top of the value read as its sign bit, or 0 if unsigned.
    a = type.extend(a);
    uint64_t shifted = position < 64 ? a >> position : 0;
    if (type.isSigned())
      shifted = int64_t(a) >> std::min<unsigned>(position, 63);
    return Type{type.kind, std::min<uint8_t>(length, 64)}.extend(shifted);
  });
}

static void decodeInsertField(Decoder &d) {
  Type type = d.takeType("b32 b64");
  d.takeOperands(type, {type, type, u32, u32});
  d.compute([](uint64_t field, uint64_t base, uint8_t position,
               uint8_t length) {
    if (position >= 64)
      return base;
    uint64_t mask = maskTrailingOnes<uint64_t>(std::min<unsigned>(length, 64))
                    << position;
    return (base & ~mask) | (field << position & mask);
  });
}

static void decodeExtend(Decoder &d) {
  bool clamps = d.takeOne("clamp wrap") == "clamp";
  Type type = d.takeType("u32 s32");
  d.takeOperands(type, {type, u32});
  d.compute([=](uint64_t a, uint32_t bits) {
    bits = clamps ? std::min(bits, 32U) : bits % 32;
    return bits == 0 ? 0 : Type{type.kind, uint8_t(bits)}.extend(a);
  });
}

static void decodePermute(Decoder &d) {
  d.takeOperands(d.takeType("b32"), {b32, b32, b32});
  d.instruction.cost = 3;
  d.compute([](uint32_t low, uint32_t high, uint32_t selectors) {
    uint32_t result = 0;
    for (unsigned i = 0; i < 4; ++i, selectors >>= 4) {
      uint8_t byte = Make_64(high, low) >> (8 * (selectors & 7));
      if (selectors & 8)
        byte = byte & 0x80 ? 0xFF : 0;
      result |= uint32_t(byte) << (8 * i);
    }
    return result;
  });
}

void addBitOpcodes(Opcodes &opcodes) {
  opcodes["and"] = opcodes["or"] = opcodes["xor"] = decodeLogic;
  opcodes["not"] = decodeNot;
  opcodes["shl"] = decodeShiftLeft;
  opcodes["shr"] = decodeShiftRight;
  opcodes["shf"] = decodeFunnelShift;
  opcodes["popc"] = opcodes["clz"] = decodeCount;
  opcodes["bfind"] = decodeFindBit;
  opcodes["brev"] = decodeReverse;
  opcodes["bfe"] = decodeExtractField;
  opcodes["bfi"] = decodeInsertField;
  opcodes["szext"] = decodeExtend;
  opcodes["prmt"] = decodePermute;
}

} // namespace mlir::builders::simulator
