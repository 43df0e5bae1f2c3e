// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Writes a program's output without harming what is at its path.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_WRITEFILE_H
#define MLIR_BUILDERS_LIB_SUPPORT_WRITEFILE_H

#include "llvm/Support/Error.h"

#include <filesystem>
#include <optional>

namespace mlir::builders::support {

/// Writes `contents` to `path`, or to stdout for "-". A regular or new file is
/// replaced atomically, and is left as it was on failure. A symbolic link is
/// followed and stays a link. A FIFO or a device is written in place.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents);

/// The regular or new file that `path` leads to through its links. None for
/// anything else, which renaming would destroy.
std::optional<std::filesystem::path>
findReplaceable(std::filesystem::path path);

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_LIB_SUPPORT_WRITEFILE_H
