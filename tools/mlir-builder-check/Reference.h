// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a subject's reference on the CPU.

#ifndef MLIR_BUILDER_CHECK_REFERENCE_H
#define MLIR_BUILDER_CHECK_REFERENCE_H

#include "Subjects.h"

namespace mlir::builders::check {

/// What each of a subject's parameters holds before a run, and must after it.
struct Expectation {
  std::vector<run::Array> before, after;
};

/// Makes the inputs, and runs the reference on them. Reports why if it can't.
FailureOr<Expectation> runReference(const Subject &subject,
                                    const Options &options);

} // namespace mlir::builders::check

#endif // MLIR_BUILDER_CHECK_REFERENCE_H
