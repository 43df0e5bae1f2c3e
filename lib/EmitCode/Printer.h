// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `Printer` is the last step of --emit-builder-code. It prints a `Program` that
// has been laid out, choosing a unique name for each variable and wrapping long
// lines.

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
  /// Reserves and returns `wanted`, with a numeric suffix if it is in use.
  std::string claim(StringRef wanted);

  /// Opens a scope. Pass the result to `leave` to free the names claimed in it.
  size_t enter() const { return changes.size(); }
  void leave(size_t entered);

private:
  void set(StringRef name, unsigned number);

  /// The last suffix that was used for each name, or zero if the name is free.
  llvm::StringMap<unsigned> numbers;
  std::vector<std::pair<unsigned *, unsigned>> changes;
};

class Printer {
public:
  Printer(const Program &program, raw_ostream &os);

  /// Prevents any variable from being called `name`.
  void reserve(StringRef name) { scope.claim(name); }
  /// Names a variable, for the rest of the current scope.
  const std::string &declare(VariableId id);
  /// Declares the variable, and returns its type followed by its name.
  std::string declaration(VariableId id);
  const std::string &nameOf(VariableId id) const { return names[id]; }

  /// Prints what is between the function's braces.
  void printFunction(const Function &function);
  /// Prints code that has no variable or body markers, and wraps long lines.
  void printLines(StringRef code, size_t indent, size_t nextIndent);

private:
  void expand(StringRef code, std::string &out) const;
  /// Finds the constants that `code` uses, directly or indirectly, and that
  /// still need a declaration.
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
