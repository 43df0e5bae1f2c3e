// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Parses the JSON that users give the tools: manifests, device profiles and
// examples. `llvm::json::parse` recurses without a limit, so this checks the
// depth first to avoid a stack overflow.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_PARSEJSON_H
#define MLIR_BUILDERS_LIB_SUPPORT_PARSEJSON_H

#include "llvm/Support/JSON.h"

namespace mlir::builders::support {

/// Parses `text`. An error's message, such as "is not valid JSON", is worded to
/// follow the name of the file.
inline llvm::Expected<llvm::json::Value> parseJSON(llvm::StringRef text) {
  constexpr int64_t kMaxDepth = 64;
  int64_t depth = 0;
  bool isInString = false;
  for (const char *at = text.begin(), *end = text.end(); at != end; ++at) {
    if (*at == '"')
      isInString = !isInString;
    else if (isInString)
      at += *at == '\\' && at + 1 != end;
    else if (*at == '}' || *at == ']')
      --depth;
    else if ((*at == '{' || *at == '[') && ++depth > kMaxDepth)
      return llvm::createStringError("nests too deeply, more than " +
                                     llvm::Twine(kMaxDepth) + " levels");
  }
  llvm::Expected<llvm::json::Value> value = llvm::json::parse(text);
  if (value)
    return value;
  std::string problem = toString(value.takeError());
  // Open brackets suggest truncation, but a stray quote or bracket unbalances a
  // complete file too. So also check how the file ends.
  if (depth > 0 && !text.ends_with("\n}\n"))
    return llvm::createStringError(
        "is truncated: it ends before its JSON does");
  return llvm::createStringError("is not valid JSON: " + problem);
}

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_LIB_SUPPORT_PARSEJSON_H
