// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes an instruction's modifiers and operands apart, and checks their types.

#include "Simulator/Decode/Decoder.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::simulator {

Decoder::Decoder(Symbols &symbols, const Statement &statement)
    : symbols(symbols), statement(statement), modifiers(statement.modifiers),
      operands(statement.operands) {
  instruction.mnemonic = statement.mnemonic;
  instruction.position = statement.position;
  if (!statement.guard)
    return;
  Operand guard = *statement.guard;
  instruction.isGuardNegated = std::exchange(guard.isNegated, false);
  addSource(guard, types::pred);
  instruction.guard = instruction.sources.pop_back_val();
}

void Decoder::finish() {
  if (!modifiers.empty())
    fail("the simulator does not support the modifier ." + modifiers.front() +
         " here");
  if (hasOperand())
    fail("it has too many operands");
  symbols.program.code.push_back(std::move(instruction));
}

void Decoder::fail(const Twine &text) {
  symbols.fail("cannot execute '" + statement.mnemonic + "': " + text);
}

bool Decoder::take(StringRef modifier) { return !takeAny(modifier).empty(); }

StringRef Decoder::takeAny(StringRef choices) {
  for (StringRef &modifier : modifiers)
    for (StringRef choice : split(choices, ' '))
      if (modifier == choice) {
        modifiers.erase(&modifier);
        return choice;
      }
  return "";
}

StringRef Decoder::takeOne(StringRef choices) {
  StringRef choice = takeAny(choices);
  if (!choice.empty())
    return choice;
  fail("the simulator needs it to have one of ." +
       join(split(choices, ' '), ", ."));
  return choices.split(' ').first;
}

Type Decoder::takeType(StringRef choices) {
  // The order of the types matters, so reject an unsupported first type instead
  // of skipping it.
  auto *first = find_if(modifiers, Type::parse);
  if (first != modifiers.end() && !is_contained(split(choices, ' '), *first))
    fail("the simulator does not support the type ." + *first + " here");
  return *Type::parse(takeOne(choices));
}

Space Decoder::takeSpace() {
  return parseSpace(takeAny("global shared shared::cta local const param "
                            "param::entry param::func"))
      .value_or(Space::Generic);
}

bool Decoder::hasFloatType() const {
  return any_of(modifiers, [](StringRef modifier) {
    return Type::parse(modifier).value_or(types::b32).isFloat();
  });
}

const Operand &Decoder::peekOperand() const {
  static const Operand missing;
  return hasOperand() ? operands.front() : missing;
}

const Operand &Decoder::takeOperand() {
  const Operand &operand = peekOperand();
  if (hasOperand())
    operands = operands.drop_front();
  else
    fail("it has too few operands");
  return operand;
}

ArrayRef<Operand> Decoder::takeVector(unsigned size) {
  const Operand &operand = takeOperand();
  ArrayRef<Operand> elements = operand;
  if (operand.kind == Operand::Vector)
    elements = operand.elements;
  if (elements.size() == size)
    return elements;
  fail("expected a vector of " + Twine(size) + " operands");
  return {};
}

void Decoder::takeOperands(Type result, std::initializer_list<Type> sources) {
  takeResult(result);
  for (Type source : sources)
    takeSource(source);
}

void Decoder::takeResultAndPredicate(Type type) {
  const Operand &operand = takeOperand();
  if (operand.kind == Operand::Pair) {
    addResult(operand.elements[0], type);
    addResult(operand.elements[1], types::pred);
  } else {
    addResult(operand, type);
    instruction.results.push_back(noRegister);
  }
}

void Decoder::takeAddress() {
  const Operand &operand = takeOperand();
  if (operand.kind != Operand::Address || operand.elements.size() != 1 ||
      operand.elements[0].kind != Operand::Name ||
      operand.elements[0].isNegated)
    return fail("expected an address such as [%rd1+4]");
  const Operand &base = operand.elements[0];
  std::optional<Symbol> symbol = symbols.lookup(base.name);
  if (!symbol)
    return;
  MemoryAccess &access = instruction.access;
  access.offset = base.literal.bits;
  instruction.sources.push_back(symbol->reg);
  if (access.space == Space::Param || symbol->space == Space::Param)
    return fail("it cannot access a parameter in this way");
  if (symbol->space == Space::Reg) {
    unsigned width = symbol->type.getWidth();
    if (width != 64 && (width != 32 || !hasShortAddresses(access.space)))
      fail("'" + base.name + "' is too narrow for an address");
  } else if (access.space == Space::Generic) {
    access.space = symbol->space;
  } else if (access.space != symbol->space) {
    fail("'" + base.name + "' is in " + getName(symbol->space) + " memory");
  }
}

Register Decoder::getRegister(const Operand &operand, const Symbol &symbol,
                              Type type, Width width) {
  unsigned actual = symbol.type.getWidth(), expected = type.getWidth();
  if (symbol.space != Space::Reg || operand.literal.bits != 0)
    fail("'" + operand.name + "' must be a plain register here");
  else if (actual < expected || (actual > expected && width == Exact))
    fail("'" + operand.name + "' has " + Twine(actual) + " bits instead of " +
         Twine(expected));
  return symbol.reg;
}

void Decoder::addResult(const Operand &operand, Type type, Width width) {
  Register &reg = instruction.results.emplace_back(noRegister);
  if (operand.kind != Operand::Name || operand.isNegated)
    return fail("a result must be a register");
  if (operand.name == "_")
    return;
  if (std::optional<Symbol> symbol = symbols.lookup(operand.name)) {
    if (symbol->isReadOnly)
      fail("'" + operand.name + "' is read-only");
    reg = getRegister(operand, *symbol, type, width);
  }
}

void Decoder::addSource(const Operand &operand, Type type, Width width) {
  Register &reg = instruction.sources.emplace_back(noRegister);
  if (operand.kind == Operand::Number) {
    std::optional<uint64_t> bits = operand.literal.convertTo(type);
    if (!bits)
      return fail("a number has the wrong type");
    reg = symbols.getConstant(type == types::pred ? *bits != 0 : *bits);
    return;
  }
  if (operand.kind != Operand::Name)
    return fail("expected a register or a number");
  if (operand.isNegated && !(type == types::pred))
    return fail("only a predicate can be negated");
  if (operand.name == "WARP_SZ") {
    reg = symbols.getConstant(warpSize);
    return;
  }
  std::optional<Symbol> symbol = symbols.lookup(operand.name);
  if (!symbol)
    return;
  if (symbol->space == Space::Param)
    return fail("the simulator does not support a parameter's address");
  if (symbol->space != Space::Reg &&
      (statement.name == "mov" || statement.name == "cvta")) {
    if (type.bits < (hasShortAddresses(symbol->space) ? 32 : 64))
      fail("the address of '" + operand.name + "' does not fit its type");
    reg = symbol->reg;
    if (uint64_t offset = operand.literal.bits)
      transformLastSource([=](uint64_t a) { return a + offset; });
    return;
  }
  // Old PTX reads special registers as 16 bits.
  reg = getRegister(operand, *symbol, type,
                    symbol->isReadOnly && type.bits == 16 ? OrWider : width);
  if (operand.isNegated)
    transformLastSource([](uint64_t a) { return ~a; });
}

} // namespace mlir::builders::simulator
