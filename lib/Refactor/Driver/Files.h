// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The last step of a run, which writes the edited source files. Either all of
// them are written or none is.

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

/// Writes all the changes. If one write fails, restores the old texts.
llvm::Error writeAllOrNone(llvm::ArrayRef<FileChange> changes);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_FILES_H
