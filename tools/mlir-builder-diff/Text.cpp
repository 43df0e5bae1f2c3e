// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the text files that users hand us.

#include "Text.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace mlir::builder_diff {

Error errorIn(StringRef path, const Twine &problem) {
  return createStringError(inconvertibleErrorCode(), path + ": " + problem);
}

Expected<std::string> readText(StringRef path) {
  auto buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    return errorIn(path, "cannot be read: " + buffer.getError().message());
  StringRef content = (*buffer)->getBuffer();
  std::string converted;
  // Windows PowerShell's `>` writes UTF-16.
  if (ArrayRef<char> bytes(content.data(), content.size());
      hasUTF16ByteOrderMark(bytes)) {
    if (!convertUTF16ToUTF8String(bytes, converted))
      return errorIn(path, "is truncated or damaged UTF-16");
    content = converted;
  }
  content.consume_front("\xEF\xBB\xBF");

  std::string text;
  text.reserve(content.size());
  for (size_t at = 0; at != content.size(); ++at)
    if (!content.substr(at).starts_with("\r\n"))
      text += content[at] == '\r' ? '\n' : content[at];
  return text;
}

} // namespace mlir::builder_diff
