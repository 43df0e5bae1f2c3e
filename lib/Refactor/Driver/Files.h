// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes the new texts of the user's source files: all of them, or none.

#ifndef MLIR_BUILDERS_REFACTOR_DRIVER_FILES_H
#define MLIR_BUILDERS_REFACTOR_DRIVER_FILES_H

#include "Refactor/Driver/Edits.h"

namespace mlir::builders::refactor {

struct FileChange {
  std::shared_ptr<const SourceFile> file;
  std::string newText;
};

/// Fails if the file is read-only, even for a user who could write it anyway.
llvm::Error checkWritable(llvm::StringRef path);

/// Makes all the changes. If one fails, the files get their old texts back.
llvm::Error writeAllOrNone(llvm::ArrayRef<FileChange> changes);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_FILES_H
