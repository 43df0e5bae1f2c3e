// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lowers a subject for each device, runs it, and prints the verdicts.

#ifndef MLIR_BUILDER_CHECK_CHECK_H
#define MLIR_BUILDER_CHECK_CHECK_H

#include "Machine.h"
#include "Subjects.h"

namespace mlir::builders::check {

/// The program's exit status.
enum class Status { Success = 0, KernelIsWrong = 1, CouldNotCheck = 2 };

/// A wrong kernel is the greater news.
inline Status worseOf(Status a, Status b) {
  return a == Status::Success || b == Status::KernelIsWrong ? b : a;
}

/// Its files go in `folder`.
Status check(const Subject &subject, const Machine &machine,
             const Options &options, const std::string &folder);

} // namespace mlir::builders::check

#endif // MLIR_BUILDER_CHECK_CHECK_H
