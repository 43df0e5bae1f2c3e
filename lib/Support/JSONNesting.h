// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// llvm::json::parse recurses without a limit, so text is measured first.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_JSONNESTING_H
#define MLIR_BUILDERS_LIB_SUPPORT_JSONNESTING_H

#include "llvm/ADT/StringRef.h"

#include <algorithm>
#include <cstdint>

namespace mlir::builders::support {

/// A manifest nests six deep, and a device profile three.
inline constexpr int64_t kMaxJSONDepth = 64;

/// How the brackets of what should be JSON nest.
struct JSONNesting {
  int64_t atEnd = 0;
  int64_t deepest = 0;
};

inline JSONNesting measureJSONNesting(llvm::StringRef text) {
  JSONNesting nesting;
  bool isInString = false;
  for (const char *at = text.begin(), *end = text.end(); at != end; ++at) {
    if (*at == '"')
      isInString = !isInString;
    else if (isInString)
      at += *at == '\\' && at + 1 != end;
    else if (*at == '{' || *at == '[')
      nesting.deepest = std::max(nesting.deepest, ++nesting.atEnd);
    else if (*at == '}' || *at == ']')
      --nesting.atEnd;
  }
  return nesting;
}

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_LIB_SUPPORT_JSONNESTING_H
