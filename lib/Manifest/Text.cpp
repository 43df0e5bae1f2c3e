// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the text files that users hand us.

#include "Manifest/Text.h"

#include "Support/ByteOrderMark.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace mlir::builder_manifest {

Error errorIn(StringRef path, const Twine &problem) {
  return createStringError(inconvertibleErrorCode(), path + ": " + problem);
}

Expected<std::string> readText(StringRef path) {
  auto buffer = MemoryBuffer::getFile(path);
  if (!buffer)
    return errorIn(path, "cannot be read: " + buffer.getError().message());
  std::optional<std::string> content =
      builders::support::decodeText((*buffer)->getBuffer());
  if (!content)
    return errorIn(path, "is truncated or damaged UTF-16");

  std::string text;
  text.reserve(content->size());
  for (StringRef rest = *content; !rest.empty();) {
    StringRef line = rest.take_front(rest.find('\r'));
    text += line;
    rest = rest.drop_front(line.size());
    if (rest.consume_front("\r") && !rest.starts_with("\n"))
      text += '\n';
  }
  return text;
}

} // namespace mlir::builder_manifest
