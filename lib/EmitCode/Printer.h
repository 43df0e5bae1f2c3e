// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes a program that is laid out: names its variables, and breaks its lines.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_PRINTER_H
#define MLIR_BUILDERS_LIB_EMITCODE_PRINTER_H

#include "EmitCode/Program.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/raw_ostream.h"

#include <set>

namespace mlir::builders::emit {

/// The names that are visible at some place in the code.
class NameScope {
public:
  /// Returns `wanted`, with a number if that is taken.
  std::string claim(StringRef wanted);

  /// What `leave` goes back to.
  size_t enter() const { return changes.size(); }
  void leave(size_t entered);

private:
  void set(StringRef name, unsigned number);

  /// For each name, the last number that was put after it. Zero if it is free.
  llvm::StringMap<unsigned> numbers;
  std::vector<std::pair<unsigned *, unsigned>> changes;
};

class Printer {
public:
  Printer(const Program &program, raw_ostream &os);

  /// Keeps variables from having that name.
  void reserve(StringRef name) { scope.claim(name); }
  /// Names a variable, for the rest of the current scope.
  const std::string &declare(VariableId id);
  /// Its type and its name.
  std::string declaration(VariableId id);
  const std::string &nameOf(VariableId id) const { return names[id]; }

  /// Prints what is between the function's braces.
  void printFunction(const Function &function);
  /// Prints code with no variables and no bodies, on as many lines as it needs.
  void printLines(StringRef code, size_t indent, size_t nextIndent);

private:
  void expand(StringRef code, std::string &out) const;
  /// Those with a name that is not yet declared, and those that they need.
  void findNewConstants(StringRef code, std::set<VariableId> &found);
  void findNewConstants(const Statement &statement,
                        std::set<VariableId> &found);
  void printStatement(const Statement &statement, size_t indent);
  /// Returns the text up to the opening brace, and declares the parameters.
  std::string openBody(const Body &body);

  const Program &program;
  raw_ostream &os;
  NameScope scope;
  std::vector<std::string> names;
};

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_PRINTER_H
