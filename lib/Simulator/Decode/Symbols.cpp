// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Name resolution. A register gets its index when it is first used, so
// declaring `%r<100000>` costs nothing.

#include "Simulator/Decode/Symbols.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace mlir::builders::simulator {

/// CUDA's limit for all of a kernel's parameters.
constexpr uint64_t maxParameterBytes = 32764;
/// Limits the cost of a lookup, which visits each enclosing scope.
constexpr size_t maxScopeDepth = 256;

void Symbols::startRoutine(Routine &next) {
  routine = &next;
  carry = noRegister;
  openScope();
}

void Symbols::closeScope() {
  Scope scope = std::move(scopes.back());
  scopes.pop_back();
  for (const LabelUse &use : scope.labelUses) {
    auto label = scope.labels.find(use.name);
    if (label != scope.labels.end()) {
      (use.table ? program.branchTables[*use.table][use.index]
                 : program.code[use.index].target) = label->second;
    } else if (!scopes.empty()) {
      scopes.back().labelUses.push_back(use);
    } else {
      ptxLine = use.ptxLine;
      fail("label '" + use.name + "' is not defined");
    }
  }
}

Symbol Symbols::createSymbol(const Variable &variable) {
  Symbol symbol{addRegister(), variable.space,
                variable.type.value_or(types::b64), variable.numBytes};
  if (!variable.type)
    fail("the simulator does not support the type ." + variable.typeName);
  if (variable.hasSymbolicInitializer)
    fail("the simulator supports only a flat list of numbers as the "
         "initializer of '" +
         variable.name + "'");
  if (variable.isExtern && variable.space != Space::Shared)
    fail("variable '" + variable.name + "' is not defined in this file");

  if (variable.space == Space::Param) {
    if (variable.numBytes == 0 || variable.numBytes > maxParameterBytes)
      fail("a parameter must have 1 to " + Twine(maxParameterBytes) + " bytes");
    else
      program.numRegisters += symbol.getNumParameterRegisters() - 1;
  } else if (variable.space == Space::Local) {
    routine->locals.push_back({symbol.reg, &variable});
  } else if (variable.space != Space::Reg) {
    program.variables.push_back({symbol.reg, &variable});
  }
  return symbol;
}

Symbol Symbols::declare(const Variable &declared, bool isReadOnly) {
  const Variable &variable = program.declarations.emplace_back(declared);
  Scope &scope = scopes.back();
  Symbol symbol;
  bool isNew = false;
  if (variable.rangeSize) {
    isNew = scope.registerRanges.insert({variable.name, &variable}).second;
  } else {
    symbol = createSymbol(variable);
    symbol.isReadOnly = isReadOnly;
    isNew = scope.symbols.insert({variable.name, symbol}).second;
  }
  if (!isNew)
    fail("'" + variable.name + "' is declared twice");
  return symbol;
}

std::optional<Symbol> Symbols::lookup(StringRef name) {
  if (scopes.size() > maxScopeDepth)
    fail("braces are nested more than " + Twine(maxScopeDepth) + " deep");
  StringRef prefix = name.rtrim("0123456789");
  StringRef digits = name.drop_front(prefix.size());
  uint64_t number = 0;
  bool isNumbered =
      to_integer(digits, number, 10) && (digits == "0" || digits[0] != '0');
  for (Scope &scope : reverse(scopes)) {
    if (auto found = scope.symbols.find(name); found != scope.symbols.end())
      return found->second;
    const Variable *range = scope.registerRanges.lookup(prefix);
    if (isNumbered && range && number < *range->rangeSize)
      return scope.symbols[name] = createSymbol(*range);
  }

  if (auto found = outerSymbols.find(name); found != outerSymbols.end())
    return found->second;
  if (auto found = module.variables.find(name); found != module.variables.end())
    return outerSymbols[name] = createSymbol(found->second);
  if (std::optional<SpecialRegister> special = findSpecialRegister(name)) {
    special->reg = addRegister();
    program.specials.push_back(*special);
    return outerSymbols[name] = {special->reg, Space::Reg, types::u32, 4, true};
  }
  fail("'" + name +
       "' is not declared, and is not a special register that the simulator "
       "supports");
  return std::nullopt;
}

Register Symbols::getConstant(uint64_t value) {
  Register &reg = constants[value];
  if (reg == noRegister) {
    reg = addRegister();
    program.constants.emplace_back(reg, value);
  }
  return reg;
}

Register Symbols::getCarry() {
  if (carry == noRegister)
    carry = addRegister();
  return carry;
}

uint32_t Symbols::getRoutine(const Function &function) {
  auto [entry, isNew] =
      routineIndices.insert({function.name, program.routines.size()});
  if (isNew)
    program.routines.emplace_back().function = &function;
  return entry->second;
}

void Symbols::defineLabel(StringRef name) {
  if (!scopes.back().labels.insert({name, program.code.size()}).second)
    fail("label '" + name + "' is defined twice");
}

void Symbols::useLabel(StringRef name) {
  scopes.back().labelUses.push_back(
      {name, ptxLine, std::nullopt, program.code.size()});
}

void Symbols::defineBranchTable(StringRef name, ArrayRef<Operand> labels) {
  uint32_t table = program.branchTables.size();
  program.branchTables.emplace_back(labels.size());
  scopes.back().branchTables[name] = table;
  for (auto [index, label] : enumerate(labels))
    scopes.back().labelUses.push_back({label.name, ptxLine, table, index});
}

uint32_t Symbols::getBranchTable(StringRef name) {
  for (Scope &scope : reverse(scopes))
    if (scope.branchTables.contains(name))
      return scope.branchTables[name];
  fail("'" + name + "' is not a list of branch targets");
  return 0;
}

void Symbols::fail(const Twine &text) {
  if (!error)
    error = {ptxLine, text.str()};
}

Error Symbols::finish() const {
  return error ? module.refuse(error->first, error->second) : Error::success();
}

} // namespace mlir::builders::simulator
