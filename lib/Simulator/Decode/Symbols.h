// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Resolves the names in a function to registers, and its labels to
// instructions, following PTX's nested scopes. One Symbols object is shared by
// the decoders of all instructions of a kernel.

#ifndef MLIR_BUILDERS_SIMULATOR_DECODE_SYMBOLS_H
#define MLIR_BUILDERS_SIMULATOR_DECODE_SYMBOLS_H

#include "Simulator/Decode/Program.h"

#include "llvm/ADT/StringMap.h"

namespace mlir::builders::simulator {

struct Symbol {
  /// The register itself, a parameter's first register, or the register that
  /// holds a variable's address.
  Register reg = noRegister;
  Space space = Space::Reg;
  Type type;
  uint64_t numBytes = 0;
  bool isReadOnly = false;

  unsigned getNumParameterRegisters() const { return (numBytes + 7) / 8; }
};

/// The symbol table. Like the lexer, it records only the first error, and
/// returns harmless values afterwards, so callers can check for failure later.
class Symbols {
public:
  Symbols(const Module &module, Program &program)
      : module(module), program(program) {}

  void startRoutine(Routine &routine);
  void openScope() { scopes.emplace_back(); }
  void closeScope();

  Symbol declare(const Variable &variable, bool isReadOnly = false);
  std::optional<Symbol> lookup(llvm::StringRef name);
  Register addRegister() { return program.numRegisters++; }
  Register getConstant(uint64_t value);
  /// The carry flag of add.cc and the like.
  Register getCarry();
  /// Returns the index of the function's routine. On the first call for a
  /// function, also queues it for decoding.
  uint32_t getRoutine(const Function &function);

  /// Labels the next instruction.
  void defineLabel(llvm::StringRef name);
  /// Makes the next instruction branch to a label, which may come later.
  void useLabel(llvm::StringRef name);
  void defineBranchTable(llvm::StringRef name, llvm::ArrayRef<Operand> labels);
  uint32_t getBranchTable(llvm::StringRef name);

  void fail(const llvm::Twine &text);
  bool hasFailed() const { return error.has_value(); }
  llvm::Error finish() const;

  const Module &module;
  Program &program;
  /// The line that an error is reported at.
  unsigned ptxLine = 0;

private:
  struct LabelUse {
    llvm::StringRef name;
    unsigned ptxLine;
    /// An index into this branch table, or else into the code.
    std::optional<uint32_t> table;
    size_t index;
  };
  struct Scope {
    llvm::StringMap<Symbol> symbols;
    llvm::StringMap<const Variable *> registerRanges;
    llvm::StringMap<uint32_t> labels, branchTables;
    std::vector<LabelUse> labelUses;
  };

  Symbol createSymbol(const Variable &variable);

  Routine *routine = nullptr;
  std::vector<Scope> scopes;
  /// Module variables and special registers, once they are used.
  llvm::StringMap<Symbol> outerSymbols;
  llvm::StringMap<uint32_t> routineIndices;
  std::map<uint64_t, Register> constants;
  Register carry = noRegister;
  std::optional<std::pair<unsigned, std::string>> error;
};

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_DECODE_SYMBOLS_H
