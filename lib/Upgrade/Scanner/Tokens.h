// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Splits C++ into names and punctuation, and pairs up the brackets. Comments
// and the contents of literals are dropped, and macros aren't expanded. The
// rest of the --used-by scanner reads C++ through these tokens.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_TOKENS_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_TOKENS_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::builders::upgrade::scanner {

struct Token {
  /// A qualified name is one token, without blanks or a leading `::`. `->` is
  /// one token too, and any other punctuation is one token per character. Every
  /// number has the text `0`, and every other literal has the text `"`.
  std::string text;
  unsigned line = 0;
  bool isName = false;
  /// The name had a leading `::`.
  bool isRooted = false;
  /// A line number that is the same for all lines that are joined by
  /// backslashes, such as the lines of a macro.
  unsigned logicalLine = 0;
};

/// The tokens of one file. An index that is out of range, on either side, gives
/// an empty token, so callers can look around without bounds checks.
class Tokens {
public:
  explicit Tokens(llvm::StringRef source);

  size_t size() const { return tokens.size(); }
  const Token &operator[](size_t at) const {
    return at < tokens.size() ? tokens[at] : none;
  }
  llvm::StringRef text(size_t at) const { return (*this)[at].text; }
  bool isName(size_t at) const { return (*this)[at].isName; }
  /// Returns the index of the bracket that matches the one at `at`, including
  /// the angle brackets of a template. Returns `size()` for any other token.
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

/// Returns the qualifier of `name`, such as `a::b` for `a::b::C`, or an empty
/// string if it is unqualified.
inline llvm::StringRef scopeOf(llvm::StringRef name) {
  return name.drop_back(lastPart(name).size()).rtrim(':');
}

inline std::string qualify(llvm::StringRef scope, llvm::StringRef name) {
  return scope.str() + (scope.empty() || name.empty() ? "" : "::") + name.str();
}

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_TOKENS_H
