// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Splits PTX into tokens for the parsers, and holds the first syntax error.

#ifndef MLIR_BUILDERS_SIMULATOR_SYNTAX_LEXER_H
#define MLIR_BUILDERS_SIMULATOR_SYNTAX_LEXER_H

#include "Simulator/Syntax/Module.h"

namespace mlir::builders::simulator {

/// After an error there are no more tokens, so a parser only has to end its
/// loops at `atEnd()`, and to call `finish()`.
class Lexer {
public:
  Lexer(llvm::StringRef text, unsigned firstLine);

  /// A dot starts a new token, so "ld.u32" is "ld" and ".u32".
  llvm::StringRef peek() const { return token; }
  unsigned getLine() const { return tokenLine; }
  bool atEnd() const { return token.empty(); }
  bool atName() const;
  bool atDirective() const { return token.size() > 1 && token[0] == '.'; }

  llvm::StringRef take();
  bool consume(llvm::StringRef expected);
  void expect(llvm::StringRef expected);
  llvm::StringRef takeName();
  Literal takeLiteral();
  /// A non-negative integer that is at most `limit`.
  uint64_t takeCount(uint64_t limit = UINT32_MAX);
  std::string takeString();
  /// Skips from an opening brace past the one that closes it.
  void skipBraces();

  void fail(const llvm::Twine &text);
  /// Fails with "expected `what`, but found ...".
  void failExpecting(const llvm::Twine &what);
  llvm::Error finish(const Module &module) const;

private:
  void skipBlanks();
  size_t measureToken();

  llvm::StringRef rest, token;
  unsigned line, tokenLine;
  std::optional<std::pair<unsigned, std::string>> error;
};

/// These parse what follows the state space in a declaration: `parseParameter`
/// parses one name, and `parseDeclaration` a list of names and the semicolon.
Variable parseParameter(Lexer &lexer, Space space);
std::vector<Variable> parseDeclaration(Lexer &lexer, Space space);

} // namespace mlir::builders::simulator

#endif // MLIR_BUILDERS_SIMULATOR_SYNTAX_LEXER_H
