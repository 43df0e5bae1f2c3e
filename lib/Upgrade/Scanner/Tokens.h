// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Splits C++ into names and punctuation, without comments and literals.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_TOKENS_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_TOKENS_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::builders::upgrade::scanner {

struct Token {
  /// A qualified name is one token, without blanks or a leading `::`. So is
  /// `->`; other punctuation is one character a token. A number is `0`, and
  /// another literal `"`.
  std::string text;
  unsigned line = 0;
  bool isName = false;
  /// The name had a leading `::`.
  bool isRooted = false;
  /// The same for all lines that backslashes join, such as a macro's.
  unsigned logicalLine = 0;
};

/// Indices outside the file, on either side, give an empty token.
class Tokens {
public:
  explicit Tokens(llvm::StringRef source);

  size_t size() const { return tokens.size(); }
  const Token &operator[](size_t at) const {
    return at < tokens.size() ? tokens[at] : none;
  }
  llvm::StringRef text(size_t at) const { return (*this)[at].text; }
  bool isName(size_t at) const { return (*this)[at].isName; }
  /// The other bracket of a pair: round, square, curly, or a template's angled.
  /// For any other token, `size()`.
  size_t partner(size_t at) const {
    return at < partners.size() ? partners[at] : size();
  }
  /// The first token of each argument in the brackets that start at `open`.
  std::vector<size_t> argumentsOf(size_t open) const;

  /// What the file's `#include` lines name.
  std::vector<std::string> includes;

private:
  void pairBrackets();

  std::vector<Token> tokens;
  std::vector<size_t> partners;
  Token none;
};

inline llvm::StringRef lastPart(llvm::StringRef name) {
  return name.substr(name.rfind(':') + 1);
}

/// Empty if the name has one part.
inline llvm::StringRef scopeOf(llvm::StringRef name) {
  return name.drop_back(lastPart(name).size()).rtrim(':');
}

inline std::string qualify(llvm::StringRef scope, llvm::StringRef name) {
  return scope.str() + (scope.empty() || name.empty() ? "" : "::") + name.str();
}

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_TOKENS_H
