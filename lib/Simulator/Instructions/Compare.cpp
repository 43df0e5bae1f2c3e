// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements setp, which compares integers or floating-point values.

#include "Simulator/Instructions/FloatFormat.h"
#include "Simulator/Instructions/Opcodes.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// A comparison is the set of relations for which it is true.
constexpr unsigned ifLess = 1, ifEqual = 2, ifGreater = 4, ifUnordered = 8;

static unsigned takeComparison(Decoder &d, Type type) {
  StringRef choices = "eq ne lt le gt ge";
  if (type.isFloat())
    choices = "eq ne lt le gt ge equ neu ltu leu gtu geu num nan";
  else if (type.kind == Type::Unsigned)
    choices = "eq ne lt le gt ge lo ls hi hs";
  else if (type.kind == Type::Bits)
    choices = "eq ne";
  StringRef name = d.takeOne(choices);
  unsigned unordered = name.consume_back("u") ? ifUnordered : 0;
  return unordered | StringSwitch<unsigned>(name)
                         .Case("eq", ifEqual)
                         .Case("ne", ifLess | ifGreater)
                         .Case("lt", ifLess)
                         .Case("lo", ifLess)
                         .Case("le", ifLess | ifEqual)
                         .Case("ls", ifLess | ifEqual)
                         .Case("gt", ifGreater)
                         .Case("hi", ifGreater)
                         .Case("ge", ifGreater | ifEqual)
                         .Case("hs", ifGreater | ifEqual)
                         .Case("num", ifLess | ifEqual | ifGreater)
                         .Default(ifUnordered);
}

static unsigned relateIntegers(Type type, uint64_t a, uint64_t b) {
  return ifLess << (!type.isLess(a, b) + type.isLess(b, a));
}

static unsigned relateFloats(double x, double y) {
  if (x == y)
    return ifEqual;
  if (x < y)
    return ifLess;
  return x > y ? ifGreater : ifUnordered;
}

void decodeCompare(Decoder &d) {
  Type type = d.takeType(
      "b16 b32 b64 u16 u32 u64 s16 s32 s64 f32 f64 f16 bf16 f16x2 bf16x2");
  FloatFormat format{type};
  format.flushes = type.isFloat() && d.take("ftz");
  unsigned accepted = takeComparison(d, type);
  StringRef logic = d.takeAny("and or xor");
  d.takeResultAndPredicate(types::pred);
  d.takeSource(type);
  d.takeSource(type);
  if (!type.isFloat() && logic.empty() &&
      d.instruction.results.back() == noRegister)
    return d.compute([=](uint64_t a, uint64_t b) {
      return (relateIntegers(type, a, b) & accepted) != 0;
    });

  if (logic.empty())
    d.instruction.sources.push_back(d.symbols.getConstant(0));
  else
    d.takeSource(types::pred);
  // A truth table for the logic modifier. Bit n is the result when n of the two
  // inputs (the comparison and the predicate) are true.
  unsigned table = logic == "and" ? 0b100 : logic == "xor" ? 0b010 : 0b110;
  auto test = [=](uint64_t a, uint64_t b) {
    return ((type.isFloat() ? relateFloats(format.read(a), format.read(b))
                            : relateIntegers(type, a, b)) &
            accepted) != 0;
  };
  d.instruction.cost = 3;
  d.compute([=](uint64_t a, uint64_t b, uint64_t c) {
    bool first = test(a, b);
    bool second = type.count == 2 ? test(a >> 16, b >> 16) : !first;
    return std::pair(table >> (first + (c & 1)) & 1,
                     table >> (second + (c & 1)) & 1);
  });
}

} // namespace mlir::builders::simulator
