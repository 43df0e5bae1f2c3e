// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Computes the differences between two lists of lines or words, and formats
// them as a unified diff. The tools use it to show the edits of a dry run, and
// the changes in a constraint's description.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_DIFF_H
#define MLIR_BUILDERS_LIB_SUPPORT_DIFF_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::builders::support {

struct DiffItem {
  /// ' ' if the item is in both lists, '-' if it was removed, and '+' if it was
  /// added.
  char mark;
  llvm::StringRef text;
};

/// A shortest sequence of edits that turns `before` into `after`.
std::vector<DiffItem> diff(llvm::ArrayRef<llvm::StringRef> before,
                           llvm::ArrayRef<llvm::StringRef> after,
                           bool ignoresCase = false);

/// The difference between two versions of a file, for `patch -p1`.
std::string unifiedDiff(llvm::StringRef path, llvm::StringRef before,
                        llvm::StringRef after);

} // namespace mlir::builders::support

#endif // MLIR_BUILDERS_LIB_SUPPORT_DIFF_H
