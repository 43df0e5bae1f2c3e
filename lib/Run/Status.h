// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The exit status that mlir-builder-run and mlir-builder-check share.

#ifndef MLIR_BUILDERS_LIB_RUN_STATUS_H
#define MLIR_BUILDERS_LIB_RUN_STATUS_H

#include "Support/WriteFile.h"

#include "llvm/Support/WithColor.h"

namespace mlir::builders::run {

enum class Status { Success = 0, Wrong = 1, Failed = 2 };

/// A wrong kernel matters more than one that could not be run.
inline Status worseOf(Status a, Status b) {
  return a == Status::Success || b == Status::Wrong ? b : a;
}

inline Status report(llvm::Error error, Status status = Status::Failed) {
  llvm::WithColor::error()
      << llvm::StringRef(toString(std::move(error))).rtrim() << "\n";
  return status;
}

/// Returns the exit code for `main`. A failed write to stdout is reported here,
/// because LLVM would otherwise exit with 1, which means a wrong kernel.
inline int finish(Status status) {
  if (llvm::Error error = support::writeFile("-", ""))
    status = report(std::move(error));
  llvm::errs().clear_error();
  return int(status);
}

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_STATUS_H
