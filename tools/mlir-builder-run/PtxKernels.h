// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the kernels of a PTX file, and what each must be given.

#ifndef MLIR_BUILDER_RUN_PTXKERNELS_H
#define MLIR_BUILDER_RUN_PTXKERNELS_H

#include "Job.h"

namespace mlir::builders::run {

/// Reads `job.code`, checks each launch against its kernel, and fills in the
/// names and block sizes that the launches left out. The driver checks none of
/// this: it reads as many arguments as the kernel declares.
llvm::Error preparePtx(Job &job);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_PTXKERNELS_H
