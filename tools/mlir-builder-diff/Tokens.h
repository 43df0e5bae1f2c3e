// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Splits C++ into names and punctuation, without comments and literals.

#ifndef MLIR_BUILDER_DIFF_TOKENS_H
#define MLIR_BUILDER_DIFF_TOKENS_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::builder_diff {

struct Token {
  /// A qualified name is one token, without blanks or a leading `::`. So is
  /// `->`; other punctuation is one character a token, and a literal is `0`.
  std::string text;
  unsigned line = 0;
  bool isName = false;
};

std::vector<Token> tokenize(llvm::StringRef source);

} // namespace mlir::builder_diff

#endif // MLIR_BUILDER_DIFF_TOKENS_H
