// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Checks a job against the kernels of its SPIR-V binary.

#ifndef MLIR_BUILDER_RUN_SPIRVKERNELS_H
#define MLIR_BUILDER_RUN_SPIRVKERNELS_H

#include "SpirvReflection.h"

namespace mlir::builders::run {

/// Reads `job.code`, checks each launch against its kernel, and fills in the
/// names and block sizes that the launches left out.
llvm::Expected<SpirvModule> prepareSpirv(Job &job);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_SPIRVKERNELS_H
