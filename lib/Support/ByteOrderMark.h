// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decodes text files that start with a byte order mark, as those from Windows
// editors and PowerShell's `>` do. The tools pass their input through this, so
// that such a file reads like plain UTF-8.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_BYTEORDERMARK_H
#define MLIR_BUILDERS_LIB_SUPPORT_BYTEORDERMARK_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ConvertUTF.h"

#include <optional>
#include <string>

namespace mlir::builders::support {

inline constexpr llvm::StringLiteral kUTF8ByteOrderMark = "\xEF\xBB\xBF";

inline bool hasByteOrderMark(llvm::StringRef bytes) {
  return bytes.starts_with(kUTF8ByteOrderMark) ||
         llvm::hasUTF16ByteOrderMark({bytes.data(), bytes.size()});
}

/// Returns the text as UTF-8, without a byte order mark. Returns `std::nullopt`
/// if the mark says UTF-16, but the rest is not valid UTF-16.
inline std::optional<std::string> decodeText(llvm::StringRef bytes) {
  std::string utf8;
  if (llvm::ArrayRef<char> wide(bytes.data(), bytes.size());
      llvm::hasUTF16ByteOrderMark(wide)) {
    if (wide.size() % 2 != 0 || !llvm::convertUTF16ToUTF8String(wide, utf8))
      return std::nullopt;
    bytes = utf8;
  }
  bytes.consume_front(kUTF8ByteOrderMark);
  return bytes.str();
}

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_LIB_SUPPORT_BYTEORDERMARK_H
