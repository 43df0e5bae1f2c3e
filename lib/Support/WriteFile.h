// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes the tools' output files. A failed write doesn't leave a partial file,
// and a symbolic link, FIFO or device at the output path is not replaced.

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

/// Follows the symbolic links of `path`, and returns the path of the regular or
/// not yet existing file that they lead to. Returns `std::nullopt` for anything
/// else, such as a FIFO, which renaming a file over it would destroy.
std::optional<std::filesystem::path>
findReplaceable(std::filesystem::path path);

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_LIB_SUPPORT_WRITEFILE_H
