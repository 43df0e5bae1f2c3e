// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Paths, as they are compared and as they are shown.

#ifndef MLIR_BUILDER_FIX_DRIVER_PATHS_H
#define MLIR_BUILDER_FIX_DRIVER_PATHS_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <string>

namespace mlir::builder_fix {

/// Absolute, and without links. Empty if there is nothing at `path`.
inline std::string realPathOf(llvm::StringRef path) {
  llvm::SmallString<256> real;
  return llvm::sys::fs::real_path(path, real) ? "" : std::string(real);
}

inline bool isInside(llvm::StringRef path, llvm::StringRef folder) {
  return !folder.empty() && path.consume_front(folder.rtrim('/')) &&
         path.starts_with("/");
}

/// Relative to the current folder, if it is inside that.
inline std::string shownPath(llvm::StringRef path) {
  static const std::string here = realPathOf(".");
  return isInside(path, here) ? path.drop_front(here.size()).ltrim('/').str()
                              : path.str();
}

} // namespace mlir::builder_fix

#endif // MLIR_BUILDER_FIX_DRIVER_PATHS_H
