// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Measures how deeply JSON text is nested. `llvm::json::parse` recurses without
// a limit, so callers check the depth first to avoid a stack overflow.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_JSONNESTING_H
#define MLIR_BUILDERS_LIB_SUPPORT_JSONNESTING_H

#include "llvm/ADT/StringRef.h"

#include <algorithm>
#include <cstdint>

namespace mlir::builders::support {

/// This is far deeper than any manifest or device profile.
inline constexpr int64_t kMaxJSONDepth = 64;

/// The bracket depth at the end of the text, which is positive if the text is
/// truncated, and the maximum depth.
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
