// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements integer arithmetic. The bits of a register above its type's width
// are arbitrary, so operations that wrap around, such as add, are computed in
// 64 bits for every type.

#include "Simulator/Instructions/Opcodes.h"

using namespace llvm;

namespace mlir::builders::simulator {

constexpr StringLiteral packableTypes = "u16 u32 u64 s16 s32 s64 u16x2 s16x2";

static uint64_t multiplyHigh(Type type, uint64_t a, uint64_t b) {
  if (type.bits < 64)
    return type.extend(a) * type.extend(b) >> type.bits;
  uint64_t aLow = Lo_32(a), aHigh = Hi_32(a), bLow = Lo_32(b), bHigh = Hi_32(b);
  uint64_t first = aHigh * bLow + Hi_32(aLow * bLow);
  uint64_t second = aLow * bHigh + Lo_32(first);
  uint64_t high = aHigh * bHigh + Hi_32(first) + Hi_32(second);
  if (type.isSigned())
    high -= (int64_t(a) < 0 ? b : 0) + (int64_t(b) < 0 ? a : 0);
  return high;
}

/// Returns the sum or the difference, and the carry or the borrow.
static std::pair<uint64_t, uint64_t> addWithCarry(Type type, bool subtracts,
                                                  uint64_t a, uint64_t b,
                                                  uint64_t carry) {
  a = type.truncate(a);
  b = type.truncate(b);
  carry &= 1;
  if (subtracts)
    return {a - b - carry, a < b || (a == b && carry)};
  uint64_t sum = type.truncate(a + b + carry);
  return {sum, sum < a || (sum == a && carry)};
}

/// Adds the carry flag as a last source and result. Returns false if the
/// instruction neither reads nor sets it.
static bool takeCarry(Decoder &d) {
  bool reads = d.statement.name.ends_with("c"), sets = d.take("cc");
  if (!reads && !sets)
    return false;
  Symbols &symbols = d.symbols;
  d.instruction.sources.push_back(reads ? symbols.getCarry()
                                        : symbols.getConstant(0));
  d.instruction.results.push_back(sets ? symbols.getCarry() : noRegister);
  return true;
}

static void decodeAddOrSubtract(Decoder &d) {
  bool subtracts = d.statement.name.starts_with("sub");
  Type type =
      d.takeType(d.statement.name == "add" ? packableTypes : integerTypes);
  d.takeOperands(type, {type, type});
  if (type.count == 2)
    return d.compute([=](uint64_t a, uint64_t b) {
      return mapElements(type, std::plus<>(), a, b);
    });
  if (takeCarry(d))
    return d.compute([=](uint64_t a, uint64_t b, uint64_t carry) {
      return addWithCarry(type, subtracts, a, b, carry);
    });
  if (type == types::s32 && d.take("sat"))
    return d.compute([=](uint64_t a, uint64_t b) {
      int64_t x = int32_t(a), y = int32_t(b);
      return std::clamp<int64_t>(subtracts ? x - y : x + y, INT32_MIN,
                                 INT32_MAX);
    });
  if (subtracts)
    return d.compute([](uint64_t a, uint64_t b) { return a - b; });
  d.compute([](uint64_t a, uint64_t b) { return a + b; });
}

/// mul is a mad that adds 0.
static void decodeMultiply(Decoder &d) {
  StringRef part = d.takeOne("lo hi wide");
  Type type =
      d.takeType(part == "wide" ? "u16 u32 s16 s32" : integerTypes.data());
  Type resultType = part == "wide" ? type.getDoubled() : type;
  d.takeOperands(resultType, {type, type});
  bool isHigh = part == "hi";
  if (d.statement.name == "mul") {
    d.instruction.sources.push_back(d.symbols.getConstant(0));
  } else {
    d.takeSource(resultType);
    if (part != "wide" && takeCarry(d))
      return d.compute([=](uint64_t a, uint64_t b, uint64_t c, uint64_t carry) {
        return addWithCarry(
            type, false, isHigh ? multiplyHigh(type, a, b) : a * b, c, carry);
      });
  }
  if (isHigh)
    return d.compute([=](uint64_t a, uint64_t b, uint64_t c) {
      return multiplyHigh(type, a, b) + c;
    });
  if (part == "lo")
    return d.compute(
        [](uint64_t a, uint64_t b, uint64_t c) { return a * b + c; });
  d.compute([=](uint64_t a, uint64_t b, uint64_t c) {
    return type.extend(a) * type.extend(b) + c;
  });
}

static void decodeMultiply24(Decoder &d) {
  unsigned shift = d.takeOne("lo hi") == "hi" ? 16 : 0;
  Type type = d.takeType("u32 s32"), narrow{type.kind, 24};
  d.takeOperands(type, {type, type});
  d.compute([=](uint64_t a, uint64_t b) {
    return narrow.extend(a) * narrow.extend(b) >> shift;
  });
}

static void decodeDivide(Decoder &d) {
  bool isRemainder = d.statement.name == "rem";
  Type type = d.takeType(integerTypes);
  d.takeOperands(type, {type, type});
  d.instruction.cost = 3;
  d.compute([=](uint64_t a, uint64_t b) -> uint64_t {
    a = type.extend(a);
    b = type.extend(b);
    // PTX leaves the result of a division by zero unspecified, but does not
    // trap.
    if (b == 0)
      return ~uint64_t(0);
    if (!type.isSigned())
      return isRemainder ? a % b : a / b;
    // Dividing the lowest value by -1 would overflow on the host.
    if (int64_t(b) == -1)
      return isRemainder ? 0 : -a;
    return isRemainder ? int64_t(a) % int64_t(b) : int64_t(a) / int64_t(b);
  });
}

static void decodeAbsOrNegate(Decoder &d) {
  bool isAbs = d.statement.name == "abs";
  Type type = d.takeType("s16 s32 s64");
  d.takeOperands(type, {type});
  d.compute([=](uint64_t a) { return isAbs && type.isLess(0, a) ? a : -a; });
}

static void decodeMinOrMax(Decoder &d) {
  bool isMin = d.statement.name == "min";
  Type type = d.takeType(packableTypes);
  bool isRelu = type.isSigned() && d.take("relu");
  d.takeOperands(type, {type, type});
  auto choose = [=](uint64_t a, uint64_t b) {
    uint64_t chosen = type.isLess(a, b) == isMin ? a : b;
    return isRelu && type.isLess(chosen, 0) ? 0 : chosen;
  };
  d.compute(
      [=](uint64_t a, uint64_t b) { return mapElements(type, choose, a, b); });
}

static void decodeAbsoluteDifference(Decoder &d) {
  Type type = d.takeType(integerTypes);
  d.takeOperands(type, {type, type, type});
  d.compute([=](uint64_t a, uint64_t b, uint64_t c) {
    return c + (type.isLess(a, b) ? b - a : a - b);
  });
}

void addIntegerOpcodes(Opcodes &opcodes) {
  for (StringRef name : {"add", "addc", "sub", "subc"})
    opcodes[name] = decodeAddOrSubtract;
  opcodes["mul"] = opcodes["mad"] = opcodes["madc"] = decodeMultiply;
  opcodes["mul24"] = decodeMultiply24;
  opcodes["div"] = opcodes["rem"] = decodeDivide;
  opcodes["abs"] = opcodes["neg"] = decodeAbsOrNegate;
  opcodes["min"] = opcodes["max"] = decodeMinOrMax;
  opcodes["sad"] = decodeAbsoluteDifference;
  opcodes["setp"] = decodeCompare;
}

} // namespace mlir::builders::simulator
