// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Makes a file's new text.

#ifndef MLIR_BUILDER_FIX_DRIVER_REWRITE_H
#define MLIR_BUILDER_FIX_DRIVER_REWRITE_H

#include "Driver/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace mlir::builder_fix {

struct EditedText {
  std::string text;
  /// Where the span of each finding begins and ends now.
  std::vector<std::pair<unsigned, unsigned>> spans;
};

/// `style` is as clang-format's option of that name.
llvm::Error checkStyle(llvm::StringRef style);

/// Makes the edits of `findings`, which are all in one file, and adds their
/// includes.
llvm::Expected<EditedText> applyFindings(llvm::ArrayRef<Finding> findings,
                                         llvm::StringRef style);

/// The same, and formats the lines of their spans.
llvm::Expected<std::string> applyAndFormat(llvm::ArrayRef<Finding> findings,
                                           llvm::StringRef style);

/// A unified diff, which `patch -p1` applies.
void printDiff(llvm::StringRef path, llvm::StringRef before,
               llvm::StringRef after, llvm::raw_ostream &os);

} // namespace mlir::builder_fix

#endif // MLIR_BUILDER_FIX_DRIVER_REWRITE_H
